import subprocess
import sys
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from PIL import Image

from wastesort_ros.errors import InputError
from wastesort_ros.vision import encodings
from wastesort_ros.vision.boxes import iou
from wastesort_ros.vision.pictures import list_pictures, read_picture


@pytest.mark.parametrize("shape", [(480, 640, 3), (1, 1, 3), (3, 2000, 3)])
def test_an_empty_belt_has_no_items(detector, shape):
    found = detector(np.full(shape, 35, np.uint8))
    assert (len(found), found.labels, found.xyxy.shape) == (0, [], (0, 4))


@pytest.mark.parametrize("scale", [0.5, 1, 4])
@pytest.mark.parametrize("portrait", [False, True])
def test_items_are_found_and_named_at_any_size(detector, frame, frame_truth, scale, portrait):
    (boxes, labels), picture = frame_truth, cv2.resize(frame, None, fx=scale, fy=scale)
    found = detector(cv2.transpose(picture) if portrait else picture)
    overlap = iou(boxes[:, [1, 0, 3, 2]] if portrait else boxes, found.xyxy / scale)
    assert len(found) == len(boxes)
    assert overlap.max(1).min() > 0.75
    assert [found.labels[index] for index in overlap.argmax(1)] == labels


@pytest.mark.parametrize(
    "picture", [None, np.zeros((4, 4)), np.zeros((4, 4, 3)), np.zeros((0, 4, 3), np.uint8)]
)
def test_what_is_not_a_picture_is_refused(detector, picture):
    with pytest.raises(InputError, match="uint8 BGR"):
        detector(picture)


def test_running_a_model_loads_neither_torch_nor_telemetry():
    program = "import sys, wastesort_ros as w; w.Detector(); print(*(k for k, v in sys.modules.items() if v))"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "openvino" in loaded
    assert not {"torch", "ultralytics", "openvino_telemetry", "rclpy"} & set(loaded)


def turned_by_exif(picture, path):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture.rotate(90, expand=True).save(path, "JPEG", exif=exif, quality=98)


@pytest.mark.parametrize(
    "save",
    [
        turned_by_exif,
        lambda picture, path: picture.save(path, "PNG"),
        lambda picture, path: picture.convert("CMYK").save(path, "JPEG", quality=98),
        lambda picture, path: picture.convert("RGBA").save(path, "PNG"),
        lambda picture, path: picture.quantize().save(path, "PNG"),
        lambda picture, path: cv2.imencode(".png", np.uint16(picture)[..., ::-1] * 257)[1].tofile(path),
    ],
    ids=["exif", "png named jpg", "cmyk", "alpha", "palette", "16-bit"],
)
def test_pictures_are_read_as_they_look(tmp_path, frame, save):
    save(Image.fromarray(frame[..., ::-1]), path := tmp_path / "déchets 1.JPG")
    assert list_pictures(tmp_path) == [path]
    assert np.abs(read_picture(path).astype(int) - frame).mean() < 3


def test_frames_are_listed_in_number_order_without_hidden_files(tmp_path):
    for name in ("f10.png", "f2.png", "._f2.png", ".DS_Store"):
        (tmp_path / name).touch()
    assert [path.name for path in list_pictures(tmp_path)] == ["f2.png", "f10.png"]


def raw(pixels, encoding, padding=0):
    rows = np.pad(np.frombuffer(pixels.tobytes(), np.uint8).reshape(len(pixels), -1), ((0, 0), (0, padding)))
    height, width = pixels.shape[:2]
    big = pixels.dtype.byteorder == ">"
    return SimpleNamespace(
        encoding=encoding,
        height=height,
        width=width,
        step=rows.shape[1],
        is_bigendian=big,
        data=rows.tobytes(),
    )


def mosaic(bgr):
    rggb = bgr[..., 1].copy()
    rggb[::2, ::2], rggb[1::2, 1::2] = bgr[::2, ::2, 2], bgr[1::2, 1::2, 0]
    return rggb


@pytest.mark.parametrize("padding", [0, 6])
@pytest.mark.parametrize(
    ("encoding", "encode"),
    [
        ("bgr8", lambda bgr: bgr),
        ("rgb8", lambda bgr: bgr[..., ::-1]),
        ("rgba8", lambda bgr: cv2.cvtColor(bgr, cv2.COLOR_BGR2RGBA)),
        ("bgr16", lambda bgr: (np.uint16(bgr) << 8).astype(">u2")),
        ("yuv422_yuy2", lambda bgr: cv2.cvtColor(bgr, cv2.COLOR_BGR2YUV_YUY2)),
        ("yuv422", lambda bgr: cv2.cvtColor(bgr, cv2.COLOR_BGR2YUV_UYVY)),
        ("bayer_rggb8", mosaic),
    ],
)
def test_every_colour_encoding_gives_the_same_picture(encoding, encode, padding):
    bgr = np.full((8, 12, 3), (200, 120, 30), np.uint8)
    assert np.abs(encodings.to_bgr(raw(encode(bgr), encoding, padding)).astype(int) - bgr).max() <= 3


def test_depth_is_in_metres_whatever_its_encoding():
    for pixels, encoding in (
        (np.full((2, 3), 800, np.uint16), "16UC1"),
        (np.full((2, 3), 0.8, np.float32), "32FC1"),
    ):
        assert np.allclose(encodings.to_metres(raw(pixels, encoding)), 0.8)


def test_an_unknown_encoding_is_named():
    with pytest.raises(InputError, match="'nv99'"):
        encodings.to_bgr(raw(np.zeros((2, 2), np.uint8), "nv99"))
