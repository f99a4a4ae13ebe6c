"""The shipped models, in each form that they run in."""

import hashlib
import shutil

import cv2
import numpy as np
import onnxruntime
import openvino as ov
import pytest
import torch

from wastesort_ros import Detector, shipped
from wastesort_ros.cli import main
from wastesort_ros.errors import InputError
from wastesort_ros.perception.pipeline import MIN_DETECTION_SCORE, Perception
from wastesort_ros.vision import classifier as classifier_module
from wastesort_ros.vision import detector as detector_module
from wastesort_ros.vision.boxes import iou
from wastesort_ros.vision.classifier import Classifier
from wastesort_ros.vision.pictures import list_class_folders, read_picture


@pytest.fixture(scope="module")
def dino(from_the_hub):
    return from_the_hub(Detector, "effdl-dino", MIN_DETECTION_SCORE)


def assert_same_boxes(found, expected):
    overlap = iou(expected.xyxy, found.xyxy)
    assert len(found) == len(expected) > 0
    assert overlap.max(1).min() > 0.93
    assert [found.labels[index] for index in overlap.argmax(1)] == expected.labels
    assert np.allclose(found.scores[overlap.argmax(1)], expected.scores, atol=0.1)


def test_the_shipped_models_fit_in_20_megabytes():
    assert sum(path.stat().st_size for path in (shipped.root() / "models").glob("*/*")) < 20e6


@pytest.mark.parametrize("name", ["classifier.bin", "detector.xml", "classifier.safetensors"])
def test_a_damaged_model_is_refused_by_name(tmp_path, name):
    folder = shutil.copytree(shipped.find("model", "effdl-fast"), tmp_path / "model")
    (folder / name).write_bytes((folder / name).read_bytes()[:-9])
    with pytest.raises(InputError, match=f"{name} is missing or damaged"):
        Detector(folder)


def test_a_model_in_format_1_still_runs(tmp_path, frame, frame_truth):
    for part in ("detector", "classifier"):
        model = ov.Core().read_model(shipped.find("model", "effdl-fast") / f"{part}.xml")
        if model.is_dynamic():
            model.reshape([1, 96, 96, 3])
        ov.save_model(model, tmp_path / f"{part}.xml", compress_to_fp16=False)
    sums = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in tmp_path.iterdir()}
    (tmp_path / "model.yaml").write_text(
        "format_version: 1\nlabels: [cardboard, glass, metal, paper, plastic, trash]\ntemperature: 0.889\n"
        f"sha256: {sums}\ncredits: [TrashNet]\nvalidation: {{belt top-1: 0.894}}\n"
    )
    detector = Detector(tmp_path)
    assert sorted(detector(frame).labels) == sorted(frame_truth[1])
    assert detector.classifier.card.photos.temperature == 0.889
    assert detector.classifier(frame)[0] in detector.classes
    with pytest.raises(InputError, match="format 1"):
        Detector(tmp_path, device="cpu:0")


def test_torch_gives_the_same_boxes(detector, frame):
    device = "cuda" if torch.cuda.is_available() else "cpu:0"  # any name but cpu goes to torch
    assert_same_boxes(Detector(device=device)(frame), detector(frame))


@pytest.mark.parametrize("device", ["gpu", "cuda:63"])
def test_a_missing_device_is_named(device):
    with pytest.raises(InputError, match=f"cannot use the device '{device}'"):
        Detector(device=device)


def test_onnxruntime_gives_the_same_boxes(tmp_path, monkeypatch, detector, frame):
    class OnnxNetwork:
        def __init__(self, folder, part, *_):
            self.session = onnxruntime.InferenceSession(folder.path / f"{part}.onnx")
            self.height, self.width = self.session.get_inputs()[0].shape[1:3]

        def __call__(self, pictures):
            return np.concatenate([self.session.run(["output"], {"pictures": p[None]})[0] for p in pictures])

    assert main(["export", "--out", str(tmp_path)]) == 0
    expected = detector(frame)
    for module in (detector_module, classifier_module):
        monkeypatch.setattr(module, "load_network", OnnxNetwork)
    assert_same_boxes(Detector(tmp_path)(frame), expected)


def test_only_doubtful_boxes_go_to_the_classifier(frame, monkeypatch):
    detector, judged = Detector(), []
    classifier, probabilities = detector.classifier, detector.classifier.probabilities
    monkeypatch.setattr(
        classifier, "probabilities", lambda *given: judged.append(given[1]) or probabilities(*given)
    )
    quick = detector(frame)
    sent = sum(map(len, judged))
    assert sorted(detector(frame, min_trust=1).labels) == sorted(quick.labels)
    assert sent < len(judged[-1])


def test_what_is_unlike_any_class_scores_low():
    noise = np.random.default_rng(5).integers(0, 255, (300, 400, 3), np.uint8)
    board = np.kron(np.indices((6, 8)).sum(0) % 2, np.full((50, 50), 255)).astype(np.uint8)
    pictures = [noise, cv2.cvtColor(board, cv2.COLOR_GRAY2BGR), np.full_like(noise, (40, 160, 60))]
    assert max(score for _, score in map(Classifier(), pictures)) < 0.5


def test_real_photos_are_classified(shared_data):
    classifier, classes = Classifier(), list_class_folders(shared_data / "trashnet/val")
    hits = [classifier(read_picture(path))[0] == label for label, paths in classes.items() for path in paths]
    assert np.mean(hits) > 0.84


def test_the_expert_names_the_items_of_a_still(dino, frame, frame_truth):
    found = dino(frame)
    assert [found.labels[index] for index in iou(frame_truth[0], found.xyxy).argmax(1)] == frame_truth[1]
    assert not np.allclose(
        np.sort(found.scores)[-1], np.sort(dino(frame, expert=False).scores)[-1], atol=1e-6
    )


def test_on_a_belt_the_expert_sees_each_item_once_or_twice(dino, frame, frame_truth, monkeypatch):
    logits, views = dino.classifier.logits, []

    def counted(part, picture, xyxy, *rest):
        views[-1] += len(xyxy) * (part == "expert")
        return logits(part, picture, xyxy, *rest)

    monkeypatch.setattr(dino.classifier, "logits", counted)
    perception = Perception(dino)
    for number in range(90):
        views.append(0)
        seen = perception.see(number / 30, frame)
    assert sorted(each.label for each in seen) == sorted(frame_truth[1])
    assert max(views) == 1
    assert len(seen) <= sum(views) <= 2 * len(seen)
