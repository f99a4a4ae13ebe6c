"""What `calibrate` asks of the person at the cell."""

from dataclasses import dataclass

TEXTS = {
    "show": "Tape the board flat on the belt, upstream of the camera. Run the belt, and stop it for a "
    "moment with the whole board in view. Run it on until the board lies before {arm}, and stop it.",
    "carry": "Run the belt until the board lies before {arm}, and stop it.",
    "touch": "Jog {arm} until the lip of its cup just touches the board, centred in ring {mark}.",
    "press": "Press the cup a little onto the board. The suction of {arm} will then switch on and off.",
    "raise": "Raise the cup, hand {arm} back to its trajectory controller, and close the guard. "
    "Its LAST JOINT WILL THEN TURN 9° and back.",
}


@dataclass(frozen=True)
class Step:
    action: str
    arm: str
    mark: int = 0  # from 1

    @property
    def text(self) -> str:
        return TEXTS[self.action].format(arm=repr(self.arm), mark=self.mark)

    def __str__(self) -> str:
        return f"{self.action} {self.arm} {self.mark}"

    @classmethod
    def parse(cls, text: str) -> "Step":
        action, arm, mark = text.split()
        return cls(action, arm, int(mark))
