"""Compiled code. Import it inside the function that needs it: it loads Numba."""
