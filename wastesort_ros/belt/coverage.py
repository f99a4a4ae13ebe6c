"""The stretches of belt on which anything might lie."""

import math

MARGIN = 0.06  # m at each end of the view, where an item may be cut off; the top of a tall one is first


class Coverage:
    """Places are along the belt, at zero travel. New belt comes from the lower end."""

    def __init__(self) -> None:
        self.gaps: list[tuple[float, float]] = []
        self._has_seen = False
        self._disturbed: list[tuple[float, float]] = []  # downstream of the camera, so no view mends them

    def see(self, first: float, last: float) -> None:
        if not self._has_seen:
            self.lose(-math.inf, math.inf)
        first, last, self._has_seen = first + MARGIN, last - MARGIN, True
        parts = (
            (a, b) for low, high in self.gaps for a, b in ((low, min(high, first)), (max(low, last), high))
        )
        self.gaps = [(low, high) for low, high in parts if low < high]
        for stretch in self._disturbed:
            self.lose(*stretch)

    def lose(self, first: float, last: float) -> None:
        touching = [gap for gap in self.gaps if gap[0] <= last and first <= gap[1]]
        whole = min([first, *(gap[0] for gap in touching)]), max([last, *(gap[1] for gap in touching)])
        self.gaps = [gap for gap in self.gaps if gap not in touching] + [whole]

    def disturb(self, first: float, last: float) -> None:
        self._disturbed.append((first, last))
        self.lose(first, last)

    def forget_beyond(self, end: float) -> None:
        self._disturbed = [stretch for stretch in self._disturbed if stretch[0] < end]
        self.gaps = [gap for gap in self.gaps if gap[0] < end]

    def hides(self, first: float, last: float) -> bool:
        return any(low < last and first < high for low, high in self.gaps)
