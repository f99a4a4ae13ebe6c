import os
import re
import shutil
import subprocess
import sys
import time

import cv2
import numpy as np
import pytest
import torch
import yaml
from conftest import DATA
from safetensors.torch import load_file

from wastesort_ros import Detector, shipped
from wastesort_ros.cli import main
from wastesort_ros.errors import InputError
from wastesort_ros.networks.stored import load_part
from wastesort_ros.training.checkpoint import Checkpoint
from wastesort_ros.training.job import Job
from wastesort_ros.training.loop import Objective, fit
from wastesort_ros.training.recipe import Schedule, load_recipe
from wastesort_ros.vision.card import ModelFolder
from wastesort_ros.vision.classifier import Classifier

COLOURS = {"blue": (220, 40, 40), "red": (40, 40, 220)}


def photo(label, size):
    return cv2.circle(np.full((96, 96, 3), 200, np.uint8), (48, 48), size, COLOURS[label], -1)


@pytest.fixture
def photos(tmp_path):
    for label in COLOURS:
        (folder := tmp_path / "photos" / label.title()).mkdir(parents=True)
        for size in range(26, 46, 2):
            cv2.imwrite(str(folder / f"{size}.png"), photo(label, size))
    return tmp_path / "photos"


@pytest.fixture
def job(tmp_path, photos):
    """The arguments that train a tiny model from scratch."""
    schedule = {"width": 0.06, "branches": ["vgg"], "batch": 8, "learning_rate": 0.01, "weight_decay": 0}
    recipe = {
        "detector_input": [64, 64],
        "detector": {**schedule, "size": 64, "steps": 2, "guesses": True},
        "classifier": {**schedule, "size": 32, "steps": 10},
    }
    (tmp_path / "recipe.yaml").write_text(yaml.safe_dump(recipe))
    return [str(tmp_path / "recipe.yaml"), "--data", str(photos), "--checkpoints", str(tmp_path / "state")]


@pytest.mark.parametrize("name", shipped.catalogue("recipe"))
def test_shipped_recipes_leave_the_test_splits_alone(name):
    recipe = load_recipe(name)
    assert recipe.classifier or recipe.expert or recipe.companion
    for source in recipe.sources:
        if source.name != "gc3":  # all of that set is for training; nothing is scored on it
            assert not any("test" in folder for folder in source.train + source.val)


def test_the_paper_recipe_has_the_papers_settings():
    part = load_recipe("paper").classifier
    assert (part.width, part.learning_rate, part.dropout, part.batch, part.epochs) == (1, 0.01, 0.5, 5, 50)


def test_a_killed_run_resumes_and_exports_a_model_that_has_learnt(tmp_path, command, job, capsys):
    job += ["--set", "classifier.steps=200"]
    checkpoint = Checkpoint(tmp_path / "state/classifier.safetensors")
    with subprocess.Popen([*command, "train", *job], stdout=subprocess.DEVNULL) as process:
        while not checkpoint.path.exists():
            assert process.poll() is None
            time.sleep(0.02)
        process.kill()
    assert 0 < (reached := checkpoint.progress()[0]) < 200

    assert main(["train", *job]) == 0
    assert f"classifier: going on from step {reached}" in capsys.readouterr().out
    assert main(["export", *job, "--out", str(tmp_path / "model")]) == 0
    classifier = Classifier(tmp_path / "model")
    assert [classifier(photo(label, 37))[0] for label in COLOURS] == list(COLOURS)
    assert [check["step"] for check in classifier.card.history["classifier"]] == list(range(10, 201, 10))
    assert (tmp_path / "model/detector.onnx").exists()


def test_a_seed_repeats_its_run(tmp_path, job):
    weights = []
    for folder, seed in (("a", "1"), ("b", "1"), ("c", "2")):
        assert main(["train", *job, "--seed", seed, "--checkpoints", str(tmp_path / folder)]) == 0
        weights.append(load_file(tmp_path / folder / "classifier.safetensors")["logits.weight"])
    assert torch.equal(weights[0], weights[1])
    assert not torch.equal(weights[0], weights[2])


