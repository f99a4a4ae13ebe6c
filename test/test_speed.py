"""What makes the commands fast changes no result, and `bench` measures what it says. Nothing is timed."""

import itertools
import subprocess
import threading
import zipfile

import av
import cv2
import numpy as np
import pytest

from wastesort_ros import Detector
from wastesort_ros.bench import costs, tables
from wastesort_ros.bench.inputs import VIDEO_RATE, Inputs, Load
from wastesort_ros.cli import main
from wastesort_ros.cli.bench import GROUPS
from wastesort_ros.errors import InputError
from wastesort_ros.vision import compiled
from wastesort_ros.vision.classifier import Classifier, softmax
from wastesort_ros.vision.crops import whole
from wastesort_ros.vision.pictures import list_pictures, read_picture
from wastesort_ros.vision.side_by_side import MAX_LANES, in_order
from wastesort_ros.vision.video import VideoReader


@pytest.fixture
def inputs(tmp_path):
    return Inputs(tmp_path, 0, None, None)


def test_results_keep_their_order_when_the_first_is_the_last_to_finish():
    second_is_done = threading.Event()

    def work(number):
        assert number or second_is_done.wait(30)
        second_is_done.set()
        return number

    assert list(in_order(work, range(50))) == list(range(50))


def test_an_endless_stream_is_read_only_a_little_ahead():
    source = itertools.count()
    assert list(itertools.islice(in_order(abs, source), 100)) == list(range(100))
    assert next(source) <= 101 + 2 * MAX_LANES


def test_the_results_before_a_failed_read_are_not_lost():
    def source():
        yield from range(3)
        raise InputError("cut short")

    results = []
    with pytest.raises(InputError, match="cut short"):
        results.extend(in_order(abs, source()))
    assert results == [0, 1, 2]


def test_threads_that_share_a_detector_get_what_each_would_alone(detector, inputs):
    frames = [picture for picture, _ in itertools.islice(inputs.frames(Load()), 0, 60, 3)]
    for together, alone in zip(in_order(detector, frames), map(detector, frames), strict=True):
        assert len(alone) and np.array_equal(together.xyxy, alone.xyxy)
        assert np.array_equal(together.probabilities, alone.probabilities)


def test_a_kept_network_gives_the_same_boxes_and_a_damaged_one_is_made_again(
    detector, frame, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    expected = detector(frame).probabilities
    Detector()
    damaged, sound = tmp_path.glob("wastesort_ros/compiled/*")
    content, untouched = bytearray(damaged.read_bytes()), sound.stat().st_mtime_ns
    content[len(content) // 2] ^= 0xFF
    damaged.write_bytes(content)
    for _ in range(2):
        assert np.array_equal(Detector()(frame).probabilities, expected)
    assert zipfile.ZipFile(damaged).testzip() is None and sound.stat().st_mtime_ns == untouched


def test_a_cache_that_cannot_be_written_only_costs_time(detector, frame, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert Detector()(frame).labels == detector(frame).labels


def test_only_the_newest_networks_are_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(compiled, "KEPT", 1)
    Classifier().load(photo=True)
    (first,) = tmp_path.glob("wastesort_ros/compiled/*")
    Classifier().load(photo=False)
    assert [path == first for path in first.parent.iterdir()] == [False]


def test_two_sure_poses_name_a_photo_as_all_eight_do(shared_data):
    classifier, spared = Classifier(), 0
    for path in (paths := list_pictures(shared_data / "trashnet/val")[::6]):
        picture = read_picture(path)
        eight = softmax(classifier.logits("classifier", picture, whole(picture)[None], range(8), photo=True))
        few = softmax(classifier.photo_logits("classifier", picture))
        assert few.argmax() == eight.argmax()
        spared += not np.allclose(few, eight)
    assert len(paths) / 2 < spared < len(paths)


def test_drawing_on_a_frame_leaves_the_next_alone(tmp_path):
    with av.open(path := tmp_path / "screen.flv", "w") as file:  # its frames are BGR, and build on each other
        stream = file.add_stream("flashsv", 5, width=64, height=64, pix_fmt="bgr24")
        for _ in range(4):
            file.mux(stream.encode(av.VideoFrame.from_ndarray(np.full((64, 64, 3), 50, np.uint8), "bgr24")))
    brightest = []
    for _, picture in VideoReader(path):
        brightest.append(picture.max())
        picture[:] = 255
    assert brightest == [50] * 4


def test_the_benchmarks_inputs_are_as_large_as_they_say(inputs):
    assert len(list_pictures(folder := inputs.frame_folder(130, Load((320, 240))))) == 130
    assert read_picture(folder / "129.jpg").shape == (240, 320, 3)
    times = [time for time, _ in VideoReader(inputs.video(20))]
    assert np.allclose(times, np.arange(20 * VIDEO_RATE) / VIDEO_RATE)
    assert len({path.read_bytes() for path in list_pictures(inputs.data_set(70))}) == 70


@pytest.mark.parametrize("items", [0, 10, 100])
def test_a_painted_belt_shows_that_many_items(inputs, items):
    _, heights = next(inputs.frames(Load(items=items)))
    assert cv2.connectedComponents(np.uint8(heights > 0))[0] - 1 == pytest.approx(items, rel=0.25)


def test_a_commands_memory_is_its_own_and_its_childrens(tmp_path, monkeypatch):
    (tmp_path / "hungry.py").write_text(
        "import os, time\nchild = os.fork()\nheld = b'x' * 100_000_000\ntime.sleep(1)\nchild and os.wait()"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(costs, "QUICK", 0)
    assert 200 < costs.of_command(module="hungry").megabytes < 260


def test_a_command_that_fails_gives_its_cause_and_no_time():
    with pytest.raises(InputError, match=r"status 2: nowhere\.jpg does not exist"):
        costs.of_command("classify", "nowhere.jpg")


def test_a_crash_is_not_taken_for_a_failed_run(tmp_path, monkeypatch):
    (tmp_path / "crashing.py").write_text("raise KeyError('gone')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(InputError, match="KeyError"):
        costs.of_command("sim", module="crashing", good=(0, 1))


def test_a_table_gives_each_peers_time_as_a_multiple():
    rows = [costs.Row("detect", "few", costs.Cost(0.5, 300), {"peer": costs.Cost(1.5, 900)})]
    table = tables.cost_table("", [*rows, costs.Row("detect", "many", costs.Cost(120, 300))])
    assert [list(column.cells) for column in table.columns[2:]] == [
        ["500 ms", "120 s"],
        ["300 MB", "300 MB"],
        ["1.5 s, 900 MB (x3.0)", ""],
    ]


def test_bench_runs_the_groups_that_are_named(capsys):
    assert main(["bench", "start"]) == 0
    assert "| sim --list" in capsys.readouterr().out
    assert main(["bench", "detcet"]) == 2
    assert ", ".join(GROUPS) in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize("group", GROUPS)
def test_each_group_of_bench_gives_a_table(group, command):
    finished = subprocess.run([*command, "bench", group], capture_output=True, text=True)
    assert finished.returncode == 0 and finished.stdout.count("|\n") > 2, finished.stderr
