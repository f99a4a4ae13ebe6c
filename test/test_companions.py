import json
import shutil
import subprocess
import sys

import cv2
import numpy as np
import onnxruntime
import pytest
import torch
import yaml
from conftest import DATA
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

from wastesort_ros import Detector, shipped
from wastesort_ros.cli import main
from wastesort_ros.errors import InputError
from wastesort_ros.networks.companions import BagOfFeatures
from wastesort_ros.perception.pipeline import Perception
from wastesort_ros.sim.feed.items import check_feed
from wastesort_ros.sim.run import check
from wastesort_ros.sim.scenario import load_scenario
from wastesort_ros.training.companion import loss_of
from wastesort_ros.training.comparison import run as comparison
from wastesort_ros.training.comparison.splits import PublicSet
from wastesort_ros.training.evaluation.overfitting import overfitting
from wastesort_ros.training.svm import fit_bag
from wastesort_ros.vision.companion import confidence_level, joined, open_classifier
from wastesort_ros.vision.companion_design import Bag
from wastesort_ros.vision.crops import crop, whole
from wastesort_ros.vision.descriptors import toned
from wastesort_ros.vision.pictures import list_class_folders, read_picture

NAMES = ("small-cnn", "bag-of-features", "texture-vote", "cnn-svm", "organic-cnn")
STRIPES = {"metal": (1, 0), "paper": (0, 1), "plastic": (1, 1)}
SPLITS = {"train": 8, "val": 2, "test": 2}


def striped(label, seed):
    """Each class has its own period and its own tint."""
    rng, number = np.random.default_rng(seed), list(STRIPES).index(label)
    wave = np.sin(np.tensordot(STRIPES[label], np.indices((64, 64)), 1) / (1 + 2 * number) + rng.random())
    picture = 110 + 90 * np.sign(wave)[..., None] + 40 * np.eye(3)[number] + rng.normal(0, 5, (64, 64, 3))
    return picture.clip(0, 255).astype(np.uint8)


@pytest.fixture
def data(tmp_path):
    rows = ["path,official_split"]
    for split, count in SPLITS.items():
        for label in STRIPES:
            (tmp_path / "data" / split / label).mkdir(parents=True)
            for number in range(count):
                name = f"{split}/{label}/{number}.png"
                cv2.imwrite(str(tmp_path / "data" / name), striped(label, len(rows)))
                rows.append(f"{name},{({'val': 'test', 'test': 'val'}).get(split, split)}")
    (tmp_path / "data/index.csv").write_text("\r\n".join(rows), "utf-8-sig")
    return tmp_path / "data"


def run(*arguments):
    return main(list(map(str, arguments)))


@pytest.mark.parametrize("name", NAMES)
def test_each_companion_learns_and_classifies(tmp_path, data, capsys, name):
    changes = ["bag.words=20"] if name == "bag-of-features" else ["schedule.steps=60", "schedule.batch=16"]
    changes += ["size=32", "augmentation={zoom: 0.05}"]
    settings = [f"--set=companion.{each}" for each in changes]
    assert run("train", name, "--data", data, "--out", tmp_path / "model", *settings) == 0
    assert {path.name for path in (tmp_path / "model").iterdir()} == {"companion.onnx", "model.yaml"}
    capsys.readouterr()
    assert run("classify", data / "test", "--model", tmp_path / "model", "--json") == 0
    rows = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [row["label"] for row in rows] == sorted(2 * list(STRIPES))
    assert all(set(row) == {"image", "label", "score"} for row in rows)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["small-cnn", "--from", "effdl-fast"], "from scratch and alone"),
        (["--from", "small-cnn"], "is a companion"),
        (["small-cnn", "--set", "companion.bag.words=9"], "exactly one of"),
        (["bag-of-features", "--set", "companion.bag.kernel=cubic"], "'linear', 'polynomial' or 'rbf'"),
        (["cnn-svm", "--set", "labels=[metal, paper, plastic, wood]"], "no 'wood' to train on"),
        (["cnn-svm", "--set", "companion.leaning.wood=1"], "'wood' is not one of"),
        (["cnn-svm", "--rename", "metal=paper", "--rename", "plastic=paper"], "two classes or more"),
    ],
)
def test_a_companion_that_cannot_be_trained_says_why(tmp_path, data, capsys, arguments, cause):
    assert run("train", *arguments, "--data", data, "--out", tmp_path / "model") == 2
    assert cause in capsys.readouterr().err


def test_a_companion_cannot_be_taught(tmp_path, data, capsys):
    assert run("teach", data / "train", "--model", "small-cnn", "--out", tmp_path / "model") == 2
    assert "is a companion" in capsys.readouterr().err


