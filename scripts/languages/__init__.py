"""Keeps the site's catalogues in step with the source. See docs/languages.md."""
