"""`--quick` leaves out the tests that need a browser, PostgreSQL or Dask."""

import gc
import random
from pathlib import Path

import pytest

# The plain rules make millions of tuples and no cycles, so frequent collections only cost time.
gc.set_threshold(50_000)

BROWSER_TESTS = Path(__file__).with_name("browser")
# A test needs one of them if it has such a fixture, or a parameter that makes a fixture ask for it.
SERVICE_FIXTURES = {"browser", "cluster", "dask"}
SERVICE_PARAMETER = "postgresql"


@pytest.fixture(autouse=True)
def same_deals():
    """Where the site chooses a deal, a test gets the same one in every run."""
    random.seed(0)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help=__doc__)


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path == BROWSER_TESTS) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=list(filter(_needs_a_service, items)))
        items[:] = [item for item in items if not _needs_a_service(item)]


def _needs_a_service(item):
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    texts = [value for value in parameters if isinstance(value, str)]
    return SERVICE_PARAMETER in texts or not SERVICE_FIXTURES.isdisjoint(item.fixturenames)
