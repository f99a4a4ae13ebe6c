"""Join what perception and the planner say of each item, for the ledger and the running totals."""

from collections import deque
from dataclasses import dataclass

from wastesort_ros.monitor.ledger.writer import LedgerWriter
from wastesort_ros.monitor.peers import NO_PLANNER, Peers
from wastesort_ros.monitor.totals import Totals
from wastesort_ros.records import Fate, Outcome, Portrait

MEMORY = 2000  # items and tracks
RATE_WINDOW, MIN_RATE_WINDOW = 60.0, 5.0  # s
MAX_STEP = 5.0  # s between ticks; a longer one means that the clock was set, or the machine slept


@dataclass
class _Entry:
    fate: Fate
    portrait: Portrait | None


def _remember(table: dict, key: str, value: object) -> None:
    table.pop(key, None)
    table[key] = value
    if len(table) > MEMORY:
        del table[next(iter(table))]


class Bookkeeper:
    def __init__(self, peers: Peers, ledger: LedgerWriter | None) -> None:
        self._peers, self._ledger, self.totals = peers, ledger, Totals()
        self.since = peers.now()
        self._entries: dict[str, _Entry] = {}  # by key
        self._portraits: dict[str, Portrait] = {}  # by track
        self._owners: dict[str, str] = {}  # the key of the item that each portrait's key belongs to
        self._picks = deque[float]()
        self._state: tuple[float, float, str] | None = None
        self._first_sorting: float | None = None

    def _count(self, fate: Fate, sign: int) -> None:
        belongs = sign * fate.belongs
        self.totals.add(fate.label, fate.outcome, fate.bin, sign, belongs, belongs * fate.value)

    def _record(self, fate: Fate, portrait: Portrait | None) -> None:
        if known := self._entries.get(fate.key):
            self._count(known.fate, -1)
        self._count(fate, 1)
        if portrait:
            _remember(self._owners, portrait.key, fate.key)
        _remember(self._entries, fate.key, _Entry(fate, portrait))
        if self._ledger:
            is_new = portrait and not (known and known.portrait is portrait)
            jpeg = portrait.jpeg if portrait and is_new else None
            self._ledger.add(self._peers.date(fate.stamp), fate, portrait.model if portrait else None, jpeg)

    def hear_portrait(self, portrait: Portrait) -> None:
        _remember(self._portraits, portrait.track, portrait)
        owner = self._entries.get(self._owners.get(portrait.key, ""))
        if owner and owner.fate.key != portrait.key:
            self._record(owner.fate, portrait)
        elif self._peers.down == NO_PLANNER:  # no planner will tell of this item
            seen = portrait.model_dump(exclude={"model", "jpeg"})
            self._record(Fate(**seen, outcome=Outcome.NOT_SORTING), portrait)

    def hear_fate(self, fate: Fate) -> None:
        known = self._entries.get(fate.key)
        portrait = (known and known.portrait) or self._portraits.get(fate.track)
        if portrait and (earlier := self._entries.get(self._owners.get(portrait.key, ""))):
            is_abandoned = earlier.fate.key.partition("-")[0] != fate.key.partition("-")[0]
            if is_abandoned:  # it was first recorded with no planner, or by the one before
                self._record(
                    earlier.fate.model_copy(update={"outcome": Outcome.SEEN_TWICE}), earlier.portrait
                )
        self._record(fate, portrait)
        if fate.outcome == Outcome.SORTED and not (known and known.fate.outcome == Outcome.SORTED):
            self._picks.append(self._peers.now())
            self._first_sorting = self._first_sorting or self._picks[0]

    def tick(self) -> None:
        """Note whether the cell is sorting. Call several times a second."""
        now, down = self._peers.now(), self._peers.down
        while self._picks and self._picks[0] < now - RATE_WINDOW:
            self._picks.popleft()
        if not self._ledger or not (self._state or self._peers.figures("planner") or self._entries):
            return  # the cell is still starting
        began, ended, was_down = self._state or (now, now, down)
        if abs(now - ended) > MAX_STEP:
            began = ended = now
        self._ledger.add_state(began, now := max(now, ended), was_down)
        self._state = began if down == was_down else now, now, down

    @property
    def picks_per_min(self) -> float:
        if not self._first_sorting:
            return 0
        window = min(max(self._peers.now() - self._first_sorting, MIN_RATE_WINDOW), RATE_WINDOW)
        return 60 * len(self._picks) / window
