"""The monitor's side of the live view: what the page needs from ROS."""

import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from rclpy.serialization import deserialize_message
from sensor_msgs.msg import Image
from std_srvs.srv import Trigger

from wastesort_ros import topics
from wastesort_ros.errors import CellError, InputError
from wastesort_ros.monitor.page.live_view import LiveView
from wastesort_ros.vision import encodings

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

    def _call(self, name: str) -> None:
        """From the page's threads."""
        client, answered = self._services[name], threading.Event()
        if client.service_is_ready():
            answer = client.call_async(Trigger.Request())
            answer.add_done_callback(lambda _: answered.set())
            if answered.wait(MAX_WAIT):
                if not answer.result().success:
                    raise CellError(answer.result().message.capitalize())
                return
            client.remove_pending_request(answer)
        raise CellError(
            f'The planner did not answer "{name}".' + " Use the emergency stop." * (name == topics.STOP)
        )
