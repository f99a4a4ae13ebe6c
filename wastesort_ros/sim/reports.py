"""Write a run's report for programs, for CI and for people."""

import base64
from collections import Counter
from pathlib import Path

from wastesort_ros.sim.scenario import Scenario
from wastesort_ros.sim.score import Report
from wastesort_ros.templating import TEMPLATES
from wastesort_ros.vision.drawing import label_colour

FILES = ("report.html", "junit.xml", "report.json")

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
    "real_time_factor": ("Real-time factor", ".2f"),
}


def summary(report: Report) -> list[tuple[str, str, str, bool | None]]:
    """Return rows of title, value, what was needed and whether it passed."""
    checks = {check.name: check for check in report.checks}
    rows: list[tuple[str, str, str, bool | None]] = []
    for field, (title, style) in FIGURES.items():
        value = format(getattr(report, field), style)
        if check := checks.get(field):
            most = f"{check.at_most:{style}} or less" if check.at_most else "none"
            rows.append(
                (
                    title,
                    value,
                    most if check.at_least is None else f"{check.at_least:{style}} or more",
                    check.passed,
                )
            )
        else:
            rows.append((title, value, "", None))
    return rows


def write(report: Report, scenario: Scenario, video: bytes, out: Path) -> None:
    labels = sorted({item.label for item in report.items})
    bins = sorted({name for item in report.items for name in (item.bin, item.wanted_bin) if name})
    context = {
        "report": report,
        "scenario": scenario,
        "rows": summary(report),
        "labels": labels,
        "bins": bins,
        "rightly": {(item.label, item.wanted_bin) for item in report.items},
        "colours": {label: "#{2:02x}{1:02x}{0:02x}".format(*label_colour(label)) for label in bins},
        "counts": Counter((item.label, item.bin) for item in report.items),
        "video": base64.b64encode(video).decode(),
    }
    out.mkdir(parents=True, exist_ok=True)
    for name in FILES[:-1]:
        (out / name).write_text(TEMPLATES.get_template(f"{name}.j2").render(context), "utf-8")
    (out / "report.json").write_text(report.model_dump_json(indent=1), "utf-8")
