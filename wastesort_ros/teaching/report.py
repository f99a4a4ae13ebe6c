"""Tell the user what a lesson has done."""

from collections.abc import Iterator, Mapping

from wastesort_ros.teaching.teach import Teaching


def _table(teaching: Teaching, pictures: Mapping[str, int]) -> Iterator[str]:
    verdict, labels = teaching.verdict, teaching.classes.labels
    row = f"{{:{max(map(len, [*labels, 'class']))}}}  {{:8}}  {{:>8}}  {{:>16}}  {{:>16}}".format
    yield row("class", "", "pictures", "held out of them", "remembered items")
    for label in labels:
        if label in teaching.base.card.labels:
            change, given = "refined" * (label in pictures), str(verdict.refined.get(label, ""))
        else:
            change, given = "new", f"{verdict.new[label].after:.1%}" if label in verdict.new else "not scored"
        yield row(label, change, pictures.get(label, ""), given, str(verdict.old.get(label, ""))).rstrip()


def _news(teaching: Teaching) -> Iterator[str]:
    verdict, added = teaching.verdict, teaching.classes.added
    fresh = [label for label in added if label not in teaching.base.card.labels]
    if verdict.new_accuracy is not None:
        yield f"held-out accuracy on the new classes: {verdict.new_accuracy:.1%}"
    if verdict.all_old:
        yield f"held-out accuracy on the old classes: {verdict.all_old}"
    for label in (label for label in fresh if label not in verdict.new):
        yield f"{label} cannot be scored: most of its pictures are alike, so they cannot be held out"
    for parent in dict.fromkeys(filter(None, map(added.get, fresh))):
        kinds = " or ".join(label for label in fresh if added[label] == parent)
        share = (
            f", as {verdict.moved[parent]:.0%} of the remembered ones are" if parent in verdict.moved else ""
        )
        yield f"{parent} is split: items like your pictures are now {kinds}{share}. The rest stay {parent}."
    if fresh:
        yield f"A class with no bin rides past: give {', '.join(fresh)} a bin, or a place in a bin's `takes`."


def report(teaching: Teaching, pictures: Mapping[str, int]) -> str:
    """`pictures` counts those given for each class."""
    return "\n".join([*_table(teaching, pictures), "", *_news(teaching)])
