import gzip
import json
import re
import struct
from xml.etree import ElementTree

import pytest

from art.build import SERVED, drawings
from paydirt.rules import PACK

SPRITE = ElementTree.parse(SERVED / "cards.svg")
PARTS = {part.get("id"): part for part in SPRITE.iter() if part.get("id")}


def test_the_served_art_is_built_from_these_drawings():
    for name, svg in drawings().items():
        assert (SERVED / name).read_text(encoding="utf-8") == svg, "run python art/build.py"


def test_every_card_has_both_faces_and_every_part_that_they_use():
    used = {part.get("href")[1:] for part in SPRITE.iter() if part.get("href")}
    faces = {f"{size}-{card}" for card in PACK for size in ("full", "small")}
    ranks = {f"{kind}-{rank}" for rank in "A23456789TJQKBDVR" for kind in ("corners", "bold-rank")}
    assert used | faces | ranks <= PARTS.keys()


def test_a_number_card_has_as_many_pips_as_its_rank_and_none_overlap():
    for card in (card for card in PACK if 2 <= card.rank <= 10):
        *pips, _corner = [
            [float(number) for number in re.findall(r"[\d.]+", part.get("transform"))]
            for part in PARTS[f"full-{card}"]
            if part.get("href") == f"#{str(card)[1]}"
        ]
        assert len(pips) == card.rank, card
        for index, (x, y, size) in enumerate(pips):
            for other_x, other_y, _ in pips[:index]:
                assert max(abs(x - other_x), abs(y - other_y)) >= 100 * size, card


def test_the_art_is_light():
    assert sum(len(gzip.compress(path.read_bytes())) for path in SERVED.rglob("*.svg")) < 45_000


@pytest.mark.parametrize(
    "icon", json.loads((SERVED.parent / "manifest.json").read_bytes())["icons"]
)
def test_the_manifests_icons_are_the_size_that_it_says(icon):
    image = (SERVED.parent / icon["src"]).read_bytes()
    size = (
        "any" if image.startswith(b"<svg") else "{}x{}".format(*struct.unpack(">II", image[16:24]))
    )
    assert size == icon["sizes"]
