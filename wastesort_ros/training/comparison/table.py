"""The comparison's results as one Markdown table."""

from typing import Any

COLUMNS = (
    "Trial",
    "Training",
    "Validation",
    "Test (95% interval)",
    "Without near-copies",
    "Overfitting",
    "ms",
)


def _percent(value: float | None) -> str:
    return "" if value is None else f"{value:.1%}"


def _accuracy(naming: dict[str, Any] | None) -> str:
    if not naming:
        return ""
    low, high = naming["accuracy_interval"]
    return f"{naming['accuracy']:.1%} ({100 * low:.1f} to {100 * high:.1f}) of {naming['items']}"


def table(results: list[dict[str, Any]]) -> str:
    rows = [COLUMNS, ("---",) * len(COLUMNS)]
    for result in results:
        figures = result["figures"]
        rows.append(
            (
                f"[{result['trial']}]({result['page']})",
                _percent(result["training_accuracy"]),
                _percent(result["validation_accuracy"]),
                _accuracy(figures["naming"]),
                _accuracy(figures.get("naming_without_copies")),
                ", ".join(_percent(each["measure"]) for each in figures["overfitting"].values()),
                f"{result['milliseconds']:.1f}",
            )
        )
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)
