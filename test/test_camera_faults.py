"""What real cameras send, to the perception node over DDS."""

import array
import itertools

import cv2
import numpy as np
import pytest
import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import TransformStamped
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.qos import QoSProfile, qos_profile_sensor_data
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection2DArray, Detection3DArray

from wastesort_ros.belt.camera import Mount, nominal_matrix
from wastesort_ros.nodes.base import LATCHED
from wastesort_ros.nodes.messages import conversions, detections
from wastesort_ros.vision.boxes import iou
from wastesort_ros.wiring import bringup, processes, topics

STAMPS = itertools.count(100)
OUTPUTS = {
    topics.DETECTIONS: Detection2DArray,
    topics.DETECTIONS_3D: Detection3DArray,
    topics.ANNOTATED: Image,
}
INPUTS = {
    topics.CAMERA_INFO: CameraInfo,
    topics.DEPTH: Image,
    topics.COLOUR: Image,
    topics.COMPRESSED: CompressedImage,
}


@pytest.fixture(scope="module")
def perception(ros_environment, tmp_path_factory):
    folder, nodes = tmp_path_factory.mktemp("camera"), bringup.sorting_nodes("scara", "effdl-fast", False)
    with processes.running(
        {"perception": nodes["perception"]}, ros_environment, folder, folder, "a"
    ) as running:
        yield running["perception"]
        processes.check_alive(running)


class Camera:
    def __init__(self, node, spin_until, cell, qos=qos_profile_sensor_data, namespace="/a"):
        self.spin_until, self.frame, self.matrix = (
            spin_until,
            cell.camera.frame,
            nominal_matrix(cell.camera, 640, 480),
        )
        self.info = conversions.camera_info(self.matrix, (640, 480), Header())
        self.heard, self.sent, self.status = {topic: [] for topic in OUTPUTS}, [], None
        for topic, kind in OUTPUTS.items():
            node.create_subscription(kind, f"{namespace}/{topic}", self.heard[topic].append, 10)
        self.publishers = {
            name: node.create_publisher(kind, f"{namespace}/{name}", qos) for name, kind in INPUTS.items()
        }
        node.create_subscription(DiagnosticArray, topics.DIAGNOSTICS, self._on_diagnostics, 10)

    def _on_diagnostics(self, message):
        self.status = message.status[0] if message.status[0].name == "/a/perception" else self.status

    def send(self, colour, depth=None):
        colour.header = self.info.header = conversions.header(next(STAMPS) * 2, self.frame)
        self.sent.append(colour.header)
        self.publishers[topics.CAMERA_INFO].publish(self.info)
        if depth:
            depth.header = Header(stamp=colour.header.stamp, frame_id=depth.header.frame_id or self.frame)
            self.publishers[topics.DEPTH].publish(depth)
        self.publishers[topics.COLOUR if isinstance(colour, Image) else topics.COMPRESSED].publish(colour)

    def answer(self, topic, colour, depth=None):
        """Send until three frames are answered, by when the depth and camera_info are in use."""
        self.sent.clear()

        def answers():
            return [each for each in self.heard[topic] if each.header in self.sent]

        self.spin_until(lambda: len(answers()) >= 3, lambda: self.send(colour, depth), 0.08)
        return answers()[-1]

    def answers_to(self, headers):
        return [each for messages in self.heard.values() for each in messages if each.header in headers]

    def boxes(self, colour):
        return np.array(
            [detections.boxed(each).xyxy for each in self.answer(topics.DETECTIONS, colour).detections]
        )

    def placed(self, mount, colour, depth=None):
        found = (
            detections.sighting(each, mount)
            for each in self.answer(topics.DETECTIONS_3D, colour, depth).detections
        )
        return sorted(
            (each.footprint for each in found), key=lambda each: each.centre[0] + 0.3 * each.centre[1]
        )

    def until_it_says(self, text, colour, depth=None):
        self.spin_until(
            lambda: self.status and text in self.status.message, lambda: self.send(colour, depth), 0.08
        )


