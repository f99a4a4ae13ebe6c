"""The nodes as another program meets them, over DDS."""

import itertools
import time
from collections import defaultdict
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest
from rcl_interfaces.srv import DescribeParameters
from rclpy.qos import qos_profile_sensor_data
from rig import Rig
from sensor_msgs.msg import CameraInfo, CompressedImage, Image, JointState
from std_msgs.msg import Bool, String
from tf2_msgs.msg import TFMessage
from trajectory_msgs.msg import JointTrajectory
from vision_msgs.msg import Detection2DArray, Detection3DArray
from visualization_msgs.msg import MarkerArray

from wastesort_ros.belt.camera import Mount, Pinhole, nominal_matrix
from wastesort_ros.belt.frames import Frames
from wastesort_ros.cell import load_cell
from wastesort_ros.errors import InputError
from wastesort_ros.nodes.base import LATCHED, CellNode
from wastesort_ros.nodes.messages import conversions, detections
from wastesort_ros.picking.arms.chain import Chain
from wastesort_ros.wiring import bringup, parameters, processes, topics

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
        topics.COLOUR: Image,
        topics.COMPRESSED: CompressedImage,
    }
    publishers = {
        topic: node.create_publisher(kind, topic, qos_profile_sensor_data) for topic, kind in kinds.items()
    }

    def publish(picture):
        header = conversions.header(next(STAMPS) / 4, cell.camera.frame)
        matrix = nominal_matrix(cell.camera, 640, 480)
        publishers[topics.CAMERA_INFO].publish(conversions.camera_info(matrix, (640, 480), header))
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


@pytest.mark.parametrize(
    ("name", "setting", "named"),
    [
        ("planner", "sped:=0.5", "no parameter 'sped'"),
        ("planner", "speed:=1.5", "speed: Input should be less than or equal to 1"),
        ("planner", "motion:=rrt", "'builtin' or 'moveit'"),
        ("perception", "threads:=many", "threads"),
        ("monitor", "cell:=absent.yaml", "no cell 'absent.yaml'"),
    ],
)
def test_a_wrong_or_misspelt_parameter_is_refused_by_name(wastesort, name, setting, named):
    finished = wastesort("node", name, "--ros-args", "-p", setting)
    assert finished.returncode == 2 and named in finished.stderr


def test_each_parameter_is_declared_with_its_description_and_range(running, node, spin_until):
    client, names = (
        node.create_client(DescribeParameters, "planner/describe_parameters"),
        [*parameters.Planner.model_fields],
    )
    spin_until(client.service_is_ready)
    spin_until((answer := client.call_async(DescribeParameters.Request(names=names))).done)
    described = dict(zip(names, answer.result().descriptors, strict=True))
    assert all(each.description for each in described.values())
    assert described["speed"].floating_point_range[0].to_value == 1
    assert [name for name in names if not described[name].read_only] == ["speed", "dry_run"]


def test_a_parameter_file_serves_any_namespace_and_an_argument_overrides_it(tmp_path):
    (path := tmp_path / "p.yaml").write_text(
        "/**: {ros__parameters: {cell: ur5e, threads: 2}}\n"
        "planner: {ros__parameters: {speed: 1, dry_run: true}}\n"
        "/b/planner: {ros__parameters: {motion: moveit}}\n"
        "camera: {ros__parameters: {rate: 30}}\n"
    )
    assert parameters.for_nodes(["perception", "planner"], str(path), "a", {"dry_run": "false"}) == {
        "perception": {"cell": "ur5e", "threads": 2},
        "planner": {"cell": "ur5e", "speed": 1.0, "dry_run": False},
    }


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("plannr: {ros__parameters: {speed: 1}}", "did you mean 'planner'"),
        ("planner: {speed: 1}", "ros__parameters"),
        ("planner: {ros__parameters: {model: x}}", "'model' is not a parameter of the planner"),
    ],
)
def test_a_parameter_file_that_would_be_ignored_is_refused(tmp_path, text, named):
    (path := tmp_path / "p.yaml").write_text(text)
    with pytest.raises(InputError, match=named):
        parameters.for_nodes(["planner"], str(path), "", {})


