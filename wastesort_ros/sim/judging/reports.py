"""Write a run's report for programs, for CI and for people."""

import base64
import io
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from wastesort_ros.sim.judging.score import Report
from wastesort_ros.sim.scenario import Scenario
from wastesort_ros.templating import TEMPLATES

FILES = ("report.html", "junit.xml", "report.json")
BAG = "recording"

# field: (title, format)
FIGURES = {
    "picks_per_min": ("Correct picks a minute", ".1f"),
    "purity": ("Purity", ".1%"),
    "recovery": ("Recovery", ".1%"),
    "rarest_share": ("Rarest material's share", ".1%"),
    "drops": ("Drops", "d"),
    "drop_share": ("Drops, of the items lifted", ".1%"),
    "collisions": ("Collisions", "d"),
    "limit_violations": ("Limit violations", "d"),
    "naming_time": ("Seconds until a fault is named", ".2f"),
    "return_time": ("Seconds until sorting returns", ".2f"),
    "braking_time": ("Seconds from stop until braking", ".3f"),
    "stale_moves": ("Moves on stale data", ".0f"),
    "rate_drift": ("Drift of the rate", ".1%"),
    "memory_growth": ("Memory growth of a node", ".1%"),
    "real_time_factor": ("Real-time factor", ".2f"),
}
ONLY_IF_CHECKED = ("naming_time", "return_time", "braking_time", "stale_moves", "rate_drift", "memory_growth")


def summary(report: Report) -> list[tuple[str, str, str, bool | None]]:
    """Return rows of title, value, what was needed and whether it passed."""
    checks = {check.name: check for check in report.checks}
    rows: list[tuple[str, str, str, bool | None]] = []
    for field, (title, style) in FIGURES.items():
        value = format(getattr(report, field), style)
        if check := checks.get(field):
            most = f"{check.at_most:{style}} or less" if check.at_most else "none"
            needed = most if check.at_least is None else f"{check.at_least:{style}} or more"
            rows.append((title, value, needed, check.passed))
        elif field not in ONLY_IF_CHECKED:
            rows.append((title, value, "", None))
    return rows


def _rate_plot(report: Report, started: float) -> bytes:
    """Return an SVG of the items fed and sorted a minute, as running means."""
    from matplotlib.figure import Figure  # slow, and only the sim node draws

    window = max(5, round(report.sim_seconds / 30))
    axes = (figure := Figure(figsize=(11.5, 2.6), layout="constrained")).subplots()
    times = np.linspace(0, report.sim_seconds, 400)
    series = [
        ("fed, with a bin", "0.6", [item.fed_at for item in report.items if item.wanted_bin]),
        ("in the right bin", "#116b34", [item.binned_at or 0 for item in report.items if item.is_right]),
    ]
    for label, colour, moments in series:
        early, late = np.sort(moments).searchsorted(started + times + np.array([[-window], [window]]) / 2)
        axes.plot(times, (late - early) * 60 / window, color=colour, label=label)
    for fault in report.faults:
        began = fault.ended_at if fault.began_at is None else fault.began_at
        if began > report.sim_seconds:  # its name would lie outside the axes
            continue
        axes.axvspan(began, max(fault.ended_at, began + 0.2), color="#b3261e", alpha=0.12, linewidth=0)
        axes.text(began, 0.97, f" {fault.fault}", transform=axes.get_xaxis_transform(), va="top", size=8)
    axes.set(
        xlabel="seconds of feeding", ylabel=f"a minute, over {window} s", xlim=times[[0, -1]], ylim=(0, None)
    )
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2, frameon=False)
    figure.savefig(svg := io.BytesIO(), format="svg")
    return svg.getvalue()


def write(
    report: Report, scenario: Scenario, started: float, video: bytes, pictures: Mapping[int, bytes], out: Path
) -> None:
    """`started` is when feeding began, and `pictures` has JPEGs by item."""
    unsorted = [item for item in report.items if item.cause]
    labels = sorted({item.label for item in report.items})
    bins = sorted({name for item in report.items for name in (item.bin, item.wanted_bin) if name})
    context = {
        "report": report,
        "scenario": scenario,
        "rows": summary(report),
        "labels": labels,
        "bins": bins,
        "rightly": {(item.label, item.wanted_bin) for item in report.items},
        "counts": Counter((item.label, item.bin) for item in report.items),
        "started": started,
        "unsorted": unsorted,
        "causes": Counter(item.cause for item in unsorted).most_common(),
        "pictures": {item.id: base64.b64encode(pictures[item.id]).decode() for item in unsorted},
        "plot": base64.b64encode(_rate_plot(report, started)).decode(),
        "video": base64.b64encode(video).decode(),
    }
    out.mkdir(parents=True, exist_ok=True)
    for name in FILES[:-1]:
        (out / name).write_text(TEMPLATES.get_template(f"{name}.j2").render(context), "utf-8")
    (out / "report.json").write_text(report.model_dump_json(indent=1), "utf-8")
