"""`wastesort teach`, and the models that it writes."""

import io
import shutil
import subprocess
import sys
from contextlib import redirect_stdout

import cv2
import numpy as np
import pytest
import yaml
from conftest import DATA
from scipy.cluster.hierarchy import fclusterdata

from wastesort_ros import Detector, shipped
from wastesort_ros.cli import main
from wastesort_ros.errors import InputError
from wastesort_ros.perception.pipeline import Perception
from wastesort_ros.teaching.classes import Classes
from wastesort_ros.teaching.folders import read_folders
from wastesort_ros.teaching.look_alikes import ALIKE, look_alike_groups
from wastesort_ros.teaching.teach import teach
from wastesort_ros.teaching.views import Viewer
from wastesort_ros.vision import runtime
from wastesort_ros.vision.boxes import iou
from wastesort_ros.vision.card import ModelFolder, checksums
from wastesort_ros.vision.classifier import Classifier
from wastesort_ros.vision.crops import posed, shrink
from wastesort_ros.vision.pictures import read_picture

LABELS = ["cardboard", "glass", "metal", "paper", "plastic", "trash"]


def drawn(kind, seed):
    """A ring of dots, or a fan of lines, in any colours."""
    rng = np.random.default_rng(seed)
    picture = np.full((128, 128, 3), rng.integers(10, 90, 3), np.uint8)
    for angle in np.linspace(0, 2 * np.pi, rng.integers(7, 16), endpoint=False) + rng.random():
        end = (64 + rng.integers(35, 55) * np.array([np.cos(angle), np.sin(angle)])).astype(int).tolist()
        colour = rng.integers(90, 255, 3).tolist()
        if kind == "beads":
            cv2.circle(picture, end, int(rng.integers(6, 13)), colour, -1)
        else:
            cv2.line(picture, (64, 64), end, colour, int(rng.integers(1, 4)))
    return picture


def fill(folder, pictures):
    folder.mkdir(parents=True)
    for number, picture in enumerate(pictures):
        cv2.imwrite(str(folder / f"{number}.png"), picture)
    return folder.parent


def lesson_of(folder, kind, count=12):
    return fill(folder, [drawn(kind, seed) for seed in range(count)])


def run(folder, out, *options):
    return main(["teach", str(folder), "--out", str(out), *map(str, options)])


def edit_card(folder, change):
    card = yaml.safe_load((folder / "model.yaml").read_text())
    change(card)
    (folder / "model.yaml").write_text(yaml.safe_dump(card))


def earlier_release(folder):
    """Make effdl-fast as format 2 had it."""
    shutil.copytree(shipped.find("model", "effdl-fast"), folder, ignore=shutil.ignore_patterns("*.npz"))
    edit_card(
        folder, lambda card: (card.pop("added"), card.update(format_version=2, sha256=checksums(folder)))
    )
    return folder


@pytest.fixture(scope="module", autouse=True)
def compiled_once():
    """Compiling the same networks for each test would take most of the time."""
    load, networks = runtime.load_untaught, {}

    def cached(folder, part, threads, size, features):
        if (key := (folder.card.sha256[f"{part}.xml"], size, features)) not in networks:
            networks[key] = load(folder, part, threads, size, features)
        return networks[key]

    with pytest.MonkeyPatch.context() as patch:
        for module in ("vision.runtime", "teaching.views"):
            patch.setattr(f"wastesort_ros.{module}.load_untaught", cached)
        yield


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """A model that knows beads, and what the command printed."""
    folder = tmp_path_factory.mktemp("taught")
    pictures = lesson_of(folder / "pictures/Beads", "beads")
    (pictures / ".DS_Store").write_bytes(b"\0")
    (pictures / "Beads/._0.png").write_bytes(b"\0")
    with redirect_stdout(io.StringIO()) as printed:
        assert run(pictures, folder / "model") == 0
    return folder / "model", printed.getvalue()


def test_a_new_class_is_learnt_and_reported(taught):
    classifier = Classifier(taught[0])
    assert classifier.classes == [*LABELS, "beads"]
    assert {classifier(drawn("beads", seed))[0] for seed in range(50, 60)} == {"beads"}
    for words in ("on the new classes: 100.0%", "on the old classes", "no bin rides past"):
        assert words in taught[1]


def test_the_detector_and_the_tracker_name_new_and_old_items(taught, frame, frame_truth):
    detector, (boxes, labels) = Detector(taught[0]), frame_truth
    found = detector(frame)
    assert [found.labels[index] for index in iou(boxes, found.xyxy).argmax(1)] == labels
    assert sorted(each.label for each in Perception(detector).see(0, frame)) == sorted(labels)
    frame[:128, :128] = drawn("beads", 99)
    assert detector.classifier.probabilities(frame, np.array([[6.0, 6, 122, 122]])).argmax() == 6
    assert detector.classifier.card.trusted is None  # a first guess would never be beads


