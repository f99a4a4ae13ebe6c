import json
import tracemalloc

import cv2
import numpy as np
import pytest

from wastesort_ros.errors import InputError
from wastesort_ros.training.data.crop_set import cut_crops
from wastesort_ros.training.data.datasets import divide, read_folder
from wastesort_ros.training.data.shelf import Shelf
from wastesort_ros.training.data.unboxed import bright_things
from wastesort_ros.training.data.yolo import read_yolo_labels
from wastesort_ros.training.recipe import Source

PICTURE = cv2.imencode(".png", np.zeros((100, 200, 3), np.uint8))[1].tobytes()
ROW = "1 0.5 0.5 0.2 0.4\n"


def lay_out(folder, files):
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(PICTURE if content is None else content.encode())
    return folder


def coco(file_name, **changes):
    content = {
        "images": [{"id": 0, "file_name": file_name, "width": 200, "height": 100}],
        "categories": [{"id": 0, "name": "waste"}, {"id": 7, "name": "Metal", "supercategory": "waste"}],
        "annotations": [{"id": 1, "image_id": 0, "category_id": 7, "bbox": [80, 30, 40, 40], "iscrowd": 0}],
    }
    return json.dumps(content | changes)


EXPORTS = {
    "Roboflow YOLO": {
        "data.yaml": "train: ../train/images\nval: ../valid/images\nnames: ['Glass', 'Metal']",
        "README.roboflow.txt": "",
        **{"train/images/a.jpg": None, "train/labels/a.txt": ROW},
        **{"valid/images/a.jpg": None, "valid/labels/a.txt": ROW},
    },
    "ultralytics YOLO, with folders of any name": {
        "data.yaml": "\ufefftrain: images/monday\r\nval: [images/friday]\r\nnames: {0: glass, 1: metal}",
        **{"images/monday/a.jpg": None, "labels/monday/a.txt": ROW},
        **{"images/friday/b.jpg": None, "labels/friday/b.txt": ROW},
    },
    "CVAT YOLO": {
        **{"obj.names": "glass\r\nmetal\r\n", "train.txt": "data/obj_train_data/a.jpg"},
        **{"obj_train_data/a.jpg": None, "obj_train_data/a.txt": ROW},
        **{"obj_Validation_data/b.jpg": None, "obj_Validation_data/b.txt": ROW},
    },
    "Label Studio YOLO, with a list": {
        **{"classes.txt": "glass\nmetal\n", "notes.json": "{}", "val.txt": "images\\b.jpg\n"},
        **{"images/a.jpg": None, "labels/a.txt": ROW, "images/b.jpg": None, "labels/b.txt": ROW},
    },
    "Roboflow COCO": {
        **{"train/a.jpg": None, "train/_annotations.coco.json": coco("a.jpg")},
        **{"valid/a.jpg": None, "valid/_annotations.coco.json": "\ufeff" + coco("a.jpg")},
    },
    "CVAT COCO": {
        **{"images/Train/a.jpg": None, "annotations/instances_Train.json": coco("a.jpg")},
        **{"images/Validation/a.jpg": None, "annotations/instances_Validation.json": coco("a.jpg")},
    },
}


@pytest.mark.parametrize("export", EXPORTS)
def test_each_tools_export_is_read_as_meant(tmp_path, export):
    examples = read_folder(lay_out(tmp_path / "test", EXPORTS[export]))
    (train,), (val,) = divide(examples)
    assert (val.split, train.labels, val.labels) == ("val", ["metal"], ["metal"])
    assert train.path != val.path
    assert np.allclose([train.boxes, val.boxes], [0.4, 0.3, 0.6, 0.7])


@pytest.mark.parametrize("name", ["images/a.jpg", "images\\a.jpg", "../../label-studio/media/upload/1/a.jpg"])
def test_label_studios_coco_finds_its_pictures(tmp_path, name):
    (example,) = read_folder(lay_out(tmp_path, {"result.json": coco(name), "images/a.jpg": None}))
    assert (example.path, example.labels, example.split) == (tmp_path / "images/a.jpg", ["metal"], None)


