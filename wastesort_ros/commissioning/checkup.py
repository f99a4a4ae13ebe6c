"""Judge what was heard of a running cell, and say what to fix."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from wastesort_ros.belt.camera import Mount, Pinhole
from wastesort_ros.cell import Arm, Cell
from wastesort_ros.perception.footprint import MIN_HEIGHT
from wastesort_ros.wiring import topics
from wastesort_ros.wiring.clocks import ClockWatch

MAX_DISAGREEMENT = 0.002  # m or rad between TF and the cell file
MAX_AGE = {"JointState": 0.1, "Image": 0.5, "CompressedImage": 0.5}  # s; 1 for the others
MAX_LEAD = 0.02  # s

Level = Literal["ok", "warning", "fault"]


@dataclass(frozen=True)
class Finding:
    level: Level
    subject: str
    text: str


@dataclass(frozen=True)
class Need:
    """A topic that the cell listens to."""

    topic: str
    kind: str
    rate: float  # the least, in Hz
    fix: str  # if it is missing
    is_optional: bool = False


@dataclass
class Heard:
    kinds: set[str] = field(default_factory=set)  # that its publishers offer
    times: list[float] = field(default_factory=list)  # of arrival
    ages: list[float] = field(default_factory=list)  # from each stamp
    deaf: list[str] = field(default_factory=list)  # subscribers whose QoS cannot match, and why
    lookalikes: list[str] = field(default_factory=list)  # other topics of its type


def needs(cell: Cell, is_compressed: bool, has_poses: bool) -> list[Need]:
    """The last two say which of two equivalent topics the cell has."""
    colour = (topics.COMPRESSED, "CompressedImage") if is_compressed else (topics.COLOUR, "Image")
    found = (
        (topics.DETECTIONS_3D, "Detection3DArray") if has_poses else (topics.DETECTIONS, "Detection2DArray")
    )
    listed = [
        Need(*colour, 5, "start the camera's driver, and remap its topics to the cell's names"),
        Need(topics.CAMERA_INFO, "CameraInfo", 0, "calibrate the camera, and have its driver publish this"),
        Need(topics.DEPTH, "Image", 5, "align depth to colour; without it, low items are missed", True),
        Need(
            topics.ENCODER,
            "JointState",
            20,
            "without an encoder the arm picks only while items are in view",
            True,
        ),
        Need(*found, 4, "start and activate the perception node, or another detector"),
        *(
            Need(topics.STOP_INPUTS[name], "Bool", 4, "the cell file's `inputs` lists it")
            for name in cell.inputs
        ),
    ]
    for arm in cell.arms:
        listed += [
            Need(
                topics.joint_states(arm),
                "JointState",
                20,
                "start the arm's driver, or set `driver` for the arm",
            ),
            Need(f"{arm.name}/{topics.HOLDING}", "Bool", 0, "publish the vacuum switch, or set `ur_pins`"),
        ]
    return listed


def judge_topic(need: Need, heard: Heard) -> Iterator[Finding]:
    topic = need.topic
    if not heard.kinds:
        hint = f". Of its type there is {', '.join(heard.lookalikes[:3])}" if heard.lookalikes else ""
        yield Finding("warning" if need.is_optional else "fault", topic, f"no publisher: {need.fix}{hint}")
    elif not any(kind.endswith(f"/{need.kind}") for kind in heard.kinds):
        yield Finding("fault", topic, f"it is {', '.join(heard.kinds)}, and must be {need.kind}")
    elif not heard.times:
        yield Finding(
            "fault", topic, "it has a publisher, but nothing arrives: check that node, and any firewall"
        )
    else:
        span, age = heard.times[-1] - heard.times[0], float(np.median(heard.ages or [0]))
        rate = (len(heard.times) - 1) / span if span > 0 else 0
        if rate < need.rate:
            yield Finding("fault", topic, f"{rate:.1f} Hz; raise it to {need.rate} or more")
        elif heard.ages and need.rate and not -MAX_LEAD < age < MAX_AGE.get(need.kind, 1):
            when = f"{abs(age) * 1000:.0f} ms {'old' if age > 0 else 'in the future'}"
            yield Finding(
                "fault", topic, f"its stamps are {when}: stamp by the system's clock, or set use_sim_time"
            )
        else:
            yield Finding("ok", topic, f"{rate:.0f} Hz" + f", {age * 1000:.0f} ms old" * bool(heard.ages))
    for deaf in heard.deaf:
        yield Finding("fault", topic, f"QoS does not match for {deaf}")


def lookalikes(need: Need, others: Mapping[str, str]) -> list[str]:
    """Return what may be the topic under a wrong name. `others` has the types of the unneeded ones."""
    return [
        name
        for name, kind in others.items()
        if kind.endswith(f"/{need.kind}") and need.kind != "Bool"
        if not name.endswith((topics.ANNOTATED, topics.GRASP_TARGETS))
    ]


def judge_clocks(clocks: ClockWatch, is_simulated: bool) -> list[Finding]:
    if is_simulated:
        return [Finding("ok", "clocks", "simulated")]
    skews = [Finding("fault", "clocks", text) for text in clocks.faults() + clocks.warnings()]
    return skews or [Finding("ok", "clocks", "no skew was heard")]


def judge_arm(arm: Arm, has_controller: bool, has_valve: bool) -> Iterator[Finding]:
    action, schedule = topics.follow_trajectory(arm), f"{arm.name}/{topics.SUCTION_SCHEDULE}"
    if has_controller:
        yield Finding("ok", action, "answers")
    else:
        yield Finding(
            "fault", action, "no such action: activate the controller, or set `driver` and `controller`"
        )
    if not has_valve:
        yield Finding("fault", schedule, "nothing listens: start and activate the valve node")


def judge_node(name: str, diagnostics: str | None, is_ok: bool) -> Iterator[Finding]:
    """`diagnostics` is None if it sent none. A cell can do without any node but the planner."""
    if diagnostics is not None:
        yield from (Finding("ok" if is_ok else "warning", name, line) for line in diagnostics.splitlines())
    elif name == "planner":
        yield Finding("fault", name, "it is not running: check --namespace and ROS_DOMAIN_ID")


def judge_mount(cell: Cell, frame: str, mount: Mount, parents: set[str]) -> Finding:
    """`parents` are all that TF has given the camera's frame."""
    own = Mount.of(cell.camera)
    apart, turned = np.linalg.norm(own.position - mount.position), (own.turn.inv() * mount.turn).magnitude()
    if len(parents) > 1:
        text = f"{frame!r} has the parents {' and '.join(sorted(parents))}: turn off the camera driver's TF"
        return Finding("fault", "TF", text)
    if frame == cell.camera.frame and max(apart, turned) > MAX_DISAGREEMENT:
        text = f"TF, which counts, is {apart * 1000:.0f} mm and {np.degrees(turned):.1f}° from the cell file"
        return Finding("warning", "TF", f"{text}: restart the nodes, or stop the other publisher")
    return Finding("ok", "TF", f"{frame} is {mount.position[2]:.3f} m over the belt")


def judge_belt_plane(cell: Cell, camera: Pinhole, depth: np.ndarray) -> Finding:
    """A camera that has been knocked sees the belt off its plane."""
    across, height = camera.across_and_height(ranges := np.nan_to_num(depth[::8, ::8], posinf=0), 8)
    on_belt, levels = (ranges > 0) & (np.abs(across) < 0.4 * cell.belt.width), []
    for rows in np.array_split(np.arange(len(ranges)), 2):
        for columns in np.array_split(np.arange(ranges.shape[1]), 2):
            quarter = np.ix_(rows, columns)
            if (bare := height[quarter][on_belt[quarter]]).size:
                levels.append(float(np.percentile(bare, 25)))  # items only ever raise it
    if not levels:
        return Finding("fault", "belt", "depth shows none of the belt: check the camera's pose")
    if abs(worst := max(levels, key=abs)) > MIN_HEIGHT:
        return Finding(
            "fault", "belt", f"depth puts it at z = {worst * 1000:.0f} mm: run `wastesort calibrate`"
        )
    return Finding("ok", "belt", f"depth puts it within {abs(worst) * 1000:.1f} mm of z = 0")
