"""Routes from MoveIt, through moveit_py."""

import copy
import tempfile
from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import SubElement, tostring

import numpy as np
import yaml
from geometry_msgs.msg import Pose
from rclpy.logging import LoggingSeverity, get_logger_effective_level, set_logger_level
from rclpy.node import Node
from scipy.spatial.transform import Rotation
from shape_msgs.msg import SolidPrimitive

from wastesort_ros import documents, shipped, structure
from wastesort_ros.errors import InputError
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.picking.arms.articulated import Articulated
from wastesort_ros.picking.arms.description import mounted, moving_joints, read_description, root_link
from wastesort_ros.picking.paths.motion import SHARE_OF_LIMITS, NoMotion
from wastesort_ros.picking.paths.mover import Mover
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.paths.retime import Route
from wastesort_ros.picking.paths.routed import RoutedMover

try:
    from moveit.core.planning_scene import PlanningScene
    from moveit.core.robot_state import RobotState
    from moveit.planning import MoveItPy, PlanRequestParameters
    from moveit_msgs.msg import AttachedCollisionObject, CollisionObject
except ImportError as error:
    raise InputError(
        f"motion:=moveit needs moveit_py ({error}). In a ROS 2 Jazzy workspace: "
        "sudo apt install ros-jazzy-moveit-py ros-jazzy-moveit-planners-ompl. "
        "The environment of ./run does not have it"
    ) from error

GROUP = "arm"
PADDING = 0.01  # m around the fixed parts
RANGE_MARGIN = 0.25  # rad beyond the joints' working range. More would let a detour tip the cup over.
WORKSPACE = 100.0  # m; MoveIt asks for one, though only a mobile base uses it
STILL = 1e-3  # rad


def _srdf(moves: ArmMoves) -> str:
    urdf = moves.spec.urdf
    folder = shipped.root() / "config/moveit" if urdf in shipped.catalogue("arm") else Path(urdf).parent
    if not isinstance(moves.arm, Articulated):
        raise InputError(f"motion:=moveit is for six-axis arms, and {moves.spec.name!r} is a SCARA")
    if not (path := folder / f"{Path(urdf).stem}.srdf").is_file():
        raise InputError(f"motion:=moveit needs {path}, with a group named {GROUP!r}")
    return path.read_text("utf-8-sig")


def _urdf(moves: ArmMoves) -> str:
    """The arm as it stands in the cell, within its working range, and with its bellows as a solid."""
    assert isinstance(moves.arm, Articulated)
    robot, chain, cup = mounted(moves.spec, moves.cell.frame, ""), moves.chain, moves.spec.cup
    least, most = moves.arm.working_range
    lows, highs = np.maximum(least - RANGE_MARGIN, chain.low), np.minimum(most + RANGE_MARGIN, chain.high)
    for joint in moving_joints(robot):
        index = chain.names.index(joint.attrib["name"])
        for limit in joint.iter("limit"):
            limit.attrib.update(lower=str(lows[index]), upper=str(highs[index]))
    tool = next(link for link in robot.findall("link") if link.get("name") == moves.spec.tool)
    SubElement(
        SubElement(SubElement(tool, "collision"), "geometry"),
        "box",
        size=f"{cup.diameter} {cup.diameter} 0.002",
    )
    return tostring(robot, "unicode")


def _parameters(moves: ArmMoves) -> dict:
    velocities, accelerations, _ = (moves.chain.limits * SHARE_OF_LIMITS).tolist()
    limits = {
        name: {
            "has_velocity_limits": True,
            "max_velocity": velocity,
            "has_acceleration_limits": True,
            "max_acceleration": acceleration,
        }
        for name, velocity, acceleration in zip(moves.chain.names, velocities, accelerations, strict=True)
    }
    return documents.read_mapping(shipped.root() / "config/moveit/moveit.yaml") | {
        "robot_description_semantic": _srdf(moves),
        "robot_description": _urdf(moves),
        "robot_description_planning": {"joint_limits": limits},
    }


def _box(name: str, frame: str, centre: np.ndarray, turn: Rotation, size: np.ndarray) -> CollisionObject:
    box = CollisionObject(id=name, operation=CollisionObject.ADD, primitive_poses=[pose := Pose()])
    box.header.frame_id = frame
    box.primitives = [SolidPrimitive(type=SolidPrimitive.BOX, dimensions=size.tolist())]
    conversions.write_pose(pose.position, pose.orientation, centre, turn)
    return box


