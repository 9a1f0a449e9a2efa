"""A survey's two pictures: how its estimate settled, and how long its deals took."""

import math
from pathlib import Path

from paydirt.solver import Verdict
from paydirt.survey.plan import Plan
from paydirt.survey.svg import Axis, Chart, round_ticks
from paydirt.survey.tally import BINS_PER_DECADE, Tally

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
_COLOURS = {Verdict.WINNABLE: "#0072b2", Verdict.UNWINNABLE: "#e69f00", Verdict.UNKNOWN: "#777777"}
_BAND = "#56b4e966"


def draw_charts(folder: Path, plan: Plan, tally: Tally) -> None:
    charts = {"estimate.svg": _estimate_chart(plan, tally), "times.svg": _times_chart(plan, tally)}
    for name, chart in charts.items():
        (folder / name).write_text(str(chart), encoding="utf-8")


def _estimate_chart(plan: Plan, tally: Tally) -> Chart:
    # The first hundredth of a survey swings too widely to share a scale with the rest.
    estimates = [e for e in (*tally.milestones, tally.estimate) if e.count * 100 >= tally.count]
    decades = [math.log10(estimate.count) for estimate in estimates]
    start, end = decades[0], max(decades[-1], decades[0] + 1)
    counts = [factor * 10**power for power in range(math.ceil(end) + 1) for factor in (1, 3)]
    x_ticks = {math.log10(n): f"{n:,}" for n in counts if start <= math.log10(n) <= end}
    shares = round_ticks(min(e.low for e in estimates), max(e.high for e in estimates))
    chart = Chart(
        f"{plan.rules.description}: {tally.estimate.interval} winnable",
        _subtitle(plan),
        Axis("Deals solved", start, end, x_ticks),
        Axis("Winnable", shares[0], shares[-1], {share: f"{share * 100:g}%" for share in shares}),
    )
    points = list(zip(decades, estimates, strict=True))
    chart.area([*((x, e.low) for x, e in points), *((x, e.high) for x, e in points[::-1])], _BAND)
    chart.line(((x, e.winnable / e.count) for x, e in points), _COLOURS[Verdict.WINNABLE])
    chart.key("Proven winnable", _COLOURS[Verdict.WINNABLE])
    chart.key("95% interval, widened by undecided deals", _BAND)
    return chart


def _times_chart(plan: Plan, tally: Tally) -> Chart:
    """Both scales are logarithmic: the rare slow deals are the ones that matter."""
    bins = [time_bin for _, time_bin in tally.times]
    start, end = min(bins) // BINS_PER_DECADE, max(bins) // BINS_PER_DECADE + 1
    top = math.floor(math.log10(max(tally.times.values()))) + 1
    floor = -0.3  # below log10(1), so that a single deal shows
    chart = Chart(
        f"{plan.rules.description}: time to a verdict",
        _subtitle(plan),
        Axis("Time for one deal", start, end, {p: _duration(p) for p in range(start, end + 1)}),
        Axis("Deals", floor, top, {power: f"{10**power:,}" for power in range(top + 1)}),
    )
    width = 1 / BINS_PER_DECADE / (len(_COLOURS) + 1)
    for (verdict, time_bin), count in sorted(tally.times.items()):
        left = time_bin / BINS_PER_DECADE + (list(_COLOURS).index(verdict) + 0.5) * width
        right, height = left + width, math.log10(count)
        bar = [(left, floor), (left, height), (right, height), (right, floor)]
        chart.area(bar, _COLOURS[verdict])
    for verdict, colour in _COLOURS.items():
        chart.key(f"{verdict.title()}: {tally.verdicts[verdict]:,}", colour)
    return chart


def _subtitle(plan: Plan) -> str:
    return f"Deals {plan.first:,} to {plan.last:,}, with at most {plan.nodes:,} nodes each"


def _duration(power: int) -> str:
    """10 ** power seconds."""
    unit = min(power // 3, 0)
    return f"{10 ** (power - 3 * unit):,} {('s', 'ms', 'µs')[-unit]}"