def test_class_folders_are_read_whatever_their_spelling(tmp_path):
    names = ["set/train/Glass/a.JPG", "set/valid/glass/b.jpg", "set/test/GLASS /c.jpg", "set/train/.DS_Store"]
    examples = read_folder(lay_out(tmp_path, dict.fromkeys(names)), rename={"glass": "bottle"})
    assert {(e.split, *e.labels) for e in examples} == {
        (split, "bottle") for split in ("train", "val", "test")
    }
    assert [[each.path.name for each in part] for part in divide(examples)] == [["a.JPG"], ["b.jpg"]]


def test_a_picture_whose_file_or_labels_cannot_be_read_is_named_and_left_out(tmp_path, capsys):
    files = {
        "classes.txt": "glass\nmetal",
        "a.jpg": None,
        "b.jpg": "",
        "c.jpg": None,
        "a.txt": ROW,
        "b.txt": ROW,
    }
    (lay_out(tmp_path, files) / "c.txt").write_bytes(PICTURE)
    assert [each.path.name for each in read_folder(tmp_path)] == ["a.jpg"]
    errors = capsys.readouterr().err
    assert "b.jpg is not a picture" in errors and "c.txt is not UTF-8" in errors


def test_without_a_validation_split_some_of_each_class_is_held_out(tmp_path):
    files = dict.fromkeys(f"{label}/{number}.jpg" for label in ("can", "cup") for number in range(20))
    train, val = divide(read_folder(lay_out(tmp_path, files)))
    assert (len(train), [each.labels[0] for each in val]) == (34, ["can"] * 3 + ["cup"] * 3)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "holds pictures"),
        ({"train/a.jpg": None}, "has no labels"),
        ({"train/images/a.jpg": None}, "has no labels"),
        ({"images/a.jpg": None, "labels/a.txt": ROW}, "no class names"),
        ({"a.jpg": None, "x.json": coco("b.jpg")}, "x.json lists the picture b.jpg"),
        ({"a.jpg": None, "x.json": coco("a.jpg")[:-5]}, "x.json is not valid JSON"),
        ({"a.jpg": None, "x.json": coco("a.jpg", categories=[])}, "annotations.0 has an unknown"),
        ({"a.jpg": None, "x.json": coco("a.jpg", annotations=[{"image_id": 0}])}, "annotations.0.bbox"),
    ],
)
def test_a_bad_data_set_is_refused_with_the_cause(tmp_path, files, cause):
    with pytest.raises(InputError, match=cause):
        read_folder(lay_out(tmp_path, files))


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


def test_a_shelf_gives_back_copies_of_what_was_put_on_it():
    rng, shelf = np.random.default_rng(0), Shelf()
    pictures = [rng.integers(0, 256, (side, 70, 3), np.uint8)[:, ::-1] for side in (1, 200, 33)]
    for number, picture in enumerate(pictures):
        assert shelf.append(picture) == number
        shelf[0][:] = 0
    assert [each.tolist() for each in shelf] == [each.tolist() for each in pictures]


def test_crops_are_not_held_in_memory_and_a_limit_keeps_the_first(tmp_path):
    files = dict.fromkeys(f"{label}/{number}.png" for label in ("can", "cup") for number in range(20))
    examples, source = (
        read_folder(lay_out(tmp_path, files)),
        Source(name="", credit="", train=[], classifier_share=1),
    )
    tracemalloc.start()
    every = cut_crops(source, examples, ["can", "cup"])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < sum(each.nbytes for each in every.crops) / 4
    few = cut_crops(source, examples, ["can", "cup"], most=7)
    assert (len(few.crops), few.targets.tolist()) == (7, every.targets[:7].tolist())
