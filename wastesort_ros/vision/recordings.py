"""Read a recording, frame by frame: a folder of pictures, a video or a rosbag2."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.vision import encodings, video
from wastesort_ros.vision.pictures import list_pictures, read_picture

FOLDER_RATE = 10.0  # frames a second; pictures carry no times
BAG_SUFFIXES = {".mcap", ".db3"}
IMAGE_TYPES = {"sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"}


@dataclass(frozen=True)
class RecordedFrame:
    name: str  # the picture's path, or PATH#N for frame N of a video or bag, from 0
    time: float  # s
    picture: np.ndarray


def read_recording(source: Path, topic: str | None = None) -> Iterator[RecordedFrame | InputError]:
    """Yield the frames in order, and an error in place of each one that cannot be read."""
    if not source.exists():
        raise InputError(f"{source} does not exist")
    if source.suffix.lower() in BAG_SUFFIXES or (source / "metadata.yaml").is_file():
        yield from _read_bag(source, topic)
    elif source.is_dir():
        if not (paths := list_pictures(source)):
            raise InputError(f"{source} holds no pictures")
        for number, path in enumerate(paths):
            try:
                yield RecordedFrame(str(path), number / FOLDER_RATE, read_picture(path))
            except InputError as problem:
                yield problem
    elif source.suffix.lower() in video.SUFFIXES:
        try:
            for number, (time, picture) in enumerate(video.VideoReader(source)):
                yield RecordedFrame(f"{source}#{number}", time, picture)
        except InputError as problem:
            yield problem
    else:
        raise InputError(f"{source} is not a folder of frames, a video or a rosbag2")


def _colour_topic(names: list[str], chosen: str | None, source: Path) -> str:
    if chosen:
        matches = [name for name in names if name.strip("/") == chosen.strip("/")]
    else:
        others = ("depth", "infra", "detections")
        matches = [name for name in names if not any(word in name.lower() for word in others)]
        matches = [name for name in matches if name.removesuffix("/compressed") not in set(matches) - {name}]
    if len(matches) != 1:
        raise InputError(
            f"{source}: name the colour topic with --topic; its image topics are {', '.join(names) or 'none'}"
        )
    return matches[0]


def _read_bag(source: Path, topic: str | None) -> Iterator[RecordedFrame | InputError]:
    from rosbags.highlevel import AnyReader, AnyReaderError
    from rosbags.rosbag2 import ReaderError
    from rosbags.typesys import Stores, get_typestore

    try:
        with AnyReader([source], default_typestore=get_typestore(Stores.ROS2_JAZZY)) as bag:
            images = [each for each in bag.connections if each.msgtype in IMAGE_TYPES]
            topic = _colour_topic(sorted({each.topic for each in images}), topic, source)
            for number, (connection, time, data) in enumerate(
                bag.messages([each for each in images if each.topic == topic])
            ):
                name, message = f"{source}#{number}", bag.deserialize(data, connection.msgtype)
                try:
                    yield RecordedFrame(name, time / 1e9, encodings.message_to_bgr(message))
                except InputError as problem:
                    yield InputError(f"{name}: {problem}")
    except (AnyReaderError, ReaderError) as error:
        raise InputError(f"cannot read the bag {source}: {error}") from error