@pytest.fixture
def camera(perception, node, spin_until, cell):
    return Camera(node, spin_until, cell)


@pytest.fixture
def mount(cell):
    return Mount.of(cell.camera)


def raw(pixels, encoding="bgr8", padding=0):
    rows = np.pad(
        np.ascontiguousarray(pixels).view(np.uint8).reshape(len(pixels), -1), ((0, 0), (0, padding))
    )
    image = Image(height=pixels.shape[0], width=pixels.shape[1], encoding=encoding, step=rows.shape[1])
    image.is_bigendian, image.data = int(pixels.dtype.byteorder == ">"), array.array("B", rows.tobytes())
    return image


def packed(bgr, luma_first):
    luma, cr, cb = cv2.split(cv2.cvtColor(bgr, cv2.COLOR_BGR2YCrCb).astype(float))
    luma, chroma = 16 + luma * 219 / 255, np.where(np.arange(640) % 2, cr, cb) * 224 / 255 + 15.6
    return np.dstack([luma, chroma] if luma_first else [chroma, luma]).round().astype(np.uint8)


def mosaic(bgr):
    return np.take_along_axis(bgr, np.tile([[2, 1], [1, 0]], (240, 320))[..., None], 2)


def compressed(bgr, suffix):
    return CompressedImage(format=suffix[1:], data=cv2.imencode(suffix, bgr)[1].tobytes())


def with_tops(frame_truth, plane=0.8, top=0.75):
    depth = np.full((480, 640), plane, np.float32)
    for left, upper, right, lower in frame_truth[0].astype(int):
        depth[upper + 4 : lower - 4, left + 4 : right - 4] = top
    return depth