def test_an_unreadable_picture_is_named_once_and_the_work_is_still_done(tmp_path, data, capsys):
    jpeg = cv2.imencode(".jpg", striped("metal", 0))[1].tobytes()
    (data / "train/metal/cut short.jpg").write_bytes(jpeg[:-200])
    (data / "test/paper/gone.png").symlink_to("nowhere")
    model, out, leaning = tmp_path / "model", tmp_path / "eval", ["--set", "companion.leaning.paper=9"]
    for arguments in (
        ["train", "organic-cnn", "--set", "companion.schedule.steps=5", "--out", model, *leaning],
        ["eval", "--model", model, "--out", out],
    ):
        assert run(*arguments, "--data", data) == 2
        errors = capsys.readouterr().err
        assert (errors.count("cut short.jpg"), errors.count("gone.png")) == (1, 1)
    assert json.loads((out / "metrics.json").read_text())["pictures"] == 6
    scenario, _ = load_scenario("demo", [f"photos={data / 'train'}", "feed={metal: 10}"])
    assert len(check_feed(scenario, 0.4)[1]["metal"]) == SPLITS["train"]
    assert run("classify", data / "val", "--model", model) == 0
    assert {line.split()[0] for line in capsys.readouterr().out.splitlines()} == {"paper"}  # as it leans


@pytest.mark.parametrize("kernel", ["linear", "polynomial", "rbf"])
def test_the_stored_svm_is_the_one_that_scikit_learn_fits(kernel):
    descriptors, classes = np.random.default_rng(0).integers(256, size=(30, 20, 128)), np.arange(30) % 3
    fit_bag(network := BagOfFeatures(Bag(words=8, kernel=kernel), 3), descriptors, classes, 5, 0)
    histograms = network.histograms(inputs := torch.from_numpy(descriptors)).numpy()
    svm = SVC(C=5, kernel=kernel.removesuffix("nomial"), gamma=1, coef0=1)
    margins = OneVsRestClassifier(svm).fit(histograms, classes).decision_function(histograms)
    assert np.allclose(network(inputs)[:, 0], margins, atol=0.02)


def test_hinge_losses_match_a_worked_example():
    logits, classes = torch.tensor([[[0.5, -2.0, 1.0]]]), torch.tensor([0])
    assert loss_of(logits, classes, "hinge") == pytest.approx((0.5 + 0 + 2) / 3)
    assert loss_of(logits, classes, "squared_hinge") == pytest.approx((0.25 + 0 + 4) / 3)


def test_the_threshold_lies_at_127():
    assert toned(np.array([[[127] * 3, [128] * 3]], np.uint8), "binary").ravel().tolist() == [0, 255]


@pytest.mark.parametrize(
    ("firsts", "majority", "mean", "level"),
    [
        ([0.55, 0.55, 0.55, 0.0], 0, 1, "low"),  # one sure member outweighs three only in the mean
        ([0.6, 0.6, 0.1, 0.1], 1, 1, "medium"),  # a tie goes by the mean
        ([0.9, 0.9, 0.9, 0.7], 0, 0, "high"),
    ],
)
def test_members_are_joined_by_majority_or_by_mean(firsts, majority, mean, level):
    opinions = np.stack([firsts, 1 - np.array(firsts)], 1)
    for rule, answer in (("majority", majority), ("mean", mean)):
        probabilities = joined(opinions[None], rule)[0]
        assert (probabilities.argmax(), probabilities.sum()) == (answer, pytest.approx(1))
    assert confidence_level(opinions, mean) == level


@pytest.mark.parametrize(
    ("trained", "validated", "measure"),
    [
        ([0.6, 0.8, 0.9, 1.0], [0.6, 0.7, 0.7, 0.6], 0.3),
        ([0.6, 0.8, 0.9], [0.5, 0.6, 0.7], 0),  # validation never stopped improving
        ([0.6, 0.8, 0.7], [0.5, 0.6, 0.5], 0),  # training stopped as well
        ([1.0], [0.8], 0.2),
    ],
)
def test_overfitting_is_the_mean_gap_once_only_training_improves(trained, validated, measure):
    pairs = enumerate(zip(trained, validated, strict=True), 1)
    checks = [{"step": step, "accuracy": a, "val_accuracy": b} for step, (a, b) in pairs]
    assert overfitting(checks)["measure"] == pytest.approx(measure)
    if len(checks) > 1:  # a check just after the last is too noisy to count
        stray = {"step": len(checks) + 0.1, "accuracy": 1.0, "val_accuracy": 0.0}
        assert overfitting([*checks, stray])["measure"] == pytest.approx(measure)


def test_eval_and_classify_show_a_votes_members(tmp_path, data, capsys):
    shutil.copy(data / "train/metal/0.png", data / "test/metal/copy.png")
    assert run("eval", "--model", "texture-vote", "--data", data, "--out", tmp_path) == 0
    assert "overfitting of the companion" in capsys.readouterr().out
    figures = json.loads((tmp_path / "metrics.json").read_text())
    assert figures["voting"]["accuracy"]["mean"] == figures["naming"]["accuracy"]
    assert sum(level["items"] for level in figures["voting"]["levels"].values()) == 7
    assert "uniform LBP" in (tmp_path / "report.html").read_text()

    assert run("classify", data / "test/metal/0.png", "--model", "texture-vote", "--votes", "--json") == 0
    assert list(json.loads(capsys.readouterr().out)["votes"]) == ["colour", "LBP", "uniform LBP", "HOG"]
    assert run("classify", data / "test", "--model", "small-cnn", "--votes") == 2