class MoveItRouter:
    def __init__(self, moves: ArmMoves, namespace: str) -> None:
        self._moves = moves
        with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
            yaml.safe_dump({"/**": {"ros__parameters": _parameters(moves)}}, file)
            file.flush()
            self._moveit = MoveItPy(
                node_name=f"moveit_{moves.spec.name}",
                name_space=namespace,
                launch_params_filepaths=[file.name],
                provide_planning_service=False,
            )
        self._model = self._moveit.get_robot_model()
        self._request = PlanRequestParameters(self._moveit, "picking")
        self._component = self._moveit.get_planning_component(GROUP)
        self._component.set_workspace(*[-WORKSPACE] * 3, *[WORKSPACE] * 3)
        self._scene = self._furnished_scene()

    def _furnished_scene(self) -> PlanningScene:
        """The items move, so the whole belt counts as loaded up to the tallest of them.

        The scene is not the monitored one, which any node could change over a topic that cells share.
        """
        cell, base = self._moves.cell, root_link(read_description(self._moves.spec))
        belt = structure.belt_block(cell)
        load = structure.Block(
            "the belt", belt.low, (*belt.high[:2], cell.belt.tallest_item - PADDING / 2), belt.rgb
        )
        scene = PlanningScene(self._model)
        for number, block in enumerate([load, *structure.fixed_blocks(cell, cell.bins)]):
            name, size = f"{block.name} {number}", np.add(block.size, 2 * PADDING)
            scene.apply_collision_object(
                _box(name, cell.frame, np.array(block.centre), Rotation.identity(), size)
            )
            scene.allowed_collision_matrix.set_entry(base, name, True)
        return scene

    def _state(self, positions: np.ndarray, held: Footprint | None = None) -> RobotState:
        state = RobotState(self._model)
        if held:
            tool, cup = self._moves.spec.tool, self._moves.chain.tool(positions[None])[0]
            centre = np.append(held.centre, held.size[2] / 2) - held.grasp
            turn = Rotation.from_matrix(cup[:3, :3]).inv()
            box = _box("item", tool, turn.apply(centre), turn * Rotation.from_euler("z", held.yaw), held.size)
            scene = PlanningScene(self._model)
            scene.process_attached_collision_object(
                AttachedCollisionObject(link_name=tool, object=box, touch_links=[tool])
            )
            state = copy.copy(scene.current_state)
        state.set_to_default_values()
        state.set_joint_group_positions(GROUP, positions)
        state.update()
        return state

    def __call__(self, start: np.ndarray, goal: np.ndarray, held: Footprint | None, share: float) -> Route:
        if np.abs(goal - start).max() < STILL:
            return Route(np.array([0, 0.05]), np.array([start, goal]), np.zeros((2, len(goal))))
        self._request.max_velocity_scaling_factor = self._request.max_acceleration_scaling_factor = share
        self._component.set_start_state(robot_state=self._state(start, held))
        self._component.set_goal_state(robot_state=self._state(goal))
        if not (
            result := self._component.plan(single_plan_parameters=self._request, planning_scene=self._scene)
        ):
            raise NoMotion(f"MoveIt found no way (its code {result.error_code.val})")
        message = result.trajectory.get_robot_trajectory_msg().joint_trajectory
        times, states = conversions.trajectory_arrays(message)
        states = states[..., [message.joint_names.index(name) for name in self._moves.chain.names]]
        states[[0, -1], 0], states[[0, -1], 1] = (start, goal), 0
        return Route(times, states[:, 0], states[:, 1])


def moveit_movers(node: Node) -> Callable[[ArmMoves], Mover]:
    if get_logger_effective_level(name := node.get_logger().name) == LoggingSeverity.INFO:
        # MoveIt logs six lines for each route, under a name of its own making.
        set_logger_level(name, LoggingSeverity.INFO)
        set_logger_level("", LoggingSeverity.WARN)

    def mover(moves: ArmMoves) -> Mover:
        moves.forbid_throws()
        return RoutedMover(moves, MoveItRouter(moves, node.get_namespace()))

    return mover