LAYOUTS = {
    "rgb8": lambda bgr: raw(bgr[..., ::-1], "rgb8"),
    "bgra8": lambda bgr: raw(cv2.cvtColor(bgr, cv2.COLOR_BGR2BGRA), "bgra8"),
    "rgba8": lambda bgr: raw(cv2.cvtColor(bgr, cv2.COLOR_BGR2RGBA), "rgba8"),
    "yuyv": lambda bgr: raw(packed(bgr, True), "yuv422_yuy2"),
    "uyvy": lambda bgr: raw(packed(bgr, False), "yuv422"),
    "bayer": lambda bgr: raw(mosaic(bgr), "bayer_rggb8"),
    "padded": lambda bgr: raw(bgr, padding=13),
    "big-endian": lambda bgr: raw((bgr.astype(int) << 8).astype(">u2"), "bgr16"),
    "jpeg": lambda bgr: compressed(bgr, ".jpg"),
    "png": lambda bgr: compressed(bgr, ".png"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_of_one_picture_gives_the_same_boxes(camera, frame, layout):
    plain, other = camera.boxes(raw(frame)), camera.boxes(LAYOUTS[layout](frame))
    assert len(plain) == len(other) > 0 and iou(plain, other).max(1).min() > 0.85


def test_grey_is_accepted_at_either_depth(camera, frame):
    grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
    shallow, deep = camera.boxes(raw(grey, "mono8")), camera.boxes(raw(grey.astype(np.uint16) << 8, "mono16"))
    assert len(shallow) and iou(shallow, deep).max(1).min() > 0.99


def test_an_unknown_encoding_is_named_once(camera, perception, frame):
    camera.until_it_says("'nv99'", raw(frame, "nv99"))
    camera.spin_until(lambda: len(camera.sent) > 12, lambda: camera.send(raw(frame, "nv99")), 0.05)
    assert perception.log.read_text().count("'nv99'") == 1


def test_a_frame_cut_short_is_counted_and_skipped(camera, frame):
    def skipped():
        return int(next(each.value for each in camera.status.values if each.key == "frames skipped"))

    camera.spin_until(lambda: camera.status and len(camera.status.values) > 1)
    before, broken = skipped(), compressed(frame, ".jpg")
    broken.data = broken.data[:3000]
    camera.until_it_says("damaged", broken)
    assert skipped() > before and not camera.heard[topics.DETECTIONS]
    assert len(camera.boxes(compressed(frame, ".jpg")))


def test_a_best_effort_camera_and_then_a_reliable_one_both_work(
    perception, executor, spin_until, cell, frame
):
    for qos in (qos_profile_sensor_data, QoSProfile(depth=2), qos_profile_sensor_data):
        executor.add_node(driver := rclpy.create_node("driver", context=executor.context))
        camera = Camera(driver, spin_until, cell, qos)

        def is_matched(driver=driver, qos=qos):
            wishes = driver.get_subscriptions_info_by_topic(f"/a/{topics.COLOUR}")
            return [each.qos_profile.reliability for each in wishes] == [qos.reliability]

        spin_until(is_matched)
        assert len(camera.boxes(raw(frame)))
        executor.remove_node(driver)
        driver.destroy_node()


def test_a_silent_camera_is_named(camera, perception, spin_until):
    spin_until(lambda: camera.status and "no frames on /a/camera/color/image_raw" in camera.status.message)
    spin_until(lambda: "no frames on /a/camera/color/image_raw" in perception.log.read_text())


def test_depth_in_metres_and_in_millimetres_gives_the_same_poses(camera, mount, frame, frame_truth):
    depth = with_tops(frame_truth)
    metres = camera.placed(mount, raw(frame), raw(depth, "32FC1"))
    millimetres = camera.placed(mount, raw(frame), raw(np.rint(depth * 1000).astype(">u2"), "16UC1", 6))
    assert np.allclose([each.grasp for each in metres], [each.grasp for each in millimetres], atol=0.003)
    assert np.allclose([each.grasp[2] for each in metres], 0.05, atol=0.001)


@pytest.mark.parametrize("hole", [np.nan, np.inf, -np.inf, 0])
def test_an_item_with_no_depth_is_placed_on_the_belt(camera, mount, frame, frame_truth, hole):
    placed = camera.placed(mount, raw(frame), raw(with_tops(frame_truth, top=hole), "32FC1"))
    assert len(placed) == len(frame_truth[1])
    assert np.isfinite([[*each.grasp, *each.size, each.yaw] for each in placed]).all()
    assert np.allclose([each.grasp[2] for each in placed], 0, atol=1e-6)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("matrix", "camera matrix"),
        ("size", "depth is 320x240"),
        ("frame", "in frame 'camera_depth_optical_frame'"),
        ("model", "distortion model 'omni'"),
    ],
)
def test_bad_geometry_is_named_and_gives_no_poses(camera, frame, fault, cause):
    depth = raw(np.full((240, 320) if fault == "size" else (480, 640), 800, np.uint16), "16UC1")
    depth.header.frame_id = "camera_depth_optical_frame" * (fault == "frame")
    camera.info.k = camera.info.k * (fault != "matrix")
    if fault == "model":
        camera.info.distortion_model, camera.info.d = "omni", [0.1]
    camera.until_it_says(cause, raw(frame), depth)
    camera.answer(topics.DETECTIONS, raw(frame), depth)
    assert not any(each.header in camera.sent for each in camera.heard[topics.DETECTIONS_3D])


def test_a_missing_transform_is_named_and_then_gives_the_right_signs(camera, node, frame, frame_truth):
    camera.frame = "late_optical"
    camera.until_it_says("no transform from 'late_optical' to 'cell'", raw(frame))
    # Through a parent, and turned: the picture's x runs toward -y, and its y toward -x.
    turn, chain = Rotation.from_matrix([[0, -1, 0], [-1, 0, 0], [0, 0, -1]]), []
    for parent, child, *pose in [
        ("world", "cell", np.array([1.0, 0, 0]), Rotation.identity()),
        ("world", "late_optical", np.array([0.0, 0, 1]), turn),
    ]:
        chain.append(each := TransformStamped(header=Header(frame_id=parent), child_frame_id=child))
        conversions.write_pose(each.transform.translation, each.transform.rotation, *pose)
    publisher = node.create_publisher(TFMessage, "/a/tf", 10)
    node.create_timer(0.05, lambda: publisher.publish(TFMessage(transforms=chain)))

    placed = camera.placed(Mount(np.array([-1.0, 0, 1]), turn), raw(frame))
    right, down = ((frame_truth[0].reshape(-1, 2, 2).mean(1) - [319.5, 239.5]) / camera.matrix[0, 0]).T
    assert (np.minimum(np.abs(right), np.abs(down)) > 0.05).any()
    for expected in np.c_[-1 - down, -right]:
        assert min(np.linalg.norm(each.centre - expected) for each in placed) < 0.025


