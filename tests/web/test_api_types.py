from scripts.types import write_api


def test_the_browsers_types_for_the_api_are_current():
    written = write_api.TARGET.read_text(encoding="utf-8")
    assert written == write_api.declarations(), "Run python scripts/types/write_api.py."
