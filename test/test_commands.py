import json
import re
from contextlib import closing

import cv2
import numpy as np
import pytest
from rosbags.rosbag2 import Writer
from rosbags.typesys import Stores, get_typestore

from wastesort_ros import shipped
from wastesort_ros.cli import main
from wastesort_ros.vision.recordings import read_recording
from wastesort_ros.vision.video import VideoReader, VideoWriter


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def passing(frame, step=64):
    """Return frames in which the picture's items cross the view from left to right."""
    belt = np.hstack([bare := np.broadcast_to(frame[:, :1], frame.shape), frame, bare])
    return [np.ascontiguousarray(belt[:, start : start + 640]) for start in range(1280, 0, -step)]


def write_video(path, pictures):
    with closing(VideoWriter(path, 5)) as writer:
        for picture in pictures:
            writer.write(picture)
    return path


def write_folder(path, pictures):
    path.mkdir()
    for number, picture in enumerate(pictures):
        cv2.imwrite(str(path / f"frame {number}.png"), picture)
    return path


def write_bag(path, pictures):
    store = get_typestore(Stores.ROS2_JAZZY)
    kind, types = "sensor_msgs/msg/Image", store.types
    with Writer(path, version=9) as bag:
        connection = bag.add_connection("/cam/image_raw", kind, typestore=store)
        bag.add_connection("/cam/depth/image_raw", kind, typestore=store)
        for number, picture in enumerate(pictures):
            header = types["std_msgs/msg/Header"](types["builtin_interfaces/msg/Time"](number, 0), "cam")
            message = types[kind](header, 480, 640, "rgb8", 0, 1920, picture[..., ::-1].ravel())
            bag.write(connection, number * 200_000_000, store.serialize_cdr(message, kind))
    return path


def test_detect_reads_pictures_folders_and_videos_and_skips_a_damaged_file(
    tmp_path, frame, frame_truth, capsys
):
    folder = write_folder(tmp_path / "in", [frame])
    twin = write_folder(tmp_path / "twin", [frame]) / "frame 0.png"
    write_video(folder / "clip.mp4", [frame] * 2)
    out = tmp_path / "out"
    (folder / "broken.jpg").write_bytes(b"")
    assert main(["detect", str(folder), str(twin), "--out", str(out)]) == 2
    assert "broken.jpg is not a picture" in capsys.readouterr().err
    results = lines((out / "detections.jsonl").read_text())
    assert [each["image"] for each in results] == [
        *(f"{folder}/{name}" for name in ("clip.mp4#0", "clip.mp4#1", "frame 0.png")),
        str(twin),
    ]
    assert all(
        sorted(box["label"] for box in each["detections"]) == sorted(frame_truth[1]) for each in results
    )
    assert {path.name for path in out.iterdir()} == {
        "detections.jsonl",
        "clip.mp4",
        "frame 0.jpg",
        "frame 0-2.jpg",
    }
    assert len(list(VideoReader(out / "clip.mp4"))) == 2


@pytest.mark.parametrize("source", ["", "day1", "day2"])
def test_detect_never_writes_over_a_photo(tmp_path, frame, capsys, source):
    for day in ("day1", "day2"):
        (tmp_path / day).mkdir()
        cv2.imwrite(str(path := tmp_path / day / "a.jpg"), frame)
    before = path.read_bytes()
    assert main(["detect", str(tmp_path / source), "--out", str(path.parent)]) == 2
    assert path.read_bytes() == before and "overwritten" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["clip.mp4", "clip.mkv"])
def test_a_video_cut_short_gives_its_frames_and_then_says_so(tmp_path, frame, name):
    path = write_video(tmp_path / name, passing(frame, 16))
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    *frames, problem = read_recording(path)
    assert len(frames) > 10 and "damaged after frame" in str(problem)


def test_classify_prints_one_line_for_each_picture(tmp_path, frame, frame_truth, capsys):
    boxes, labels = frame_truth
    folder = write_folder(
        tmp_path / "in",
        [frame[top - 6 : bottom + 6, left - 6 : right + 6] for left, top, right, bottom in boxes.astype(int)],
    )
    assert main(["classify", str(folder), "--json"]) == 0
    results = lines(capsys.readouterr().out)
    assert [each["label"] for each in results] == labels
    assert all(set(each) == {"image", "label", "score"} for each in results)


@pytest.mark.parametrize(
    ("write", "name", "backward"),
    [(write_folder, "frames", False), (write_video, "clip.mp4", True), (write_bag, "bag", False)],
)
def test_replay_gives_each_wanted_item_one_target_on_it(
    wastesort, tmp_path, frame, frame_truth, write, name, backward
):
    order = slice(None, None, -1 if backward else 1)
    finished = wastesort("replay", write(tmp_path / name, passing(frame)[order]), "--out", tmp_path / "out")
    assert finished.returncode == 0, finished.stderr
    boxes, labels = frame_truth
    hit = []
    for target in lines((tmp_path / "out/targets.jsonl").read_text()):
        number = int(target["image"].removesuffix(".png").replace("#", " ").split()[-1])
        point = np.add(target["pixel"], [range(1280, 0, -64)[order][number] - 640, 0])
        hit += [
            box
            for box in np.flatnonzero(((boxes[:, :2] < point) & (point < boxes[:, 2:])).all(1))
            if labels[box] == target["label"]
        ][:1]
    assert sorted(hit) == [box for box, label in enumerate(labels) if label != "trash"]


def test_replay_of_a_real_belt(wastesort, shared_data, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(shipped.root() / "benchmarks")
    from replay_score import score

    assert wastesort("replay", shared_data / "belt/val/images", "--out", tmp_path).returncode == 0
    result = score(lines((tmp_path / "targets.jsonl").read_text()), shared_data / "belt/val")
    assert result["in a box of their material"] >= 0.7 and result["with exactly one target"] >= 0.6


def test_scenarios_are_listed(capsys):
    assert main(["sim", "--list"]) == 0
    assert "demo" in capsys.readouterr().out.splitlines()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sim demmo", "one of clutter, demo"),
        ("sim demo --set belt_sped=1", "belt_speed"),
        ("sim demo --set belt_speed=fast", "belt_speed: Input should be a valid number"),
        ("sim demo --set seconds=1e9", "seconds: .*3600"),
        ("sim demo --set planner.min_scor=1", "planner.min_scor: unknown key"),
        ("sim demo --set arms.0.bins.0.centre=[0,0]", "overlaps the belt"),
        ("sim demo --set arms.0.bins.0.centre=[3,3]", "out of the arm's reach"),
        ("sim demo --set feed.wood=5", "'wood' is not one of"),
        ("sim demo --set feed.glass=1e6", "feed"),
        ("sim demo --seed -1", "seed"),
        ("sim demo --photos missing", "folder of pictures for each class"),
        ("sim demo --model nope", "one of .*effdl-dino, effdl-fast"),
        ("detect missing.jpg --out out", "does not exist"),
        ("detect . --out out", "holds no pictures"),
        ("replay missing --out out", "does not exist"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    assert main(arguments.split()) == 2
    assert re.search(cause, capsys.readouterr().err)
