"""The planner node: detections in, grasp targets and arm motion out."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rcl_interfaces.msg import SetParametersResult
from rclpy.parameter import Parameter
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool, Header, String
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection3DArray

from wastesort_ros.cell import Bin
from wastesort_ros.errors import kind_of
from wastesort_ros.nodes.base import LATCHED_LATEST, LATEST
from wastesort_ros.nodes.links.arm_client import ArmClient
from wastesort_ros.nodes.links.detector_client import DetectorClient
from wastesort_ros.nodes.links.skew_probe import SkewProbe
from wastesort_ros.nodes.managed import ManagedNode
from wastesort_ros.nodes.messages import conversions, detections, mailbag
from wastesort_ros.perception.sighting import Outlook, Sighting
from wastesort_ros.picking.fates import Fates
from wastesort_ros.picking.paths.mover import Mover
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.planner import Planner
from wastesort_ros.picking.safety.hindrances import hindrances, stoppages
from wastesort_ros.picking.safety.interlocks import Interlocks
from wastesort_ros.picking.safety.latch import Latch
from wastesort_ros.wiring import parameters, topics
from wastesort_ros.wiring.clocks import ClockWatch

STEP_PERIOD = 0.02  # s
SEARCH_PERIOD = 0.1  # wall s between looks for a detector of boxes
FATES_PERIOD = 0.1  # wall s
LATE = 0.45  # s from an exposure until its detections
INACTIVE = "the planner was started or reactivated"


class PlannerNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__("planner")
        self.add_on_set_parameters_callback(self._check_change)
        self.add_post_set_parameters_callback(self._apply_change)

    def _mover(self) -> Callable[[ArmMoves], Mover]:
        if self.settings.motion == "builtin":
            return Mover
        from wastesort_ros.nodes.links.moveit import moveit_movers

        return moveit_movers(self)

    def connect(self) -> None:
        cell = self.cell
        self.planner = planner = Planner(cell, self.settings.simulated_valves, self._mover())
        self._set_mode()
        self._interlocks, self.clocks, self._last_step = Interlocks(cell.inputs), ClockWatch(), 0.0
        self._arms = {arm.name: ArmClient(self, planner, arm) for arm in cell.arms}
        self._detector = DetectorClient(self, self._on_frame)

        self._targets = self.create_publisher(Detection3DArray, topics.GRASP_TARGETS, 10)
        self.create_subscription(JointState, topics.ENCODER, self._on_encoder, LATEST)
        for name, topic in topics.STOP_INPUTS.items():
            self.follow_state(Bool, topic, partial(self._on_input, name))
        for arm in cell.arms:
            for bin in arm.bins:
                self.follow_state(Bool, topics.bin_full(arm, bin), partial(self._on_full, bin))
        self.create_service(Trigger, topics.STOP, self._on_stop)
        self.create_service(Trigger, topics.RESUME, self._on_resume)
        self.create_timer(STEP_PERIOD, lambda: self._step())
        self.create_timer(SEARCH_PERIOD, self._detector.look_for_boxes, clock=self.steady_clock)
        self._fates, self._down = Fates(planner), INACTIVE
        self._outcomes = self.create_publisher(String, topics.FATES, mailbag.BACKLOG)
        self.create_timer(FATES_PERIOD, self._tell_fates, clock=self.steady_clock)
        if not self.is_simulated:  # then every stamp comes from /clock
            self.resources.callback(SkewProbe(self, self.clocks, cell).close)
        self._hold = self.create_publisher(Bool, topics.BELT_HOLD, LATCHED_LATEST)
        self._holds: bool | None = None
        self._latch = Latch(self.context.get_domain_id(), self.get_fully_qualified_name())
        planner.stop(INACTIVE)
        if self._latch.is_set:
            planner.stop("it was stopped before its restart")

    def start(self) -> None:
        self.planner.map.clear()
        if not self.settings.start_stopped:
            self.planner.stop_causes.pop(INACTIVE, None)

    def pause(self) -> None:
        self._stop(INACTIVE)

    def examine(self) -> dict[str, object]:
        planner = self.planner
        missing = [
            f"no controller at {self.resolve_topic_name(topics.follow_trajectory(arm))}"
            for arm in self.cell.arms
            if not self._arms[arm.name].has_controller
        ]
        if self._detector.is_silent:
            missing.append(f"nothing arrives on {topics.DETECTIONS_3D} or {topics.DETECTIONS}")
        for reason in hindrances(planner, self.now()) + self.clocks.warnings() + missing:
            self.complain(reason)
        down = stoppages(planner, self.now()) + missing
        down += ["the camera cannot see the items"] * self._detector.is_blind + [
            "a dry run"
        ] * self.settings.dry_run
        self._down = kind_of(down[0]) if down else ""
        return {
            "down": self._down,
            "state": "stopped" if planner.stop_causes else "dry run" if self.settings.dry_run else "sorting",
            "speed": self.settings.speed,
            "belt speed": round(planner.map.belt.speed, 3),
            **{f"picked {bin.label}": planner.map.bins.picked[bin.label] for bin in self.cell.bins},
        }

    def _tell_fates(self) -> None:
        mailbag.post(self._outcomes, self._fates.news(self.now(), self.is_active and not self._down))

    def _check_change(self, changes: list[Parameter]) -> SetParametersResult:
        names = [each.name for each in changes if each.name in parameters.WHILE_STOPPED]
        if names and self.is_configured and not self.planner.stop_causes:
            return SetParametersResult(successful=False, reason=f"call `stop` before changing {names[0]}")
        return SetParametersResult(successful=True)

    def _apply_change(self, changes: list[Parameter]) -> None:
        given = {each.name: each.value for each in changes if each.name in parameters.WHILE_STOPPED}
        self.settings = self.settings.model_copy(update=given)
        if given and self.is_configured:
            self._set_mode()

    def _set_mode(self) -> None:
        for arm in self.planner.arms.values():
            arm.set_mode(self.settings.speed, self.settings.dry_run)

    def _stop(self, cause: str) -> None:
        self.planner.stop(cause)
        self._step()
        for arm in self._arms.values():
            arm.cancel_if_adrift()

    def _mind_inputs(self) -> None:
        for reason in self._interlocks.reasons(time.monotonic()):
            if reason not in self.planner.stop_causes:
                self._stop(reason)

    def _on_stop(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        self._stop("`stop` was called")
        response.success, response.message = True, "stopped"
        return response

    def _on_resume(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        refusals = self._interlocks.reasons(time.monotonic()) if self.is_active else ["it is not active"]
        if not refusals:
            self.planner.resume()
            self._keep_stop()
        response.success = not refusals
        response.message = f"the planner stays stopped: {'; '.join(refusals)}" if refusals else "sorting"
        return response

    def _on_input(self, name: str, message: Bool) -> None:
        self._interlocks.read(name, time.monotonic(), message.data)
        self._mind_inputs()

    def _on_full(self, bin: Bin, message: Bool) -> None:
        self.planner.map.bins.set_full(bin, message.data)

    def _on_encoder(self, message: JointState) -> None:
        if message.position:
            self.planner.map.read_encoder(conversions.seconds(message.header.stamp), message.position[0])

    def _on_frame(self, topic: str, header: Header, sightings: list[Sighting], outlook: Outlook) -> None:
        exposed, belt_map = conversions.seconds(header.stamp) - self.cell.camera.delay, self.planner.map
        self.clocks.check_stamp(topic, self.now() - exposed, self.is_simulated)
        if self.now() - exposed > LATE:
            self.complain(
                f"the camera or the detector lags: detections come {self.now() - exposed:.2f} s late"
            )
        belt_map.observe(
            exposed, sightings, replace(outlook, is_complete=False) if self.clocks.faults() else outlook
        )
        header, travel = Header(stamp=header.stamp, frame_id=self.cell.frame), belt_map.belt.travel(exposed)
        targets = [
            Sighting(each.id, each.label, each.score, None, each.footprint.moved(travel), each.error)
            for each in self.planner.targets()
        ]
        messages = [detections.detection_3d(each, header, None) for each in targets]
        self._targets.publish(Detection3DArray(header=header, detections=messages))

    def _send(self, send: Callable[[], bool], may_retry: bool) -> None:
        if not send() and may_retry and self.planner.stop_causes:  # a halt must not wait for the next step
            self._step(may_retry=False)

    def _step(self, may_retry: bool = True) -> None:
        self._mind_inputs()  # one may have fallen silent
        deliver, now, planner = self.start_work(), self.now(), self.planner
        if now < self._last_step:
            planner.reset()
        self._last_step = now
        planner.clock_faults = self.clocks.faults()
        ready = [name for name, arm in self._arms.items() if arm.has_controller and not arm.is_sending]
        for name, command in planner.step(now, ready).items():
            if send := self._arms[name].prepare(command):
                deliver(partial(self._send, send, may_retry))
        for arm in self._arms.values():
            arm.supervise(now)
        if planner.holds_the_belt != self._holds:
            self._holds = planner.holds_the_belt
            self._hold.publish(Bool(data=self._holds))
        self._keep_stop()

    def _keep_stop(self) -> None:
        try:
            self._latch.set(bool(self.planner.stop_causes.keys() - {INACTIVE}))
        except OSError as error:
            self.complain(f"a restart would forget the stop: {error}")
