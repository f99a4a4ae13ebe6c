"""A model's classes as a family tree, and how new ones join it."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.teaching.views import NO_CLASS, Views
from wastesort_ros.training.data.examples import label_name

RECOGNISED = 0.6  # mean probability of a known class over a folder; unknown things score about 0.3


def words(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", label_name(name))) or name


@dataclass(frozen=True)
class Classes:
    trained: list[str]
    added: dict[str, str | None]  # each with the class that it is a kind of

    @property
    def labels(self) -> list[str]:
        return [*self.trained, *self.added]

    def ancestors(self, label: str) -> list[str]:
        """The nearest comes first."""
        parent = self.added.get(label)
        return [parent, *self.ancestors(parent)] if parent else []

    def pooling(self, wanted: Collection[str]) -> np.ndarray:
        """Return the matrix that moves the probability of a kind that is not wanted to a class that is."""
        labels = self.labels
        homes = [next((up for up in (each, *self.ancestors(each)) if up in wanted), each) for each in labels]
        return (np.array(homes)[:, None] == labels).astype(float)

    def later_kinds(self, views: Views) -> np.ndarray:
        """Return (views, labels): the kinds of a view's class that did not exist when it was labelled."""
        labels = self.labels
        kinds = np.array([[label in self.ancestors(kind) for kind in labels] for label in labels])
        later = np.arange(len(labels)) >= views.known[:, None]
        return kinds[views.labels] & later & (views.labels != NO_CLASS)[:, None]

    def own(self, views: Views) -> np.ndarray:
        """Return (views, labels): a view's class, or any trained one for a thing that is not waste."""
        places, labels = np.arange(len(self.labels)), views.labels[:, None]
        return np.where(labels == NO_CLASS, places < len(self.trained), places == labels)

    def with_new(self, opinions: Mapping[str, np.ndarray], told: Mapping[str, str]) -> "Classes":
        """Add classes, given the mean probabilities for each one's pictures, and what `--kind` says."""
        labels, parents = self.labels, dict[str, str | None]()
        known, new = ({words(label): label for label in each} for each in (labels, opinions))
        taken_for = {label: labels[p.argmax()] for label, p in opinions.items() if p.max() >= RECOGNISED}
        counts = Counter(taken_for.values())
        for label in opinions:
            named = [each for each in known if f" {each} " in f" {words(label)} "]
            # In `clear soft plastic` the longest name is the nearest; in `paper metal` the last is the noun.
            named.sort(key=lambda each: (each.count(" "), words(label).rindex(each)))
            # One folder that looks like a known class is as likely a mistake as a kind of it.
            shared = counts[taken_for.get(label, "")] > 1
            parents[label] = known[named[-1]] if named else taken_for[label] if shared else None
        for label, parent in told.items():
            if words(label) not in new:
                raise InputError(f"--kind {label}: the new classes are {', '.join(opinions) or 'none'}")
            if parent and words(parent) not in known:
                raise InputError(f"--kind {label}={parent}: the model knows {', '.join(labels)}")
            parents[new[words(label)]] = known.get(words(parent))
        return Classes(self.trained, self.added | parents)
