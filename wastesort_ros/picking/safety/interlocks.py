"""The inputs that stop the arms. They back up a safety circuit, and do not replace one."""

from collections.abc import Iterable

from wastesort_ros.wiring import topics

MAX_SILENCE = 0.5  # s


class Interlocks:
    """An input that the cell file lists must keep arriving, so that a broken link stops the arms too."""

    def __init__(self, required: Iterable[str]) -> None:
        self._heard_at = dict.fromkeys(required, -float("inf"))
        self._tripped: dict[str, bool] = {}

    def read(self, name: str, time: float, is_tripped: bool) -> None:
        self._tripped[name] = is_tripped
        if name in self._heard_at:
            self._heard_at[name] = time

    def reasons(self, time: float) -> list[str]:
        silent = [name for name, heard_at in self._heard_at.items() if time - heard_at > MAX_SILENCE]
        return [
            *(f"{topics.STOP_INPUTS[name]} is true" for name, tripped in self._tripped.items() if tripped),
            *(f"{topics.STOP_INPUTS[name]} is silent" for name in silent),
        ]
