"""The ways to compile a function."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from paydirt.compiled.cache import enable_cache
from paydirt.compiled.shortcuts import lighten_helper, lighten_kernel

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk.

    Reference counting is off, so compiled code allocates nothing: callers pass arrays in.
    """
    compiled = _compile(function, nogil=True)
    lighten_kernel(compiled)
    enable_cache(compiled)
    return compiled


def inline(function: Function) -> Function:
    """Compile a small function into the body of each compiled caller."""
    return _helper(function, forceinline=True)


def subroutine(function: Function) -> Function:
    """Compile a function that only compiled code calls."""
    return _helper(function)


def pasted(function: Function) -> Function:
    """Paste a function that joins large subroutines into its callers, without compiling it alone.

    Numba optimises a subroutine again for each function above it, so every layer costs time.
    """
    return _compile(function, inline="always")


def uncompiled(function: Function) -> Function:
    """An inline function as plain Python, which is the only way for Python to call it."""
    return cast(Function, cast(Any, function).py_func)


def _helper(function: Function, **options: object) -> Function:
    compiled = _compile(function, no_cpython_wrapper=True, **options)
    lighten_helper(compiled)
    return compiled


def _compile(function: Function, **options: object) -> Function:
    compile_ = numba.njit(_nrt=False, error_model="numpy", no_cfunc_wrapper=True, **options)
    return cast(Function, compile_(function))
