"""Shortens a winning line, in any game: a beam search that the line itself guides."""
