"""Score `teach` on pictures that it was not given.

    python benchmarks/teach.py DATA MODEL [val|test] [DRAWS]

Each task teaches 20 pictures a class, drawn at random. DATA is laid out as in docs/models.md.
"""

import sys
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from wastesort_ros.teaching.folders import read_folders
from wastesort_ros.teaching.judge import probabilities
from wastesort_ros.teaching.teach import teach
from wastesort_ros.teaching.views import Cut, Viewer, Views
from wastesort_ros.training.data.datasets import read_folder
from wastesort_ros.vision.card import ModelFolder
from wastesort_ros.vision.classifier import calibrated
from wastesort_ros.vision.crops import crop, whole
from wastesort_ros.vision.pictures import list_class_folders, read_picture

PICTURES = 20
POOL = 40  # of each class, that the draws are made from
UNSEEN_CATEGORIES = 3
Items = dict[str, list[np.ndarray]]


def boxes(folder: Path, most: int = sys.maxsize, min_side: int = 0, one_a_picture: bool = False) -> Items:
    """Cut out each class's boxes with their margin, as JPEG crops of at most 224 pixels."""
    examples, found = read_folder(folder), defaultdict[str, list[np.ndarray]](list)
    for example in (examples[index] for index in np.random.default_rng(0).permutation(len(examples))):
        wanted = [n for n, label in enumerate(example.labels) if len(found[label]) < most]
        picture = read_picture(example.path) if wanted else np.zeros(0)
        for number in wanted[: 1 if one_a_picture else None]:
            box = example.pixels(picture)[number]
            if (sides := box[2:] - box[:2]).min() >= min_side:
                square = crop(picture, box, int(np.clip(sides.max(), 1, 224)))
                jpeg = cv2.imencode(".jpg", square)[1]
                found[example.labels[number]].append(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    return {label: crops[:most] for label, crops in found.items()}


def photos(folder: Path) -> Items:
    return {
        label: [read_picture(path) for path in paths] for label, paths in list_class_folders(folder).items()
    }


def seen(viewer: Viewer, items: Items, photo: bool) -> tuple[np.ndarray, Views]:
    """Return each item's label, and its view. The networks are run once, for all the draws."""
    cuts: list[Cut] = [partial(crop, each, whole(each)) for pictures in items.values() for each in pictures]
    labels = np.repeat(list(items), [len(pictures) for pictures in items.values()])
    return labels, viewer.views([(cut, 0, photo, 0, 0) for cut in cuts], 0)


def draw(pool: Items, seed: int, folder: Path) -> Path:
    rng = np.random.default_rng(seed)
    for label, pictures in pool.items():
        (folder / label).mkdir(parents=True)
        for index in rng.permutation(len(pictures))[:PICTURES]:
            cv2.imwrite(str(folder / label / f"{index}.png"), pictures[index])
    return folder


def tasks(data: Path, split: str) -> dict[str, tuple[Items, Items]]:
    """Return each task's pictures to draw from, and those to score."""
    plastics, belt = ("rigid_plastic", "soft_plastic"), boxes(data / "belt/train", POOL)
    scored = boxes(data / "belt" / split)
    food = [  # its test split holds only three such pictures
        {"biodegradable": boxes(data / "gc3" / name, most, 80, one_a_picture=True)["biodegradable"]}
        for name, most in (("train", POOL), ("valid", 60))
    ]
    found = {
        "split plastic": ({name: belt[name] for name in plastics}, {name: scored[name] for name in plastics}),
        "add biodegradable": (food[0], food[1]),
    }
    # No model was trained on these categories. The first ones are for choosing, the last for the score.
    categories = list(photos(data / "caltech101/val").items())
    for name, pictures in (
        categories[:UNSEEN_CATEGORIES] if split == "val" else categories[-UNSEEN_CATEGORIES:]
    ):
        found[f"add {name}"] = ({name: pictures[:PICTURES]}, {name: pictures[PICTURES:]})
    return found


def main(data: Path, model: str, split: str, draws: int) -> None:
    base = ModelFolder(model)
    card, viewer, belt = base.card, Viewer(base), boxes(data / "belt" / split)
    old = {
        "belt boxes": seen(viewer, belt, photo=False),
        "TrashNet": seen(viewer, photos(data / "trashnet" / split), photo=True),
    }

    def materials(labels: np.ndarray) -> np.ndarray:
        return np.array([label.rpartition("_")[2] for label in labels])

    for name, (truth, views) in old.items():
        logits = [views.outputs[part][:, : len(card.labels)] for part in card.naming_parts]
        found = calibrated(logits, card.photos if views.photo[0] else card.boxes).argmax(1)
        hits = np.array(card.labels)[found] == materials(truth)
        others = hits[materials(truth) != "plastic"].mean()
        print(f"before, {name}: {hits.mean():.1%} of {len(hits)}; {others:.1%} of those that are not plastic")
    for task, (pool, scored) in tasks(data, split).items():
        new = {f"new, as {kind}": seen(viewer, scored, kind == "photos") for kind in ("boxes", "photos")}
        figures = defaultdict[str, list[float]](list)
        for seed in range(draws if any(len(each) > PICTURES for each in pool.values()) else 1):
            with tempfile.TemporaryDirectory() as scratch:
                teaching = teach(viewer, read_folders(draw(pool, seed, Path(scratch)), card.labels).pictures)
            labels, verdict = np.array(teaching.classes.labels), teaching.verdict
            for name, (truth, views) in (new | old).items():
                found = labels[probabilities(views, teaching.lessons, card).argmax(1)]
                hits = found == truth if name in new else materials(found) == materials(truth)
                figures[name].append(hits.mean())
                if name in old:
                    figures[f"{name}, not plastic"].append(hits[materials(truth) != "plastic"].mean())
            figures["new, as teach reports"].append(verdict.new_accuracy or 0)
            figures["refused"].append(bool(verdict.objections()))
        print(f"{task}, scored on {sum(map(len, scored.values()))} pictures")
        for name, values in figures.items():
            print(f"  {name}: {np.mean(values):.1%} ({min(values):.1%} to {max(values):.1%})", flush=True)


if __name__ == "__main__":
    arguments = sys.argv[1:] + ["test", "5"][len(sys.argv) - 3 :]
    main(Path(arguments[0]), arguments[1], arguments[2], int(arguments[3]))
