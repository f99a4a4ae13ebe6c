"""From class folders to a taught model."""

import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wastesort_ros import documents
from wastesort_ros.errors import InputError
from wastesort_ros.teaching.classes import Classes
from wastesort_ros.teaching.folders import Picture
from wastesort_ros.teaching.judge import Verdict, judge, probabilities
from wastesort_ros.teaching.lesson import fit_lessons
from wastesort_ros.teaching.look_alikes import look_alike_groups
from wastesort_ros.teaching.remember import MEMORY, TAUGHT, holder_of_memory, remember
from wastesort_ros.teaching.views import Viewer, Views, joined, load_views
from wastesort_ros.training.data.datasets import read_own_data
from wastesort_ros.vision.card import CARD, FORMAT, LESSON, ModelFolder, checksums

TAUGHT_STEPS = {"classifier": 0.1, "expert": 0.1}  # standard deviations
# Added to a new logit, since unseen items of a class lie nearer its border than the few that drew it.
# The first that the old classes can bear is used.
MARGINS = (1, 0.5, 0)
MAX_SEEN_TWICE = 60  # pictures; of more, an expert sees each at one size only, to finish within a minute


@dataclass(frozen=True)
class Teaching:
    base: ModelFolder
    classes: Classes
    views: Views  # what the lessons were fitted to, beside the model's memory
    lessons: dict[str, np.ndarray]
    verdict: Verdict


def check_destination(out: Path, inputs: Iterable[Path]) -> None:
    if out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise InputError(f"--out {out} exists, and teach never overwrites: give a new folder")
    for folder in inputs:
        if out.resolve().is_relative_to(folder.resolve()):
            raise InputError(f"--out {out} is inside {folder}, which teach leaves as it is")


def _recall(viewer: Viewer, old_data: Path | None) -> list[Views]:
    """Return the views of earlier lessons, and of a data set of old classes."""
    found = (
        [load_views(viewer.folder, TAUGHT, viewer.card.naming_parts)] if TAUGHT in viewer.card.sha256 else []
    )
    if old_data:
        if not (views := remember(viewer, [read_own_data(old_data, {}, box_photos=False)])):
            raise InputError(f"--old {old_data} has no item that is large enough")
        found.append(views)
    return found


def _look(viewer: Viewer, pictures: Sequence[Picture], labels: list[str]) -> Views:
    """See each picture as a box and as a photo, since the model will be used both ways."""
    logits = len(viewer.card.trained_labels)
    # The mean over all eight poses is the same for a turned or mirrored copy.
    embeddings = [viewer.see("classifier", each.cut, False, range(8))[logits:] for each in pictures]
    groups, items = look_alike_groups(np.array(embeddings)), []
    twice = len(pictures) <= MAX_SEEN_TWICE or not viewer.card.expert
    for photo in (False, True):
        for number, (picture, group) in enumerate(zip(pictures, groups, strict=True)):
            if twice or number % 2 == photo:
                items.append((picture.cut, labels.index(picture.label), photo, group, picture.hash))
    return viewer.views(items, len(labels))


def teach(
    viewer: Viewer,
    pictures: Sequence[Picture],
    kinds: Mapping[str, str] = {},
    old_data: Path | None = None,
) -> Teaching:
    """Every lesson is fitted afresh to all that the model has been taught, so their order hardly matters."""
    base, card, names = viewer.folder, viewer.card, dict.fromkeys(each.label for each in pictures)
    old, fresh = Classes(card.trained_labels, card.added), [name for name in names if name not in card.labels]
    holder, recalled = holder_of_memory(base), _recall(viewer, old_data)
    if not (holder or recalled) and (missing := [label for label in card.labels if label not in names]):
        raise InputError(
            f"{base.path} has no memory of its training data to protect its classes with: "
            f"give that data as --old, or add folders of {', '.join(missing)}"
        )
    seen = _look(viewer, pictures, card.labels + fresh)
    # A picture that is given again replaces itself, so it neither counts twice nor helps its own score.
    own = joined([*(each[~np.isin(each.picture, seen.picture)] for each in recalled), seen])
    views = joined([load_views(holder, MEMORY, card.naming_parts), own]) if holder else own
    given = np.isin(views.picture, seen.picture)
    again = np.isin(views.picture, [picture for each in recalled for picture in each.picture])
    earlier = ~given | (again & (views.labels < len(card.labels)))

    opinions = probabilities(seen, fit_lessons(views[earlier], old), card)
    means = {
        name: opinions[seen.labels == place].mean(0) for place, name in enumerate(fresh, len(card.labels))
    }
    classes = old.with_new(means, kinds)
    for margin in MARGINS:
        verdict = judge(views, given, earlier, old, classes, card, margin)
        if not verdict.losses():
            break
    return Teaching(base, classes, own, fit_lessons(views, classes, margin), verdict)


def write(teaching: Teaching, out: Path, credit: str) -> None:
    """The folder appears whole, or not at all."""
    base, views, verdict = teaching.base, teaching.views, teaching.verdict
    figures = {
        "new classes top-1": verdict.new_accuracy,
        "old classes top-1": verdict.all_old.after if verdict.all_old else None,
    }
    (out := out.resolve()).parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".") as scratch:
        (staging := Path(scratch, "model")).mkdir()
        base.copy_files(staging)
        np.savez(staging / LESSON, **teaching.lessons)  # type: ignore[arg-type]
        views.save(staging / TAUGHT, TAUGHT_STEPS, len(base.card.trained_labels))
        if holder := holder_of_memory(base):
            (staging / MEMORY).write_bytes(holder.read(MEMORY))
        changes = {
            "format_version": FORMAT,
            "labels": teaching.classes.labels,
            "added": teaching.classes.added,
            "trusted": None,  # the detector's first guess has not been taught
            "shares": None,
            "sha256": checksums(staging),
            "credits": list(dict.fromkeys([*base.card.credits, credit])),
            "validation": {name: round(value, 3) for name, value in figures.items() if value is not None},
        }
        documents.write(base.card.model_copy(update=changes), staging / CARD)
        staging.rename(out)
