"""The perception and planner nodes as another program meets them, over DDS."""

import itertools
import time

import cv2
import numpy as np
import pytest
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from vision_msgs.msg import Detection2DArray, Detection3DArray

from wastesort_ros import bringup, processes, topics
from wastesort_ros.belt.camera import Mount, Pinhole, nominal_matrix
from wastesort_ros.nodes import conversions, detections
from wastesort_ros.nodes.base import CellNode

STAMPS = itertools.count(100)


@pytest.fixture(scope="module")
def running(ros_environment, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nodes")
    with processes.running(
        bringup.sorting_nodes("scara", "effdl-fast", False), ros_environment, folder, folder
    ) as nodes:
        yield nodes
        processes.check_alive(nodes)


@pytest.fixture
def camera(running, node, cell):
    """Return a function that publishes one frame, and the lists that the answers collect in."""
    answers = {
        topic: []
        for topic in (topics.DETECTIONS, topics.DETECTIONS_3D, topics.GRASP_TARGETS, topics.ANNOTATED)
    }
    for topic, kind in zip(
        answers, (Detection2DArray, Detection3DArray, Detection3DArray, Image), strict=True
    ):
        node.create_subscription(kind, topic, answers[topic].append, 10)
    kinds = {
        topics.CAMERA_INFO: CameraInfo,
        topics.DEPTH: Image,
        topics.COLOUR: Image,
        topics.COMPRESSED: CompressedImage,
    }
    publishers = {
        topic: node.create_publisher(kind, topic, qos_profile_sensor_data) for topic, kind in kinds.items()
    }

    def publish(picture, depth=None, matrix=None):
        header = conversions.header(next(STAMPS) / 4, cell.camera.frame)
        matrix = nominal_matrix(cell.camera, 640, 480) if matrix is None else matrix
        publishers[topics.CAMERA_INFO].publish(conversions.camera_info(matrix, (640, 480), header))
        if depth is not None:
            publishers[topics.DEPTH].publish(conversions.image_message(depth, header))
        if isinstance(picture, bytes):
            publishers[topics.COMPRESSED].publish(CompressedImage(header=header, format="jpeg", data=picture))
        else:
            publishers[topics.COLOUR].publish(conversions.image_message(picture, header))

    for _ in range(40):
        next(STAMPS)
    return publish, answers


@pytest.mark.parametrize("compressed", [False, True])
def test_a_frame_becomes_boxes_poses_and_grasp_targets(
    camera, spin_until, cell, frame, frame_truth, compressed
):
    (publish, answers), (boxes, labels) = camera, frame_truth
    wanted = sorted(label for label in labels if label in cell.materials)
    picture = cv2.imencode(".jpg", frame)[1].tobytes() if compressed else frame
    spin_until(lambda: min(map(len, answers.values())) > 2, lambda: publish(picture))

    assert sorted(
        each.results[0].hypothesis.class_id for each in answers[topics.DETECTIONS][-1].detections
    ) == sorted(labels)
    for topic in (topics.DETECTIONS, topics.DETECTIONS_3D, topics.ANNOTATED):
        assert answers[topic][-1].header.frame_id == cell.camera.frame
        assert conversions.seconds(answers[topic][-1].header.stamp) * 4 % 1 == 0
    targets = [detections.sighting(each, None) for each in answers[topics.GRASP_TARGETS][-1].detections]
    assert sorted(each.label for each in targets) == wanted
    pinhole = Pinhole(Mount.of(cell.camera), nominal_matrix(cell.camera, 640, 480))
    for target in targets:
        pixel = pinhole.project(target.footprint.grasp)
        assert target.label in np.array(labels)[((boxes[:, :2] < pixel) & (pixel < boxes[:, 2:])).all(1)]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"matrix": np.zeros((3, 3))}, "camera matrix"),
        ({"depth": np.ones((240, 320), np.uint16)}, "depth is 320x240"),
    ],
)
def test_bad_geometry_is_named_and_gives_no_poses(running, camera, spin_until, frame, fault, cause):
    publish, answers = camera
    spin_until(lambda: cause in running["perception"].log.read_text(), lambda: publish(frame, **fault))
    since = next(STAMPS) / 4
    spin_until(
        lambda: (
            sum(conversions.seconds(each.header.stamp) > since for each in answers[topics.DETECTIONS]) > 2
        ),
        lambda: publish(frame, **fault),
    )
    assert not any(conversions.seconds(each.header.stamp) > since for each in answers[topics.DETECTIONS_3D])


def test_a_broken_frame_is_skipped_and_the_next_is_used(running, camera, spin_until, frame):
    publish, answers = camera
    spin_until(lambda: "damaged" in running["perception"].log.read_text(), lambda: publish(b"\xff\xd8\xff"))
    spin_until(lambda: answers[topics.DETECTIONS], lambda: publish(frame))
    assert answers[topics.DETECTIONS][-1].detections


def test_on_a_simulated_clock_a_result_waits_for_the_processor_time_it_took():
    import rclpy
    from rclpy.time import Time

    rclpy.init(args=["--ros-args", "-p", "use_sim_time:=true", "-r", "/clock:=/no_clock"])
    worker, results = CellNode("worker"), []
    deliver, began = worker.start_work(), time.process_time()
    while time.process_time() < began + 0.2:
        pass
    deliver(lambda: results.append(worker.now()))
    for seconds in (0.1, 0.19, 2.0):
        worker.get_clock().set_ros_time_override(Time(seconds=seconds))
        rclpy.spin_once(worker, timeout_sec=0.05)
    worker.destroy_node()
    rclpy.shutdown()
    assert results == [2.0]
