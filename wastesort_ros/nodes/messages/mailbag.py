"""Lists of records as JSON in std_msgs/String."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from rclpy.publisher import Publisher
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

from wastesort_ros.nodes.base import CellNode
from wastesort_ros.wiring.records import Glimpse

R = TypeVar("R", bound=Glimpse)
# A monitor that starts again gets what it missed, from the last few minutes.
BACKLOG = QoSProfile(depth=1000, durability=DurabilityPolicy.TRANSIENT_LOCAL)
PICTURES = QoSProfile(depth=100)


def post(publisher: Publisher, records: Sequence[Glimpse]) -> None:
    if records:
        publisher.publish(String(data=f"[{','.join(each.model_dump_json() for each in records)}]"))


def collect(node: CellNode, kind: type[R], topic: str, qos: QoSProfile, hear: Callable[[R], None]) -> None:
    reader = TypeAdapter(list[kind])  # type: ignore[valid-type]

    def on_message(message: String) -> None:
        try:
            records = reader.validate_json(message.data)
        except ValidationError as error:
            return node.complain(f"a message on {topic} is ignored: {error.errors()[0]['msg']}")
        for record in records:
            hear(record)

    node.create_subscription(String, topic, on_message, qos)