def test_torch_agrees_and_training_can_start_from_it(taught, tmp_path):
    from wastesort_ros.training.job import Job
    from wastesort_ros.training.recipe import load_recipe

    picture, box = drawn("beads", 70), np.array([[6.0, 6, 122, 122]])
    cpu, torch = (Classifier(taught[0], device=each).probabilities(picture, box) for each in ("cpu", "cpu:0"))
    assert np.allclose(cpu, torch, atol=0.1)
    lesson_of(tmp_path / "set/beads", "beads")
    data = lesson_of(tmp_path / "set/glass", "spokes")
    job = Job(load_recipe("fine-tune", [f"base={taught[0]}"]), data, tmp_path / "state")
    assert job.untrained("classifier").logits.out_features == len(job.labels) == 2


def test_a_taught_model_is_taught_again_and_forgets_nothing(taught, tmp_path):
    before = checksums(taught[0])
    assert run(lesson_of(tmp_path / "in/spokes", "spokes"), tmp_path / "out", "--model", taught[0]) == 0
    classifier = Classifier(tmp_path / "out")
    assert [classifier(drawn(kind, 80))[0] for kind in ("beads", "spokes")] == ["beads", "spokes"]
    assert checksums(taught[0]) == before
    assert classifier.card.sha256["memory.npz"] == before["memory.npz"]


def test_pictures_given_again_replace_themselves(taught):
    base = ModelFolder(taught[0])
    teaching = teach(Viewer(base), read_folders(taught[0].parent / "pictures", base.card.labels).pictures)
    assert len(teaching.views) == 2 * 12
    assert teaching.verdict.refined["beads"].before == teaching.verdict.refined["beads"].after


def test_an_expert_is_taught_and_the_model_stands_alone(tmp_path, monkeypatch, frame):
    class Encoder:
        """Stands in for DINOv2, which is too large for a test."""

        weights = np.random.default_rng(0).normal(size=(48, 3072)).astype(np.float32) / 1000

        def __init__(self, name, size, threads):
            self.width = self.height = size

        def __call__(self, pictures):
            return np.stack(
                [np.tile(shrink(each, 4, 4).ravel() @ self.weights, (10, 1)) for each in pictures]
            )

    monkeypatch.setattr(runtime, "load_encoder", Encoder)
    assert run(lesson_of(tmp_path / "in/beads", "beads"), tmp_path / "out", "--model", "effdl-dino") == 0
    detector = Detector(tmp_path / "out")
    card = detector.classifier.card
    assert (card.shares, card.sha256) == (None, checksums(tmp_path / "out"))
    box = np.array([[6.0, 6, 122, 122]])
    assert detector.classifier.logits("expert", drawn("beads", 60), box).argmax() == 6
    assert Perception(detector).see(0, frame)


@pytest.mark.parametrize(
    ("looks", "told", "parents"),
    [
        ({}, {}, []),
        ({"rigid_plastic": None, "plastic film": None, "plasticine": None}, {}, ["plastic", "plastic", None]),
        ({"paper-lined metal": None}, {}, ["metal"]),
        ({"pet": "plastic", "hdpe": "plastic", "wood": "cardboard"}, {}, ["plastic", "plastic", None]),
        ({"pet": None, "not plastic": None}, {"PET": "Plastic", "not_plastic": ""}, ["plastic", None]),
    ],
)
def test_kinds_are_found_by_name_by_looks_or_as_told(looks, told, parents):
    opinions = {label: 0.1 + 0.8 * (np.array(LABELS) == like) for label, like in looks.items()}
    assert list(Classes(LABELS, {}).with_new(opinions, told).added.values()) == parents


def test_eval_counts_a_kind_as_its_class_unless_the_data_has_it():
    classes = Classes(["metal", "plastic"], {"soft": "plastic", "film": "soft", "wood": None})
    assert classes.pooling(["metal", "plastic"]).argmax(1).tolist() == [0, 1, 1, 1, 4]
    assert classes.pooling(["plastic", "soft"]).argmax(1).tolist() == [0, 1, 2, 2, 4]