@pytest.mark.parametrize("name", ["texture-vote", "organic-cnn"])
def test_a_companion_names_the_detectors_boxes(frame, name):
    detector, alone = Detector(min_score=0.1, classifier=name), open_classifier(name)
    found = detector(frame)
    assert len(found) >= 4 and detector.classes == alone.classes
    assert np.allclose(found.probabilities, alone.probabilities(frame, found.xyxy))
    assert len(detector(np.full_like(frame, 35))) == 0
    assert {each.label for each in Perception(detector).see(0, frame)} <= set(alone.classes)


def test_detect_takes_a_companion_as_its_classifier_but_not_as_its_model(tmp_path, capsys):
    arguments = ["detect", DATA / "simulated.jpg", "--out", tmp_path]
    assert run(*arguments, "--model", "organic-cnn") == 2
    assert "give it as the classifier" in capsys.readouterr().err
    assert run(*arguments, "--classifier", "organic-cnn") == 0
    labels = {each["label"] for each in json.loads((tmp_path / "detections.jsonl").read_text())["detections"]}
    assert labels and labels <= {"organic", "recyclable"}


def test_running_the_companions_loads_no_training_package():
    program = (
        "import sys, numpy; from wastesort_ros.vision.companion import open_classifier as load\n"
        f"for name in {NAMES}: load(name)(numpy.zeros((9, 9, 3), 'uint8'))\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "skimage" in loaded and not {"torch", "sklearn", "onnx"} & set(loaded)


def test_an_exported_companion_runs_elsewhere_and_a_changed_one_is_refused(tmp_path, frame):
    assert run("export", "--model", "small-cnn", "--out", tmp_path) == 0
    companion = open_classifier(tmp_path)
    view = crop(frame, whole(frame), companion.design.size)
    (logits,) = onnxruntime.InferenceSession(tmp_path / "companion.onnx").run(None, {"inputs": view[None]})
    expected = companion.opinions(frame, whole(frame)[None])
    assert np.allclose(torch.from_numpy(logits).softmax(2), expected, atol=0.02)

    card = yaml.safe_load((tmp_path / "model.yaml").read_text())
    (tmp_path / "model.yaml").write_text(yaml.safe_dump(card | {"labels": ["one", "two"]}))
    with pytest.raises(InputError, match="does not fit"):
        open_classifier(tmp_path)
    (tmp_path / "companion.onnx").write_bytes(b"")
    with pytest.raises(InputError, match="checksum"):
        open_classifier(tmp_path)


def test_the_shipped_companions_are_small():
    folders = [shipped.find("model", name) for name in (*NAMES, "organic-dino")]
    assert sum(path.stat().st_size for folder in folders for path in folder.iterdir()) < 2.2e6


@pytest.mark.parametrize("name", NAMES[:4])
def test_the_shipped_companions_know_real_photos(shared_data, name):
    classifier, classes = open_classifier(name), list_class_folders(shared_data / "trashnet/val")
    hits = [classifier(read_picture(path))[0] == label for label in classes for path in classes[label][::3]]
    assert classifier.classes == list(classes) and np.mean(hits) > 0.5


@pytest.mark.parametrize(("protocol", "folder"), [("leak-free", "test"), ("paper", "val")])
def test_no_trial_trains_or_validates_on_what_it_is_tested_on(data, protocol, folder):
    learnt, tested = PublicSet("trashnet", data).divided(protocol, ("metal", "paper"))
    assert {each.path.parts[-3:-1] for each in tested} == {(folder, "metal"), (folder, "paper")}
    assert not {each.path for each in tested} & {each.path for each in learnt.train + learnt.val}


def test_an_interrupted_comparison_goes_on_where_it_stopped(tmp_path, data, capsys, monkeypatch):
    arguments = ["compare", "--trashnet", data, "--only", "cnn-svm-paper", "--steps", 5, "--out", tmp_path]
    exported, export = [], comparison.export

    def interrupted_the_second_time(job, out):
        exported.append(out)
        if len(exported) == 2:
            raise KeyboardInterrupt
        export(job, out)

    monkeypatch.setattr(comparison, "export", interrupted_the_second_time)
    assert run(*arguments) == 130
    assert run(*arguments) == 0
    printed = capsys.readouterr().out
    assert "paper-hinge, already done" in printed and "going on from step 5" in printed
    results = json.loads((tmp_path / "comparison.json").read_text())
    assert [each["figures"]["naming"]["items"] for each in results] == [6, 6]
    assert all((tmp_path / each["page"]).exists() for each in results)
    assert run(*arguments, "--only", "resnet") == 2


def test_a_scenario_chooses_the_classifier_that_its_bins_need():
    check(*load_scenario("organics"), "effdl-fast", gui=False)
    with pytest.raises(InputError, match="a bin for 'organic'"):
        check(*load_scenario("organics", ["classifier=null"]), "effdl-fast", gui=False)