def test_the_monitor_publishes_the_arms_frames_and_markers(start_node, node, spin_until):
    cell, heard, frames = load_cell("ur5e"), defaultdict(list), Frames(load_cell("ur5e"))
    start_node("monitor", cell=cell)
    for kind, topic, qos in [
        (TFMessage, "/tf", 10),
        (TFMessage, "/tf_static", LATCHED),
        (String, "robot_description", LATCHED),
        (MarkerArray, "markers", 10),
    ]:
        node.create_subscription(kind, topic, heard[topic].append, qos)
    arm, positions = cell.arms[0], [0.3, -1.2, 1.5, -1.9, -1.4, 0.2]
    state = JointState(name=[*arm.joints][::-1], position=positions[::-1], velocity=[0.0] * 6)
    publisher = node.create_publisher(JointState, "arm/joint_states", 1)
    spin_until(lambda: all(heard.values()), lambda: publisher.publish(state))

    for each in heard["/tf"][0].transforms + heard["/tf_static"][0].transforms:
        pose = conversions.vector(each.transform.translation), conversions.quaternion(each.transform.rotation)
        frames.add(each.header.frame_id, each.child_frame_id, *pose)
    cup, expected = frames.from_tf("arm/cup"), Chain(arm).tool(np.array([positions]))[0]
    assert np.allclose(cup.position, expected[:3, 3]) and np.allclose(cup.rotation, expected[:3, :3])
    assert np.allclose(frames.from_tf(cell.camera.frame).rotation[:, 2], [0, 0, -1])  # an optical frame
    links = ElementTree.fromstring(heard["robot_description"][0].data).findall("link")
    assert all(frames.from_tf(link.get("name")) for link in links)
    assert {each.header.frame_id for message in heard["markers"] for each in message.markers} == {"cell"}


def test_the_valve_switches_when_the_arm_gets_there(start_node, node, executor, cell):
    start_node("valve", cell=cell, use_sim_time=True)
    rig, states = Rig(node, executor, cell, detector=None), []
    node.create_subscription(Bool, "arm/suction/valve", lambda message: states.append(message.data), LATCHED)
    schedule = node.create_publisher(JointTrajectory, "arm/suction/schedule", 10)
    rig.until(lambda: states and schedule.get_subscription_count() == 2)
    start = rig.now + 0.2
    schedule.publish(conversions.schedule_message(start, [(0, True), (5, False)]))
    rig.run(0.1)
    schedule.publish(conversions.schedule_message(start, [(0.1, True), (0.3, False)]))  # replaces it
    for count, due in enumerate((0.1, 0.3), 1):
        rig.until(lambda due=due: rig.now > start + due)
        rig.pause(0.3)
        assert len(states) == count
        rig.run(cell.arms[0].lag + 0.004)
        rig.pause(0.5)
        assert len(states) == count + 1
    assert states == [False, True, False]


def test_the_valve_node_uses_the_pins_of_a_universal_robots_driver(start_node, node, spin_until):
    messages, services = (pytest.importorskip(f"ur_msgs.{part}") for part in ("msg", "srv"))
    start_node("valve", cell=load_cell("ur5e", ["arms.0.ur_pins={valve: 3, holding: 1, guard_closed: 2}"]))
    requests, heard = [], {}

    def set_io(request, response):
        requests.append((request.fun, request.pin, request.state))
        response.success = True
        return response

    node.create_service(services.SetIO, "arm/io_and_status_controller/set_io", set_io)
    pins = node.create_publisher(messages.IOStates, "arm/io_and_status_controller/io_states", 1)
    for topic in ("arm/suction/holding", "inputs/guard_open"):
        node.create_subscription(
            Bool, topic, lambda message, topic=topic: heard.update({topic: message.data}), 1
        )
    schedule = node.create_publisher(JointTrajectory, "arm/suction/schedule", 10)
    pulse = conversions.schedule_message(0, [(0, True), (0.1, False)])
    spin_until(lambda: requests[-2:] == [(1, 3, 1), (1, 3, 0)], lambda: schedule.publish(pulse))
    states = messages.IOStates(
        digital_in_states=[messages.Digital(pin=1, state=True), messages.Digital(pin=2)]
    )
    spin_until(lambda: len(heard) == 2, lambda: pins.publish(states))
    assert heard == {"arm/suction/holding": True, "inputs/guard_open": True}
