"""`paydirt solve --goal`."""

FIFTH = "solve --number klondike-solver:5 --draw 3"


def test_a_lost_deal_gets_the_line_that_sends_most_cards_home(paydirt):
    [answer] = paydirt(f"{FIFTH} --goal home --json").objects
    assert (answer["verdict"], answer["cards_home"], answer["proven"]) == ("unwinnable", 6, True)
    assert answer["moves"][-1].endswith("-F")
    text = paydirt(f"{FIFTH} --goal home").out
    assert "Cards home: 6, for a Vegas score of -22. No line sends more home." in text
    assert "to its foundation" in text


def test_an_unproven_count_names_the_limit(paydirt):
    text = paydirt("solve --number 7 --passes 1 --goal home --nodes 20").out
    assert "More may be possible: allow more --nodes." in text


def test_a_plain_solve_has_no_keys_of_other_goals(paydirt):
    [answer] = paydirt(f"{FIFTH} --json").objects
    assert list(answer) == ["verdict", "moves", "nodes", "seconds"]
    assert answer["moves"] == []
