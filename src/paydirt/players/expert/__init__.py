"""The strongest player. With no card unseen, it asks the solver (`driver`).

Until then it lists the ways to see one more card (`options`), rates them with a small network
(`features`, `network`), and tests the best on guesses at the unseen cards (`playouts`). The network
learns by playing against the pack (`learning`). docs/computer-player.md tells the whole story.
"""
