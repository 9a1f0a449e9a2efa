"""What the compiled engines share. Importing any module here loads Numba."""
