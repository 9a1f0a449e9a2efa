"""Numba's private parts are touched only on the releases that they were tested on."""

import numba
import pytest
from numba.core.compiler import Compiler

from paydirt.compiled import shortcuts
from paydirt.compiled.decorators import inline, kernel


def twice(number):
    return 2 * number


def six_more(number):
    return number + _twice(1) + _twice(2)


_twice = None


@pytest.fixture
def compile_both(monkeypatch, tmp_path):
    monkeypatch.setattr("paydirt.compiled.cache._folder_for", lambda module: tmp_path)
    monkeypatch.setitem(globals(), "_twice", None)

    def run():
        globals()["_twice"] = inline(twice)
        return _twice, kernel(six_more)

    return run


def test_an_untested_release_compiles_and_loads_in_the_usual_way(compile_both, monkeypatch):
    monkeypatch.setattr(shortcuts, "TESTED_RELEASES", set())
    for misses in (1, 0):
        helper, compiled = compile_both()
        assert (compiled(1), len(compiled.stats.cache_misses)) == (7, misses)
        assert helper._compiler.pipeline_class is compiled._compiler.pipeline_class is Compiler
        assert "load_overload" not in vars(compiled._cache)


@pytest.mark.skipif(not shortcuts.are_safe(), reason="this release of Numba takes no shortcuts")
def test_a_helper_is_compiled_once_for_all_constants(compile_both):
    helper, compiled = compile_both()
    assert compiled(1) == 7
    assert helper.signatures == [(numba.int64,)]