@pytest.mark.parametrize(
    ("model", "coefficients"),
    [
        ("plumb_bob", [-0.55, 0.2, 0.004, -0.003, 0]),
        ("rational_polynomial", [0.1, 0, 0, 0, 0, 0.7, 0, 0]),
        ("equidistant", [-0.2, 0.05, 0, 0]),
    ],
)
def test_lens_distortion_is_undone(camera, mount, frame, frame_truth, model, coefficients):
    depth, matrix, coefficients = with_tops(frame_truth), camera.matrix, np.array(coefficients)
    plain = camera.placed(mount, raw(frame), raw(depth, "32FC1"))
    undo = cv2.fisheye.undistortPoints if model == "equidistant" else cv2.undistortPoints
    pixels = np.dstack(np.meshgrid(np.arange(640.0), np.arange(480.0))).reshape(-1, 1, 2)
    sources = undo(pixels, matrix, coefficients, P=matrix).reshape(480, 640, 2).astype(np.float32)
    bent = [
        cv2.remap(each, sources, None, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
        for each in (frame, depth)
    ]

    def error():
        found = camera.placed(mount, raw(bent[0]), raw(bent[1], "32FC1"))
        return max(min(np.linalg.norm(a.centre - b.centre) for a in found) for b in plain)

    ignored = error()
    camera.info.distortion_model, camera.info.d = model, coefficients.tolist()
    assert error() < 0.0025 < 0.008 < ignored


def test_after_activate_deactivate_activate_there_is_one_output_a_frame(camera, node, spin_until, frame):
    client = node.create_client(ChangeState, "/a/perception/change_state")
    spin_until(client.service_is_ready)

    def change(*labels):
        for label in labels:
            spin_until(
                (answer := client.call_async(ChangeState.Request(transition=Transition(label=label)))).done
            )
            assert answer.result().success

    change("deactivate")
    camera.until_it_says("not active", raw(frame))
    assert not camera.answers_to(camera.sent)
    change("activate", "deactivate", "cleanup", "configure", "activate", "deactivate", "activate")
    for messages in camera.heard.values():
        messages.clear()
    camera.answer(topics.ANNOTATED, raw(frame))
    for messages in camera.heard.values():
        stamps = [conversions.seconds(each.header.stamp) for each in messages]
        assert stamps and stamps == sorted(set(stamps))
        assert all(each.header in camera.sent for each in messages)  # the image's stamp and frame


def test_two_cells_do_not_hear_each_other(camera, start_node, node, spin_until, cell, frame):
    """Both have the same frames, and the second has its camera elsewhere."""
    moved = cell.camera.model_copy(update={"position": (-1.2, 0, 0.6)})
    for name in ("perception", "monitor"):
        start_node(name, "b", cell=cell.model_copy(update={"camera": moved}))
    other, heard = Camera(node, spin_until, cell, namespace="/b"), []
    node.create_subscription(TFMessage, "/b/tf_static", heard.append, LATCHED)
    spin_until(lambda: heard)
    assert not any(map(node.count_publishers, ("/tf", "/tf_static", "/a/tf_static")))

    in_b = other.answer(topics.DETECTIONS_3D, raw(frame))
    assert not camera.answers_to(other.sent)
    in_a = camera.answer(topics.DETECTIONS_3D, raw(frame))
    assert [each.detections[0].bbox.center.position.z for each in (in_a, in_b)] == pytest.approx([0.8, 0.6])
