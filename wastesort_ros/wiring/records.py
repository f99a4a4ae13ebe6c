"""What perception and the planner tell the ledger, as JSON lists in std_msgs/String."""

from enum import StrEnum

from pydantic import ConfigDict

from wastesort_ros.documents import Document


class Outcome(StrEnum):
    SORTED = "sorted"
    UNDECIDED = "undecided"  # still on the belt or the cup
    SEEN_TWICE = "seen twice"  # another row is the same item
    NO_BIN = "no bin"
    UNCERTAIN = "too uncertain"
    BIN_FULL = "bin full"
    OUT_OF_REACH = "out of reach"
    COVERED = "covered"
    PLACE_UNKNOWN = "place unknown"
    NOT_SORTING = "not sorting"
    NO_TIME = "no time"
    NO_SEAL = "no seal"
    DROPPED = "dropped"


class Glimpse(Document):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    key: str  # the item's own, also across restarts
    track: str
    stamp: float  # of a frame that shows it
    label: str
    score: float
    size: tuple[float, float, float] | None = None  # m; a height of 0 is unknown


class Portrait(Glimpse):
    model: str
    jpeg: bytes


class Fate(Glimpse):
    outcome: Outcome
    bin: str | None = None
    belongs: float = 0  # the model's probability that it belongs in that bin
    value: float = 0  # if it does
