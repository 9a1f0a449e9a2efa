"""The strongest player's compiled part, for games with face-down cards.

It lists the ways to see one more card (`options`), rates them with a small network (`features`,
`network`), and tests the best on guesses at the unseen cards (`playouts`). The network learns by
playing against the pack (`learning`). docs/computer-player.md tells the whole story.
"""
