"""How kernels are compiled and cached."""

import hashlib
import importlib.util
import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk.

    Reference counting is off, so compiled code allocates nothing: callers pass arrays in.
    """
    folder = _cache_folder(function.__module__)
    users_folder = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder or users_folder)
    try:
        return _compile(function, nogil=True, cache=folder is not None)
    finally:
        numba.config.CACHE_DIR = users_folder


def inline(function: Function) -> Function:
    """Compile a small function into the body of each compiled caller."""
    return _compile(function, forceinline=True, no_cpython_wrapper=True)


def subroutine(function: Function) -> Function:
    """Compile a function that only compiled code calls."""
    return _compile(function, no_cpython_wrapper=True)


def glue(function: Function) -> Function:
    """Paste a function that joins large subroutines into its callers, without compiling it alone.

    Numba optimises a subroutine again for each function above it, so every layer costs time.
    """
    return _compile(function, inline="always")


def _compile(function: Function, **options: bool | str) -> Function:
    compile_ = numba.njit(_nrt=False, error_model="numpy", no_cfunc_wrapper=True, **options)
    return cast(Function, compile_(function))


@cache
def _cache_folder(module: str) -> Path | None:
    """A folder named for every source that goes into a module, or None if none can be written.

    Numba's own check misses edits to the other files, and whether bounds are checked.
    """
    digest = hashlib.sha256(repr(numba.config.BOUNDSCHECK).encode())
    for source in _sources(module, set()):
        digest.update(source)
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("paydirt")
    folder = Path(root, "kernels", digest.hexdigest()[:16])
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def _sources(module: str, seen: set[str]) -> list[bytes]:
    """The text of a module and of the kernel modules that it imports from, directly or not."""
    spec = importlib.util.find_spec(module)
    if module in seen or spec is None or spec.origin is None:
        return []
    seen.add(module)
    sources = [Path(spec.origin).read_bytes()]
    for imported in re.findall(rb"^from (paydirt\.\w+\.kernels\S*) import", sources[0], re.M):
        sources += _sources(imported.decode(), seen)
    return sources
