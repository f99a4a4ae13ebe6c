"""The planner node: detections in, grasp targets and arm motion out."""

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
from wastesort_ros.picking.safety.hindrances import downtime_cause, hindrances, lateness
from wastesort_ros.picking.safety.interlocks import Interlocks
from wastesort_ros.picking.safety.latch import Latch
from wastesort_ros.picking.safety.stops import INACTIVE, Stops
from wastesort_ros.wiring import parameters, topics
from wastesort_ros.wiring.clocks import ClockWatch

STEP_PERIOD = 0.02  # s
SEARCH_PERIOD = 0.1  # wall s between looks for a detector of boxes
FATES_PERIOD = 0.1  # wall s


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
        planner.set_mode(self.settings.speed, self.settings.dry_run)
        latch = Latch(self.context.get_domain_id(), self.get_fully_qualified_name())
        self._stops = Stops(planner, Interlocks(cell.inputs), latch, self._halt_arms)
        self.clocks = ClockWatch()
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

    def start(self) -> None:
        self._stops.activate(self.settings.start_stopped)

    def pause(self) -> None:
        self._stops.deactivate()

    def examine(self) -> dict[str, object]:
        planner, settings, now = self.planner, self.settings, self.now()
        missing = [
            f"no controller at {self.resolve_topic_name(topics.follow_trajectory(arm))}"
            for arm in self.cell.arms
            if not self._arms[arm.name].has_controller
        ]
        if self._detector.is_silent:
            missing.append(f"nothing arrives on {topics.DETECTIONS_3D} or {topics.DETECTIONS}")
        for reason in hindrances(planner, now) + self.clocks.warnings() + missing:
            self.complain(reason)
        self._down = downtime_cause(planner, now, missing, self._detector.is_blind, settings.dry_run)
        return {"down": self._down, **planner.figures(settings.dry_run, settings.speed)}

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
            self.planner.set_mode(self.settings.speed, self.settings.dry_run)

    def _halt_arms(self) -> None:
        self._step()
        for arm in self._arms.values():
            arm.dispatcher.cancel_if_adrift()

    def _on_stop(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        self._stops.stop("`stop` was called")
        response.success, response.message = True, "stopped"
        return response

    def _on_resume(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        if not (refusals := self._stops.resume(self.is_active)):
            self._keep_stop()
        response.success = not refusals
        response.message = f"the planner stays stopped: {'; '.join(refusals)}" if refusals else "sorting"
        return response

    def _on_input(self, name: str, message: Bool) -> None:
        self._stops.read_input(name, message.data)

    def _on_full(self, bin: Bin, message: Bool) -> None:
        self.planner.map.bins.set_full(bin, message.data)

    def _on_encoder(self, message: JointState) -> None:
        if message.position:
            self.planner.map.read_encoder(conversions.seconds(message.header.stamp), message.position[0])

    def _on_frame(self, topic: str, header: Header, sightings: list[Sighting], outlook: Outlook) -> None:
        exposed = conversions.seconds(header.stamp) - self.cell.camera.delay
        self.clocks.check_stamp(topic, age := self.now() - exposed, self.is_simulated)
        if problem := lateness(age):
            self.complain(problem)
        outlook = replace(outlook, is_complete=False) if self.clocks.faults() else outlook
        self.planner.map.observe(exposed, sightings, outlook)
        header = Header(stamp=header.stamp, frame_id=self.cell.frame)
        messages = [detections.detection_3d(each, header, None) for each in self.planner.targets_at(exposed)]
        self._targets.publish(Detection3DArray(header=header, detections=messages))

    def _send(self, send: Callable[[], bool], may_retry: bool) -> None:
        if not send() and may_retry and self.planner.stop_causes:  # a halt must not wait for the next step
            self._step(may_retry=False)

    def _step(self, may_retry: bool = True) -> None:
        self._stops.mind_inputs()
        deliver, now, planner = self.start_work(), self.now(), self.planner
        planner.clock_faults = self.clocks.faults()
        ready = [name for name, arm in self._arms.items() if arm.has_controller and not arm.is_sending]
        for name, command in planner.step(now, ready).items():
            if send := self._arms[name].prepare(command):
                deliver(partial(self._send, send, may_retry))
        for arm in self._arms.values():
            arm.dispatcher.supervise(now)
        if planner.holds_the_belt != self._holds:
            self._holds = planner.holds_the_belt
            self._hold.publish(Bool(data=self._holds))
        self._keep_stop()

    def _keep_stop(self) -> None:
        try:
            self._stops.save()
        except OSError as error:
            self.complain(f"a restart would forget the stop: {error}")
