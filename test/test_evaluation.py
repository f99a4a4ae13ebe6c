import json
import shutil
import subprocess
import sys

import cv2
import numpy as np
import pytest
from conftest import DATA

from wastesort_ros.cli import main
from wastesort_ros.training.evaluation.finding import BoxScorer
from wastesort_ros.training.evaluation.naming import calibration_error, naming_figures
from wastesort_ros.vision.boxes import Detections


def test_naming_figures_match_a_worked_example():
    probabilities = np.array([[0.8, 0.1, 0.1], [0.3, 0.6, 0.1], [0.1, 0.8, 0.1], [0.2, 0.1, 0.7]])
    figures = naming_figures(np.array([0, 0, 1, 2]), probabilities, "abc")
    assert (figures["accuracy"], figures["confusion"]) == (0.75, [[1, 1, 0], [0, 1, 0], [0, 0, 1]])
    assert figures["mean"]["one_versus_rest_accuracy"] == pytest.approx(10 / 12)
    assert [figures["classes"]["a"][key] for key in ("precision", "recall", "auc")] == [1, 0.5, 1]


def test_calibration_error_is_the_gap_between_score_and_hit_rate():
    hits = np.arange(10) < 7
    assert calibration_error(np.full(10, 0.7), hits) == pytest.approx(0)
    assert calibration_error(np.full(10, 1.0), hits) == pytest.approx(0.3)


def test_a_box_is_right_only_in_the_right_place_with_the_right_label():
    boxes, scorer = np.array([[0.0, 0, 50, 50], [100, 0, 150, 50], [200, 0, 250, 50]]), BoxScorer("abc")
    found = Detections(
        boxes + np.array([[2], [2], [30]]), np.array([0.9, 0.8, 0.7]), np.eye(3)[[0, 2, 1]], "abc"
    )
    assert scorer.add(found, boxes, np.array([0, 1, 1])).tolist() == [True, False, False]
    assert scorer.add(found[np.zeros(3, bool)], boxes[:0], np.zeros(0, int)).tolist() == []
    assert scorer.figures()[0]["map50"] == pytest.approx(0.5, abs=0.01)


def test_eval_writes_a_page_and_warns_of_a_near_copy(tmp_path, frame, capsys):
    data, out = tmp_path / "<b>set", tmp_path / "out"
    for split in ("train", "test"):
        (data / split).mkdir(parents=True)
        shutil.copy(DATA / "simulated.txt", data / split / "a.txt")
    cv2.imwrite(str(data / "test/a.png"), frame)
    cv2.imwrite(str(data / "train/a.jpg"), cv2.resize(frame, (400, 300))[:, ::-1] // 2)
    (data / "classes.txt").write_text("cardboard\njar\nmetal\npaper\nplastic\ntrash\n")

    assert main(["eval", "--data", str(data), "--out", str(out)]) == 2
    assert "does not know jar" in capsys.readouterr().err
    assert main(["eval", "--data", str(data), "--out", str(out), "--rename", "Jar=glass"]) == 0
    assert "test/a.png and train/a.jpg" in capsys.readouterr().err
    figures, page = json.loads((out / "metrics.json").read_text()), (out / "report.html").read_text()
    assert (figures["split"], figures["naming"]["accuracy"]) == ("test", 1)
    assert figures["finding"]["map50"] > 0.95
    for plot in (
        "Confusion matrix",
        "Naming: ROC",
        "Finding: precision",
        "classifier: accuracy",
        "detector: loss",
    ):
        assert plot in page
    assert "&lt;b&gt;set" in page
    assert "<b>set" not in page


def test_photos_are_scored_without_torch_and_a_damaged_one_is_named(tmp_path, frame):
    (folder := tmp_path / "set/glass").mkdir(parents=True)
    cv2.imwrite(str(folder / "a.png"), frame)
    (folder / "b.png").write_bytes(b"")
    script = (
        "import sys; from wastesort_ros.cli import main; print(main(sys.argv[1:]), 'torch' in sys.modules)"
    )
    command = [sys.executable, "-c", script, "eval", "--data", folder.parent, "--out", tmp_path / "out"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.endswith("\n2 False\n")
    assert "1 pictures" in done.stdout and "b.png is not a picture" in done.stderr
