"""Score a lesson on views that it was not fitted to, and say whether the model has become worse."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from wastesort_ros.teaching.classes import Classes
from wastesort_ros.teaching.lesson import fit_lessons
from wastesort_ros.teaching.views import NO_CLASS, Views
from wastesort_ros.vision.card import ModelCard
from wastesort_ros.vision.classifier import calibrated
from wastesort_ros.vision.runtime import apply_lesson

FOLDS = 5
MAX_LOSS, MAX_CLASS_LOSS = 0.02, 0.1  # of accuracy: on the old classes together, and on any one of them
CHANCE_VIEWS = 2  # so many can be lost by chance, however few there are
MIN_NEW_ACCURACY = 0.5


@dataclass(frozen=True)
class Score:
    views: int
    before: float
    after: float

    def has_lost(self, allowed: float) -> bool:
        return self.before - self.after > max(allowed, CHANCE_VIEWS / self.views) + 1e-9

    def __str__(self) -> str:
        return f"{self.before:.1%} to {self.after:.1%}"


@dataclass(frozen=True)
class Verdict:
    """The dictionaries are by class."""

    new: dict[str, Score]  # on the pictures given; a class whose pictures are mostly alike cannot be scored
    refined: dict[str, Score]  # on the pictures given
    old: dict[str, Score]  # on what the model remembers
    all_old: Score | None
    moved: dict[str, float]  # the share of a class's remembered views that its new kinds take

    @property
    def new_accuracy(self) -> float | None:
        return float(np.mean([score.after for score in self.new.values()])) if self.new else None

    def losses(self) -> list[str]:
        found = [
            f"{label} falls from {score}"
            for label, score in self.old.items()
            if score.has_lost(MAX_CLASS_LOSS)
        ]
        if self.all_old and self.all_old.has_lost(MAX_LOSS):
            found.append(f"the old classes fall from {self.all_old}")
        return found

    def objections(self) -> list[str]:
        return self.losses() + [
            f"only {score.after:.0%} of the pictures of {label} are recognised"
            for label, score in self.new.items()
            if score.after < MIN_NEW_ACCURACY
        ]


def probabilities(views: Views, lessons: Mapping[str, np.ndarray], card: ModelCard) -> np.ndarray:
    logits = [apply_lesson(views.outputs[part], lessons[part]) for part in card.naming_parts]
    return np.where(views.photo[:, None], calibrated(logits, card.photos), calibrated(logits, card.boxes))


def _folds(views: Views) -> np.ndarray:
    """Deal the groups out in turn, class by class."""
    order = dict.fromkeys(views.group[np.argsort(views.labels, kind="stable")].tolist())
    places = {group: place for place, group in enumerate(order)}
    return np.array([places[group] % FOLDS for group in views.group.tolist()])


def _held_out_answers(
    views: Views, usable: np.ndarray, classes: Classes, card: ModelCard, margin: float
) -> np.ndarray:
    """Name each view with a lesson fitted to the `usable` views of the other folds."""
    answers, folds = np.zeros(len(views), int), _folds(views)
    for fold in np.unique(folds):
        lessons = fit_lessons(views[usable & (folds != fold)], classes, margin)
        answers[folds == fold] = probabilities(views[folds == fold], lessons, card).argmax(1)
    return answers


def judge(
    views: Views,
    given: np.ndarray,
    earlier: np.ndarray,
    old: Classes,
    new: Classes,
    card: ModelCard,
    margin: float,
) -> Verdict:
    """Compare lessons from the `earlier` views with those from all. `given` marks this lesson's pictures.

    A later kind of a view's class is a right answer.
    """
    rows, kinds = np.arange(len(views)), new.later_kinds(views)
    answers = (
        _held_out_answers(views, earlier, old, card, margin),
        _held_out_answers(views, np.ones_like(given), new, card, margin),
    )
    before, after = ((new.own(views) | kinds)[rows, each] for each in answers)
    went_to_new_kind = kinds[rows, answers[1]] & (answers[1] >= len(old.labels))

    def score(chosen: np.ndarray) -> Score:
        return Score(int(chosen.sum()), float(before[chosen].mean()), float(after[chosen].mean()))

    added, refined, kept, moved = {}, {}, {}, {}
    for place, label in enumerate(new.labels):
        own, remembered = (views.labels == place) & given, (views.labels == place) & ~given
        if label in old.labels and own.any():
            refined[label] = score(own)
        elif own.any() and np.bincount(views.group[own]).max() <= own.sum() / 2:
            added[label] = score(own)
        if remembered.any():
            kept[label] = score(remembered)
            moved[label] = float(went_to_new_kind[remembered].mean())
    waste = ~given & (views.labels != NO_CLASS)
    return Verdict(added, refined, kept, score(waste) if waste.any() else None, moved)