def test_splitting_plastic_is_no_loss(tmp_path, shared_data, capsys):
    from wastesort_ros.training.data.datasets import read_folder
    from wastesort_ros.vision.crops import crop

    examples = read_folder(shared_data / "belt/train")
    for kind in ("rigid_plastic", "soft_plastic"):
        chosen = [each for each in examples if kind in each.labels]
        pairs = [(each, read_picture(each.path)) for each in chosen[:: len(chosen) // 20]]
        crops = [crop(p, each.pixels(p)[each.labels.index(kind)], 160) for each, p in pairs]
        fill(tmp_path / "in" / kind, crops)
    assert run(tmp_path / "in", tmp_path / "out") == 0
    assert "plastic is split" in capsys.readouterr().out
    card = ModelFolder(tmp_path / "out").card
    assert card.added == {"rigid_plastic": "plastic", "soft_plastic": "plastic"}
    assert card.validation["new classes top-1"] > 0.8


def test_a_worse_model_is_refused(tmp_path, shared_data, capsys):
    for name, truth in (("Glass", "metal"), ("metal", "glass")):
        paths = sorted((shared_data / "trashnet/train" / truth).iterdir())[::10][:20]
        fill(tmp_path / "in" / name, map(read_picture, paths))
    assert run(tmp_path / "in", tmp_path / "out") == 1
    assert "refused, and nothing was written" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


def test_classes_that_cannot_be_told_apart_are_refused_unless_forced(tmp_path, capsys):
    for number, name in enumerate("abc"):
        fill(tmp_path / "in" / name, [drawn("beads", 10 * number + seed) for seed in range(6)])
    assert run(tmp_path / "in", tmp_path / "out") == 1
    assert "are recognised" in capsys.readouterr().err
    assert run(tmp_path / "in", tmp_path / "out", "--force") == 0


def test_copies_are_never_held_out_from_each_other(tmp_path, capsys):
    picture = drawn("beads", 0)
    copies = [picture, *(posed(picture, pose) for pose in range(5)), cv2.resize(picture, (200, 200))]
    assert run(fill(tmp_path / "in/beads", copies), tmp_path / "out") == 0
    printed = capsys.readouterr()
    assert "1.png repeats 0.png" in printed.err
    assert "beads cannot be scored" in printed.out


def test_one_picture_refines_a_class_and_an_unreadable_one_is_named(tmp_path, frame, frame_truth, capsys):
    (left, top, right, bottom), label = frame_truth[0][0].astype(int), frame_truth[1][0]
    fill(folder := tmp_path / "in" / label.upper(), [frame[top:bottom, left:right]])
    (folder / "cut.jpg").write_bytes((DATA / "simulated.jpg").read_bytes()[:900])
    assert run(tmp_path / "in", tmp_path / "out") == 2
    assert "cut.jpg is not a picture" in capsys.readouterr().err
    assert Classifier(tmp_path / "out").classes == LABELS


@pytest.mark.parametrize(
    ("folders", "options", "message"),
    [
        ({}, [], "one folder of pictures for each class"),
        ({"beads": 4}, [], "beads needs at least 5 different pictures; it has 4"),
        ({"beads": 5, "empty": 0}, [], "empty needs at least 5"),
        ({"beads": 5, "glass": 1}, [], "the same picture, in two classes"),
        ({"train/beads": 5}, [], "train is not a class"),
        ({"beads": 5}, ["--kind", "beads"], "expects NEW=OLD"),
        ({"beads": 5}, ["--kind", "beads=wood"], "the model knows cardboard"),
        ({"beads": 5}, ["--out", "in"], "never overwrites"),
        ({"beads": 5}, ["--out", "in/model"], "is inside in"),
    ],
)
def test_bad_input_is_named(tmp_path, monkeypatch, capsys, folders, options, message):
    monkeypatch.chdir(tmp_path)
    for name, count in folders.items():
        lesson_of(tmp_path / "in" / name, "beads", count)
    assert run("in", "out", *options) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_model_in_format_2_runs_and_borrows_the_shipped_memory(tmp_path, detector, frame):
    old = earlier_release(tmp_path / "old")
    assert np.array_equal(Detector(old)(frame).probabilities, detector(frame).probabilities)
    assert run(lesson_of(tmp_path / "in/beads", "beads"), tmp_path / "out", "--model", old) == 0
    assert "memory.npz" in ModelFolder(tmp_path / "out").card.sha256


def test_a_model_with_no_memory_needs_its_old_data(tmp_path, capsys):
    with (earlier_release(own := tmp_path / "own") / "classifier.bin").open("ab") as weights:
        weights.write(b"\0")  # no longer the shipped weights
    edit_card(own, lambda card: card.update(sha256=checksums(own)))
    arguments = lesson_of(tmp_path / "in/beads", "beads"), tmp_path / "out", "--model", own
    assert run(*arguments) == 2
    assert "give that data as --old" in capsys.readouterr().err
    assert run(*arguments, "--old", lesson_of(tmp_path / "data/metal", "spokes")) == 0
    assert Classifier(tmp_path / "out")(drawn("beads", 40))[0] == "beads"


def test_a_lesson_that_holds_a_pickle_is_refused(taught, tmp_path):
    folder = shutil.copytree(taught[0], tmp_path / "model")
    np.savez(folder / "lesson.npz", classifier=np.array([{}]))
    edit_card(folder, lambda card: card.update(sha256=checksums(folder)))
    with pytest.raises(InputError, match="does not hold plain arrays"):
        Detector(folder)


def test_teaching_needs_no_torch():
    script = "import sys, wastesort_ros.teaching.report; print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_look_alikes_are_grouped_as_by_clustering_all_at_once():
    rng = np.random.default_rng(0)
    steps = rng.normal(size=(1200, 16)) * rng.choice([0.05, 0.2, 0.4, 3], (1200, 1))
    embeddings = rng.permutation(rng.normal(size=(150, 16)).repeat(8, 0) + steps).astype(np.float32)
    found = look_alike_groups(embeddings)
    wanted = fclusterdata(embeddings, ALIKE, "distance", "cosine", method="average")
    assert np.array_equal(found[:, None] == found, wanted[:, None] == wanted)
    assert 150 < found.max() + 1 == wanted.max() < 1000
