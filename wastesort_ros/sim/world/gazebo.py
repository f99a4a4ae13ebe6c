"""A Gazebo server inside this process, with its state as NumPy arrays."""

import os
import signal
import subprocess
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from wastesort_ros.errors import CellError
from wastesort_ros.sim.world.bodies import BodyState
from wastesort_ros.sim.world.gazebo_modules import (
    boolean_pb2,
    double_pb2,
    entity_factory_pb2,
    entity_pb2,
    image_pb2,
    math,
    sim,
    transport,
)
from wastesort_ros.wiring.processes import die_with_parent

SERVICE_TIMEOUT_MS = 2000
Vector3d: TypeAlias = Any
Link: TypeAlias = Any
Joint: TypeAlias = Any
Model: TypeAlias = Any


@dataclass(frozen=True)
class Frame:
    time: float
    pixels: np.ndarray  # RGB bytes, or depth in metres


def _array(vector: Vector3d) -> np.ndarray:
    return np.array((vector.x(), vector.y(), vector.z()))


class Gazebo:
    """Calls `on_step(time)` before each physics step. The methods that read or push are for use inside it."""

    def __init__(self, world: Path, on_step: Callable[[float], None]) -> None:
        # Read when the first transport node is made: loopback only, and unheard by other simulations.
        os.environ.update(GZ_IP="127.0.0.1", GZ_PARTITION=f"wastesort-{os.getpid()}")
        os.environ.pop("GZ_RELAY", None)
        self._window_environment = dict(os.environ)
        # The cameras render off screen, also where there is a screen.
        os.environ["EGL_PLATFORM"] = "surfaceless"
        os.environ.pop("DISPLAY", None)
        # Software rendering in one thread keeps up, and leaves the other core to the nodes.
        os.environ.setdefault("LP_NUM_THREADS", "0")
        self._on_step = on_step
        self._failure: BaseException | None = None
        self._ecm: Any = None
        self._fixture = sim.TestFixture(str(world))
        self._fixture.on_pre_update(self._before_step)
        self._fixture.finalize()
        for number in (signal.SIGINT, signal.SIGTERM):  # Gazebo has just taken them for itself
            signal.signal(number, signal.getsignal(number))
        self._node = transport.Node()
        self._belt = self._node.advertise("/belt/speed", double_pb2.Double)

    def _before_step(self, info: Any, ecm: Any) -> None:  # noqa: ANN401
        # An exception that reached Gazebo would abort the process; `run` raises it instead.
        if self._failure is None and not info.paused:
            self._ecm = ecm
            try:
                self._on_step((info.sim_time - info.dt).total_seconds())
            except BaseException as failure:
                self._failure = failure

    def run(self, steps: int) -> None:
        if not self._fixture.server().run(True, steps, False) or self._ecm is None:
            raise CellError("Gazebo stopped")
        if self._failure:
            raise self._failure

    def frames(self, topic: str) -> deque[Frame]:
        """Return a queue that fills with a camera's frames."""
        queue: deque[Frame] = deque(maxlen=40)

        def receive(data: bytes, _: object) -> None:
            image = image_pb2.Image.FromString(data)
            is_depth = image.pixel_format_type == image_pb2.R_FLOAT32
            pixels = np.frombuffer(image.data, np.float32 if is_depth else np.uint8)
            stamp = image.header.stamp
            queue.append(Frame(stamp.sec + stamp.nsec / 1e9, pixels.reshape(image.height, image.width, -1)))

        self._node.subscribe_raw(topic, receive, "gz.msgs.Image", transport.SubscribeOptions())
        return queue

    def open_window(self) -> subprocess.Popen:
        """`gz` starts the window as a grandchild, so SIGTERM to the returned shell ends their whole group."""
        return subprocess.Popen(
            ["sh", "-c", "trap 'kill -KILL 0' TERM; gz sim -g & wait"],
            env=self._window_environment,
            process_group=0,
            preexec_fn=partial(die_with_parent, signal.SIGTERM),
        )

    def close(self) -> None:
        """Stop the renderer and its callbacks, which would crash an interpreter that is shutting down."""
        for topic in self._node.subscribed_topics():
            self._node.unsubscribe(topic)
        del self._fixture

    def belt_is_driven(self) -> bool:
        return self._belt.has_connections()

    def set_belt_speed(self, speed: float) -> None:
        self._belt.publish(double_pb2.Double(data=speed))

    def _request(self, service: str, request: Any) -> None:  # noqa: ANN401
        answered, reply = self._node.request(
            f"/world/cell/{service}", request, type(request), boolean_pb2.Boolean, SERVICE_TIMEOUT_MS
        )
        if not (answered and reply.data):
            raise CellError(
                f"Gazebo's UserCommands plugin (gz-sim-user-commands-system) did not answer {service!r}"
            )

    def create(self, sdf: str) -> None:
        self._request("create", entity_factory_pb2.EntityFactory(sdf=sdf))

    def remove(self, model: str) -> None:
        self._request("remove", entity_pb2.Entity(name=model, type=entity_pb2.Entity.MODEL))

    def _model(self, name: str) -> Model:
        return sim.Model(sim.World(sim.world_entity(self._ecm)).model_by_name(self._ecm, name))

    def link(self, model: str, name: str) -> Link | None:
        """Return None until a new model has appeared."""
        if not (found := self._model(model)).valid(self._ecm):
            return None
        link = sim.Link(found.link_by_name(self._ecm, name))
        link.enable_velocity_checks(self._ecm, True)
        return link

    def position(self, link: Link) -> np.ndarray:
        return _array(link.world_pose(self._ecm).pos())

    def state(self, link: Link) -> BodyState:
        pose = link.world_pose(self._ecm)
        turn = pose.rot()
        return BodyState(
            _array(pose.pos()),
            (turn.x(), turn.y(), turn.z(), turn.w()),
            _array(link.world_linear_velocity(self._ecm)),
            _array(link.world_angular_velocity(self._ecm)),
        )

    def push(self, link: Link, force: np.ndarray, torque: np.ndarray) -> None:
        """Apply a wrench at the link's origin, in the cell frame, for one step."""
        link.add_world_wrench(self._ecm, math.Vector3d(*force), math.Vector3d(*torque))

    def joints(self, model: str, names: list[str], start: np.ndarray) -> list[Joint]:
        joints = [sim.Joint(self._model(model).joint_by_name(self._ecm, name)) for name in names]
        for joint, position in zip(joints, start, strict=True):
            joint.enable_position_check(self._ecm, True)
            joint.enable_velocity_check(self._ecm, True)
            joint.reset_position(self._ecm, [position])
        return joints

    def joint_motion(self, joints: list[Joint]) -> np.ndarray:
        """Return (2, joints): positions and velocities."""
        readings = [(joint.position(self._ecm), joint.velocity(self._ecm)) for joint in joints]
        if not all(position and velocity for position, velocity in readings):
            raise CellError("Gazebo's Physics plugin (gz-sim-physics-system) is missing or has no engine")
        return np.array(readings)[..., 0].T

    def drive(self, joints: list[Joint], velocities: np.ndarray) -> None:
        """Ask each motor for a velocity. It gives what its effort limit allows."""
        for joint, velocity in zip(joints, velocities.tolist(), strict=True):
            joint.set_velocity(self._ecm, [velocity])
