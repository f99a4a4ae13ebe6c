"""The monitor's side of the live view: what the page needs from ROS."""

import asyncio
import sys
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING

from rclpy.serialization import deserialize_message
from sensor_msgs.msg import Image
from std_srvs.srv import Trigger

from wastesort_ros.errors import CellError, InputError
from wastesort_ros.monitor.page.live_view import LiveView
from wastesort_ros.vision import encodings
from wastesort_ros.wiring import topics

if TYPE_CHECKING:
    from wastesort_ros.nodes.monitor import MonitorNode

MAX_WAIT = 2.0  # wall s for the planner's answer


class PageFeed:
    def __init__(self, node: "MonitorNode") -> None:
        self._services = {name: node.create_client(Trigger, name) for name in (topics.STOP, topics.RESUME)}
        self.view = view = LiveView(node.cell, node.model, node.peers, node.books, node.ledger, self._call)
        site = view.open(node.settings.page_host, node.settings.page_port, node.get_namespace())
        node.resources.callback(site.close)
        view.draw()
        # Not through the logger, which would put the token on /rosout.
        print(f"live view: {site.address}", file=sys.stderr, flush=True)

    def on_picture(self, data: bytes) -> None:
        if self.view.wants_picture:
            with suppress(InputError):
                self.view.show_picture(encodings.message_to_bgr(deserialize_message(data, Image)))

    async def _call(self, name: str) -> None:
        """On the page's loop, so that requests leave in the order of their clicks."""
        client, answered = self._services[name], Future[Trigger.Response]()
        if client.service_is_ready():
            answered.set_running_or_notify_cancel()  # a late answer then raises nothing
            client.call_async(Trigger.Request()).add_done_callback(
                lambda call: answered.set_result(call.result())
            )
            with suppress(TimeoutError):
                answer = await asyncio.wait_for(asyncio.wrap_future(answered), MAX_WAIT)
                if not answer.success:
                    raise CellError(answer.message.capitalize())
                return
            if name == topics.RESUME:  # a planner that hangs would carry it out on waking
                self._services[topics.STOP].call_async(Trigger.Request())
        raise CellError(
            f'The planner did not answer "{name}".' + " Use the emergency stop." * (name == topics.STOP)
        )
