import cv2
import numpy as np
import pytest
import yaml

from wastesort_ros import Detector
from wastesort_ros.cli import main
from wastesort_ros.errors import InputError
from wastesort_ros.training.datasets import read_yolo_labels
from wastesort_ros.training.loop import step_reached
from wastesort_ros.training.recipe import load_recipe
from wastesort_ros.training.unboxed import bright_things
from wastesort_ros.vision.detector import Classifier


@pytest.mark.parametrize(
    ("text", "boxes"),
    [
        ("", []),
        ("1 0.5 0.5 0.2 0.4\n", [[0.4, 0.3, 0.6, 0.7]]),
        ("\ufeff1 0.5 0.5 0.2 0.4\r\n\r\n", [[0.4, 0.3, 0.6, 0.7]]),
        ("1 0.5 0.5 1.03 0.4", [[0, 0.3, 1, 0.7]]),
        ("1 0.4 0.3 0.6 0.3 0.5 0.7", [[0.4, 0.3, 0.6, 0.7]]),
    ],
)
def test_yolo_labels_are_read_as_meant(tmp_path, text, boxes):
    (path := tmp_path / "a.txt").write_bytes(text.encode())
    found, labels = read_yolo_labels(path, ["a", "b"])
    assert np.allclose(found, np.reshape(boxes, (-1, 4)))
    assert labels == ["b"] * len(boxes)


@pytest.mark.parametrize(
    ("row", "cause"), [("0 320 240 50 50", "pixels"), ("2 .5 .5 .1 .1", "class 2"), ("can", "expected")]
)
def test_a_bad_label_names_its_file_and_line(tmp_path, row, cause):
    (path := tmp_path / "a.txt").write_text(f"0 .5 .5 .1 .1\n{row}\n")
    with pytest.raises(InputError, match=f"a.txt:2: .*{cause}"):
        read_yolo_labels(path, ["a", "b"])


def test_only_bright_things_without_a_box_get_one():
    picture = np.full((480, 640, 3), 20, np.uint8)
    picture[96:240, 64:192] = picture[96:240, 384:512] = 220
    assert np.allclose(
        bright_things(picture, np.array([[0.1, 0.2, 0.3, 0.5]])), [[0.6, 0.2, 0.8, 0.5]], atol=0.02
    )


def test_the_shipped_recipe_leaves_the_test_splits_alone():
    for source in load_recipe("effdl-fast").sources:
        if source.name != "gc3":  # all of that set is for training; nothing is scored on it
            assert not any("test" in folder for folder in source.train + source.val)


def test_training_resumes_and_exports_a_model_that_has_learnt(tmp_path):
    colours = {"blue": (220, 40, 40), "red": (40, 40, 220)}

    def photo(label, size):
        return cv2.circle(np.full((96, 96, 3), 200, np.uint8), (48, 48), size, colours[label], -1)

    for label in colours:
        (folder := tmp_path / "photos" / label.title()).mkdir(parents=True)
        for size in range(30, 46, 2):
            cv2.imwrite(str(folder / f"{size}.png"), photo(label, size))
    schedule = {"width": 0.06, "size": 32, "batch": 8, "learning_rate": 0.01, "weight_decay": 0}
    source = {"name": "discs", "credit": "drawn", "train": ["photos"], "val": ["photos"], "distil": False}
    folders = [
        str(tmp_path / "recipe.yaml"),
        "--data",
        str(tmp_path),
        "--checkpoints",
        str(tmp_path / "state"),
    ]
    for steps in (2, 70):
        recipe = {
            "labels": list(colours),
            "teacher": "none",
            "detector_input": [64, 64],
            "detector": {**schedule, "size": 64, "steps": 2},
            "classifier": {**schedule, "steps": steps},
            "sources": [{**source, "detector_share": 1, "classifier_share": 1}],
        }
        (tmp_path / "recipe.yaml").write_text(yaml.safe_dump(recipe))
        assert main(["train", *folders]) == 0
        assert step_reached(tmp_path / "state/classifier.safetensors") == steps

    assert main(["export", *folders, "--out", str(tmp_path / "model")]) == 0
    classifier = Classifier(tmp_path / "model")
    assert [classifier(photo(label, 37))[0] for label in colours] == list(colours)
    assert Detector(tmp_path / "model").classes == list(colours)
