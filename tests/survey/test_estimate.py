import pytest

from paydirt.survey import Estimate


# Worked by solving (p - won/count)² = 1.96² p (1 - p) / count for p.
@pytest.mark.parametrize(
    ("won", "count", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)],
)
def test_the_interval_is_wilson_s(won, count, low, high):
    estimate = Estimate(won, count - won, 0)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=5e-5)


def test_undecided_deals_count_against_each_end():
    estimate = Estimate(70, 20, 10)
    assert estimate.low == Estimate(70, 30, 0).low
    assert estimate.high == Estimate(80, 20, 0).high
    assert Estimate(0, 0, 5).interval == "0.0% to 100.0%"


def test_people_read_the_interval_rounded_outwards():
    assert Estimate(81, 182, 0).interval == "25.5% to 36.7%"
