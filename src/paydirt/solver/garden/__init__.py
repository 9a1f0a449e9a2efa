"""Flower Garden's search: best first, over whole positions."""
