"""The search for every game that builds in alternating colours.

Two cards of one rank and colour are twins. Whatever lies on one can slide to the other, so it
matters only which cards are uncovered, not how they are arranged. A position is then a few sets of
cards, and fits in one word. docs/solver.md tells the whole story.
"""
