"""A running perception node takes up another model."""

import hashlib
import itertools
import shutil

import yaml
from diagnostic_msgs.msg import DiagnosticArray
from rclpy.parameter import Parameter
from rclpy.parameter_client import AsyncParameterClient
from sensor_msgs.msg import Image
from vision_msgs.msg import Detection2DArray

from wastesort_ros import shipped
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.wiring import topics


def copy_of_the_model(folder, change):
    shutil.copytree(shipped.find("model", "effdl-fast"), folder)
    card = yaml.safe_load((folder / "model.yaml").read_text())
    change(card, folder)
    (folder / "model.yaml").write_text(yaml.safe_dump(card))
    return str(folder)


def rename_the_classes(card, _):
    card["labels"] = [f"new {label}" for label in card["labels"]]


def spoil_the_network(card, folder):
    (folder / "detector.xml").write_bytes(b"<net>")
    card["sha256"]["detector.xml"] = hashlib.sha256(b"<net>").hexdigest()


def test_tracks_outlive_a_switch_and_a_bad_model_changes_nothing(
    start_node, node, spin_until, frame, tmp_path
):
    start_node("perception")
    frames, reports, stamps = [], [], itertools.count(100)
    node.create_subscription(Detection2DArray, topics.DETECTIONS, frames.append, 10)
    node.create_subscription(
        DiagnosticArray, topics.DIAGNOSTICS, lambda each: reports.extend(each.status), 10
    )
    camera, client = node.create_publisher(Image, topics.COLOUR, 1), AsyncParameterClient(node, "perception")

    def until(condition):
        header = lambda: conversions.header(next(stamps) / 10, "camera")  # noqa: E731
        spin_until(condition, lambda: camera.publish(conversions.image_message(frame, header())), 0.1)

    def ask(call):
        until(call.done)
        return call.result()

    def switch(model):
        return ask(client.set_parameters([Parameter("model", value=model)])).results[0]

    def labels():
        return {each.id: each.results[0].hypothesis.class_id for each in frames[-1].detections}

    until(lambda: len(frames) > 3 and client.services_are_ready())
    before = labels()
    refusal = switch(str(tmp_path / "nowhere"))
    assert not refusal.successful and "nowhere" in refusal.reason

    assert switch(copy_of_the_model(tmp_path / "spoilt", spoil_the_network)).successful
    until(lambda: reports and "did not load, so effdl-fast@" in reports[-1].message)
    assert ask(client.get_parameters(["model"])).values[0].string_value == "effdl-fast"
    assert labels() == before and len(before) > 2

    assert switch(copy_of_the_model(tmp_path / "renamed", rename_the_classes)).successful
    until(lambda: labels() != before)
    assert labels() == {track: f"new {label}" for track, label in before.items()}
    until(lambda: "has no class cardboard, glass, metal, paper, plastic, which a bin" in reports[-1].message)
    until(lambda: any(each.value.startswith("renamed@") for each in reports[-1].values))
