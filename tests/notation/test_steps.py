from paydirt.notation import parse_cards, parse_move, write_steps
from paydirt.rules import lay_out, rule_set

CARDS = parse_cards(
    "AH 3C 8S 4D 5S 9D 6C 7C 8C 4C 9C JC QC KD 7H KC AD 2D 3D 5D 2S 6D 7D 8D TD JD QD TC "
    "2H AC 2C 5C 3H 4H 5H 6H 8H 9H TH JH QH KH AS 3S 4S 6S 7S 9S TS JS QS KS"
)


def steps(rules, moves):
    text = write_steps(lay_out(rules, CARDS), map(parse_move, moves.split()))
    return [" ".join(line.split()) for line in text.splitlines()]


def test_steps_say_what_to_pick_up_where_to_put_it_and_what_turns_up():
    assert steps(rule_set(), f"AH-F 7H-2 KD-1 8S-3 draw 2H-F 2H-2 {'draw ' * 23} redeal") == [
        "1. AH-F Move the ace of hearts from pile 1 to its foundation.",
        "2. 7H-2 Move the 7 of hearts from pile 5 to pile 2. Turn up the king of diamonds.",
        "3. KD-1 Move the king of diamonds from pile 5 to empty pile 1."
        " Turn up the queen of clubs.",
        "4. 8S-3 Move the 8 of spades and its run from pile 2 to pile 3. Turn up the 3 of clubs.",
        "5. draw Draw: the 2 of hearts shows.",
        "6. 2H-F Move the 2 of hearts from the waste to its foundation.",
        "7. 2H-2 Move the 2 of hearts from its foundation to pile 2.",
        "8-30. draw Draw 23 times: the king of spades shows.",
        "31. redeal Turn the waste over.",
    ]


def test_a_reserve_goes_by_its_name_in_the_game():
    assert steps(rule_set("flower-garden"), "AS-F") == [
        "1. AS-F Move the ace of spades from the bouquet to its foundation."
    ]
