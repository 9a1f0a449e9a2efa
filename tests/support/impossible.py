"""Positions that no deal leads to, each with words that its refusal must hold."""

from paydirt.rules import lay_out, rule_set, shuffle

_KLONDIKE = lay_out(rule_set(passes=3), shuffle(1))
_GARDEN = lay_out(rule_set("flower-garden"), shuffle(1))
_PILES, _STOCK, _BEDS = _KLONDIKE.piles, _KLONDIKE.stock, _GARDEN.piles
_klondike, _garden = _KLONDIKE._replace, _GARDEN._replace

IMPOSSIBLE = {
    "a pass below one": (_klondike(pass_number=-5), "no pass -5"),
    "a pass too many": (_klondike(pass_number=4), "no pass 4"),
    "half a pass": (_klondike(pass_number=1.5), "no pass 1.5"),
    "three foundations": (_klondike(foundations=(0, 0, 0)), "4 foundations, not 3"),
    "a foundation below zero": (_klondike(foundations=(0, -1, 0, 0)), "13 cards, not -1"),
    "a foundation past the king": (_klondike(foundations=(14, 0, 0, 0)), "13 cards, not 14"),
    "a foundation in words": (_klondike(foundations="none"), "foundations must be"),
    "a card at home and in play": (_klondike(foundations=(1, 0, 0, 0)), "more than once: AC"),
    "a card missing": (_klondike(stock=_STOCK[1:]), "missing: KH"),
    "a card in words": (_klondike(stock=("KH", *_STOCK[1:])), "stock must be a tuple of cards"),
    "an unknown card": (_klondike(stock=(None, *_STOCK[1:])), "stock must be a tuple of cards"),
    "no piles": (_klondike(piles=None), "piles must be"),
    "no rules": (_klondike(rules="klondike"), "rules"),
    "five beds": (_garden(piles=(*_BEDS[:4], _BEDS[4] + _BEDS[5])), "6 piles, and this has 5"),
    "seven beds": (_garden(piles=(*_BEDS, ()), face_down=(0,) * 7), "6 piles, and this has 7"),
    "too few counts": (_klondike(face_down=(0, 1)), "2 face-down counts"),
    "a top card face down": (_klondike(face_down=(1,) * 7), "Pile 1 cannot have 1 face down"),
    "a count below zero": (_klondike(face_down=(0, -1, 2, 3, 4, 5, 6)), "cannot have -1 face down"),
    "a hidden bed": (_garden(face_down=(1,) * 6), "no face-down cards"),
    "a pile too deep": (
        _klondike(piles=(_STOCK[1:2] + _PILES[0], *_PILES[1:]), stock=_STOCK[:1] + _STOCK[2:]),
        "Pile 1 has too many cards",
    ),
    "a stock too long": (_klondike(piles=((), *_PILES[1:]), waste=_PILES[0]), "24 cards, not 25"),
    "a reserve in Klondike": (_klondike(stock=(), reserve=_STOCK), "no reserve"),
    "a stock in the garden": (_garden(stock=_GARDEN.reserve, reserve=()), "no stock"),
    "a waste in the garden": (_garden(waste=_GARDEN.reserve, reserve=()), "no waste"),
}
