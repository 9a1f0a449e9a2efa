"""Work that Numba can skip for our kernels. All of it reaches into Numba's private parts.

So it is only for the releases that it was tested on. Any other compiles and loads in the usual
way, which is slower and gives the same answers.
"""

from typing import Any

import numba

TESTED_RELEASES = {(0, 68)}


def are_safe() -> bool:
    return tuple(numba.version_info.short) in TESTED_RELEASES


def lighten_helper(dispatcher: Any) -> None:
    """Compile a helper only as far as its callers need, and not again for each constant."""
    if not are_safe():
        return
    from paydirt.compiled.libraries import HelperCompiler

    dispatcher._compiler.pipeline_class = HelperCompiler
    template_for = dispatcher.get_call_template
    dispatcher.get_call_template = lambda kinds, named: template_for(
        tuple(map(numba.types.unliteral, kinds)), named
    )


def lighten_kernel(dispatcher: Any) -> None:
    if are_safe():
        from paydirt.compiled.libraries import KernelCompiler

        dispatcher._compiler.pipeline_class = KernelCompiler


def hasten_loading(dispatcher: Any) -> None:
    """Load a cached kernel without first importing all that Numba needs to compile one."""
    if not are_safe():
        return
    from numba.core.runtime import rtsys

    cache = dispatcher._cache

    def load(signature: Any, context: Any) -> Any:
        rtsys.initialize(context)  # a kernel may refer to Numba's runtime, if only in dead code
        return cache._load_overload(signature, context)

    cache.load_overload = load