def test_checkpoints_of_other_data_are_not_resumed(photos, job, capsys):
    assert main(["train", *job, "--part", "classifier"]) == 0
    cv2.imwrite(str(photos / "Red/1.png"), photo("red", 20))
    assert main(["train", *job, "--part", "classifier"]) == 2
    assert "classifier.safetensors was trained on other data" in capsys.readouterr().err


def test_training_stops_early_when_validation_gets_worse(tmp_path):
    class Overfitting(Objective):
        examples = 1

        def forward(self):
            return self.network.weight.sum(), {}

        def validate(self):
            return {"val_loss": -self.network.weight.item()}

    objective, checkpoint = Overfitting(), Checkpoint(tmp_path / "a.safetensors")
    objective.network = torch.nn.Linear(1, 1, bias=False)
    for _ in range(2):  # and it stays stopped
        fit(
            objective, Schedule(batch=2, steps=400, learning_rate=0.1, weight_decay=0, patience=3), checkpoint
        )
        assert checkpoint.progress()[0] == 101


@pytest.mark.slow
def test_training_runs_under_torchrun(tmp_path, job):
    launcher = ["-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1", "--nproc-per-node=2"]
    done = subprocess.run(
        [sys.executable, *launcher, "-m", "wastesort_ros.cli", "train", *job, "--out", tmp_path / "model"],
        env={**os.environ, "GLOO_SOCKET_IFNAME": "lo", "CUDA_VISIBLE_DEVICES": ""},
        capture_output=True,
        text=True,
        timeout=400,
    )
    assert done.returncode == 0, done.stderr
    assert len(re.findall("classifier: step 10 of 10", done.stdout)) == 1
    assert Detector(tmp_path / "model").classes == list(COLOURS)


@pytest.mark.slow
def test_fine_tuning_on_photos_learns_new_classes_and_keeps_the_detector(tmp_path, photos, frame):
    short = [
        "--set",
        "classifier.steps=30",
        "--set",
        "classifier.batch=8",
        "--set",
        "classifier.photo_batch=4",
    ]
    assert main(["train", "--data", str(photos), "--out", str(tmp_path / "model"), *short]) == 0
    classifier = Classifier(tmp_path / "model")
    assert [classifier(photo(label, 37))[0] for label in COLOURS] == list(COLOURS)
    assert classifier.card.sha256["detector.bin"] == ModelFolder("effdl-fast").card.sha256["detector.bin"]
    assert set(Detector(tmp_path / "model")(frame).labels) <= set(COLOURS)
    assert classifier.card.trusted is None  # the kept detector guesses the old classes


def test_fine_tuning_starts_from_what_the_base_knew_of_each_class(tmp_path):
    for name in ("simulated.jpg", "simulated.txt"):
        shutil.copy(DATA / name, tmp_path)
    (tmp_path / "classes.txt").write_text("cardboard\nglass\nmetal\npaper\nplastic\nbattery\n")
    job, base = Job(load_recipe("fine-tune"), tmp_path, tmp_path / "state"), ModelFolder("effdl-fast")
    assert (job.labels, job.trained) == (
        ["battery", "cardboard", "glass", "paper"],
        ["detector", "classifier"],
    )
    for part, layer in (("detector", "guess.logits.weight"), ("classifier", "logits.weight")):
        before, after = (each.state_dict()[layer] for each in (load_part(base, part), job.untrained(part)))
        assert torch.equal(after[1:], before[[0, 1, 3]])


def test_the_full_model_says_how_to_build_it(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with pytest.raises(InputError, match="wastesort train effdl-full"):
        Detector("effdl-full")


def test_fine_tuning_warns_of_the_classes_that_it_drops(tmp_path, photos, capsys):
    arguments = ["--data", str(photos), "--checkpoints", str(tmp_path / "state"), "--rename", "red=metal"]
    short = [f"--set=classifier.{each}" for each in ("steps=1", "batch=2", "photo_batch=2")]
    assert main(["train", *arguments, *short]) == 0
    assert "will not know cardboard, glass, paper, plastic, trash." in capsys.readouterr().err
