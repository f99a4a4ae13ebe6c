"""The interface types that set-up builds are, on the wire, the ones that ROS 2 Jazzy ships."""

import json
from pathlib import Path

import pytest
from ament_index_python import get_package_share_path
from control_msgs.action import FollowJointTrajectory
from control_msgs.msg import JointComponentTolerance, JointTolerance
from geometry_msgs.msg import TransformStamped
from rclpy.action import ActionClient, ActionServer
from tf2_msgs.msg import TFMessage
from trajectory_msgs.msg import JointTrajectory
from vision_msgs import msg as vision

# RIHS01 hashes from vision_msgs 4.1.1, tf2_msgs 0.36.4 and control_msgs 5.8.0.
JAZZY_HASHES = """
control_msgs/action/FollowJointTrajectory   738ebcb7a2d7cfa42f9f1001cc99ce3a4383d1cfe508015d9be8485e4b1c66f6
control_msgs/msg/JointComponentTolerance    739ea7566931944d33830fa10f1bf5e7a7fbdc3172bce7a7eaac642bd6e3ffa4
control_msgs/msg/JointTolerance             c254f9cece0f3b733017b6990fd46d1326e25242d6b8844398c97d9a88e7d648
tf2_msgs/msg/TFMessage                      e369d0f05a23ae52508854b66f6aa0437f3449d652e8cbf22d5abe85d020f087
vision_msgs/msg/BoundingBox2D               008eacbb0cf8f26e83795547bed013eec3675485ef386ec056d80eaaf1c1ce2f
vision_msgs/msg/BoundingBox3D               bbb73a65c163d7f9bb29009c7bde9f7faa576bd2d23299c4511d19230dab4698
vision_msgs/msg/Detection2D                 0d12b69df5c593b3455b7346fac8205437a7d4bcb09b9e0e0b2dde787ded38ea
vision_msgs/msg/Detection2DArray            214274120007f4a683866481336b70310268cfa107aebe9d594a6acf75bda968
vision_msgs/msg/Detection3D                 ddd703be132ab0b69d33121f1bb034132bfbb3b0ac5f9fb1516005ba1c8a265b
vision_msgs/msg/Detection3DArray            793f5eab9595ac1c0da07873cc859db42eae51f0ee76056db8562515d830e018
vision_msgs/msg/ObjectHypothesis            51da43cec11c01957a64d1e05a24acd18aae7745ec30b74348ad5f6d634f7f90
vision_msgs/msg/ObjectHypothesisWithPose    41c12344c0396c48b81df12467c192d99b2a0eb1463c5c37194e4223251c80bc
vision_msgs/msg/Point2D                     eab0e83f44ab4de92ceaf76dd7d0e7638f2bdd1d16ffbe16c7a136c48e407247
vision_msgs/msg/Pose2D                      b0b5d1d7b4c20dd4fcde3ed1d4b289a919290572007d67a97043814db25d3648
"""
EXPECTED = dict(line.split() for line in JAZZY_HASHES.strip().splitlines())
TYPES = Path(__file__).parent.parent / "bootstrap/types"
RESULTS = [vision.ObjectHypothesisWithPose(hypothesis=vision.ObjectHypothesis(class_id="glass", score=0.75))]


def test_every_declared_type_has_an_expected_hash():
    assert {str(path.relative_to(TYPES).with_suffix("")) for path in TYPES.glob("*/*/*")} == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_type_hash_equals_jazzys(name):
    package, _, relative = name.partition("/")
    description = json.loads((get_package_share_path(package) / f"{relative}.json").read_text())
    hashes = {entry["type_name"]: entry["hash_string"] for entry in description["type_hashes"]}
    assert hashes[name] == f"RIHS01_{EXPECTED[name]}"


@pytest.mark.parametrize(
    "message",
    [
        TFMessage(transforms=[TransformStamped(child_frame_id="cup")]),
        vision.Detection2DArray(
            detections=[vision.Detection2D(id="7", results=RESULTS, bbox=vision.BoundingBox2D(size_x=40.0))]
        ),
        vision.Detection3DArray(detections=[vision.Detection3D(id="7", results=RESULTS)]),
    ],
    ids=lambda message: type(message).__name__,
)
def test_message_survives_a_round_trip(spin_until, node, message):
    received = []
    node.create_subscription(type(message), "topic", received.append, 1)
    publisher = node.create_publisher(type(message), "topic", 1)
    node.create_timer(0.02, lambda: publisher.publish(message))
    spin_until(lambda: received)
    assert received[0] == message


def test_trajectory_goal_and_result_survive_a_round_trip(spin_until, node):
    goal = FollowJointTrajectory.Goal(
        trajectory=JointTrajectory(joint_names=["shoulder"]),
        path_tolerance=[JointTolerance(name="shoulder", position=0.01)],
        component_goal_tolerance=[JointComponentTolerance(component=JointComponentTolerance.ROTATION)],
    )
    result = FollowJointTrajectory.Result(error_code=FollowJointTrajectory.Result.GOAL_TOLERANCE_VIOLATED)
    received = []

    def execute(handle):
        received.append(handle.request)
        handle.abort()
        return result

    server = ActionServer(node, FollowJointTrajectory, "follow", execute)
    client = ActionClient(node, FollowJointTrajectory, "follow")
    spin_until(client.server_is_ready)
    accepted = client.send_goal_async(goal)
    spin_until(accepted.done)
    finished = accepted.result().get_result_async()
    spin_until(finished.done)
    client.destroy()
    server.destroy()
    assert received == [goal]
    assert finished.result().result == result
