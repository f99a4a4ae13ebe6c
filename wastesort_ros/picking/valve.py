"""Follow a suction schedule."""


class Valve:
    def __init__(self) -> None:
        self.on = False
        self.pending: list[tuple[float, bool]] = []

    def schedule(self, events: list[tuple[float, bool]]) -> None:
        """Replace the pending (time, on) events."""
        self.pending = sorted(events)

    def switch(self, now: float) -> bool:
        """Apply the events that are due, and return whether the valve has changed."""
        was_on = self.on
        while self.pending and self.pending[0][0] <= now:
            self.on = self.pending.pop(0)[1]
        return self.on != was_on
