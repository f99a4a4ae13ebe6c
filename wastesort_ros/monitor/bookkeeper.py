"""Join what perception and the planner say of each item, for the ledger and the running totals."""

from collections import deque
from dataclasses import dataclass

from wastesort_ros.monitor.ledger.writer import LedgerWriter
from wastesort_ros.monitor.peers import NO_PLANNER, Peers
from wastesort_ros.monitor.totals import Totals
from wastesort_ros.wiring.records import Fate, Outcome, Portrait

MEMORY = 1000  # items and tracks
SAME_VISIT = 5.0  # s between two views of one item
RATE_WINDOW, MIN_RATE_WINDOW = 60.0, 5.0  # s
MAX_STEP = 5.0  # s between ticks; a longer one means that the clock was set, or the machine slept


@dataclass
class _Entry:
    fate: Fate
    portrait: Portrait | None
    is_recent: bool  # else it is from before the monitor started, and only for the ledger


def _shows(portrait: Portrait, fate: Fate) -> bool:
    """A restarted detector uses its tracks' ids again."""
    return abs(portrait.stamp - fate.stamp) < SAME_VISIT


def _remember(table: dict, key: str, value: object) -> None:
    table.pop(key, None)
    table[key] = value
    if len(table) > MEMORY:
        del table[next(iter(table))]


class Bookkeeper:
    """`materials` are the classes that have a bin."""

    def __init__(self, peers: Peers, ledger: LedgerWriter | None, materials: list[str]) -> None:
        self._peers, self._ledger, self._materials = peers, ledger, materials
        self.totals, self.since = Totals(), peers.now()
        self._entries: dict[str, _Entry] = {}  # by key
        self._portraits: dict[str, Portrait] = {}  # by track
        self._owners: dict[str, str] = {}  # the key of the item that each portrait's key belongs to
        self._unpictured: dict[str, str] = {}  # keys, by track
        self._undated: list[Fate] = []  # until the planner's clock is known
        self._picks = deque[float]()
        self._state: tuple[float, float, str] | None = None
        self._first_pick: float | None = None

    def _count(self, entry: _Entry, sign: int) -> None:
        fate, belongs = entry.fate, sign * entry.fate.belongs
        if entry.is_recent:
            self.totals.add(fate.label, fate.outcome, fate.bin, sign, belongs, belongs * fate.value)

    def _record(self, fate: Fate, portrait: Portrait | None) -> None:
        known, date = self._entries.get(fate.key), self._peers.date(fate.stamp)
        entry = _Entry(fate, portrait, known.is_recent if known else date > self.since - SAME_VISIT)
        if known:
            self._count(known, -1)
        self._count(entry, 1)
        if entry.is_recent and fate.outcome == Outcome.SORTED and not (known and known.fate.bin):
            self._picks.append(self._peers.now())
            self._first_pick = self._first_pick or self._picks[0]
        if portrait:
            _remember(self._owners, portrait.key, fate.key)
        else:
            _remember(self._unpictured, fate.track, fate.key)
        _remember(self._entries, fate.key, entry)
        if self._ledger:
            jpeg = portrait.jpeg if portrait and not (known and known.portrait is portrait) else None
            self._ledger.add(date, fate, portrait.model if portrait else None, jpeg)

    def hear_portrait(self, portrait: Portrait) -> None:
        _remember(self._portraits, portrait.track, portrait)
        owner = self._entries.get(self._owners.get(portrait.key, ""))
        waiting = self._entries.get(self._unpictured.pop(portrait.track, ""))
        if not owner and waiting and _shows(portrait, waiting.fate):
            owner = waiting
        if owner and owner.fate.key != portrait.key:
            self._record(owner.fate, portrait)
        elif self._peers.down == NO_PLANNER:  # so none will tell of this item
            outcome = Outcome.NOT_SORTING if portrait.label in self._materials else Outcome.NO_BIN
            self._record(Fate(**portrait.model_dump(exclude={"model", "jpeg"}), outcome=outcome), portrait)

    def hear_fate(self, fate: Fate) -> None:
        if "planner" not in self._peers.reports and len(self._undated) < MEMORY:
            return self._undated.append(fate)
        undated, self._undated = self._undated, []
        for each in (*undated, fate):
            self._join(each)

    def _join(self, fate: Fate) -> None:
        known, latest = self._entries.get(fate.key), self._portraits.get(fate.track)
        portrait = (known and known.portrait) or (latest if latest and _shows(latest, fate) else None)
        if portrait and (earlier := self._entries.get(self._owners.get(portrait.key, ""))):
            is_open = earlier.fate.outcome == Outcome.UNDECIDED or earlier.fate.key == portrait.key
            # It was first recorded with no planner, or by the one before.
            if is_open and earlier.fate.key.partition("-")[0] != fate.key.partition("-")[0]:
                self._record(
                    earlier.fate.model_copy(update={"outcome": Outcome.SEEN_TWICE}), earlier.portrait
                )
        self._record(fate, portrait)

    def tick(self) -> None:
        """Note whether the cell is sorting. Call several times a second."""
        now, down = self._peers.now(), self._peers.down
        if self._undated:
            self.hear_fate(self._undated.pop())
        if self._picks and self._picks[-1] > now + MAX_STEP:  # the clock was set back
            self._picks, self._first_pick, self.since = deque(), None, min(self.since, now)
        while self._picks and self._picks[0] < now - RATE_WINDOW:
            self._picks.popleft()
        if not self._ledger or not self._peers.has_clock:
            return  # the cell is still starting
        began, ended, was_down = self._state or (now, now, down)
        if abs(now - ended) > MAX_STEP:
            began = ended = now
        self._ledger.add_state(began, now := max(now, ended), was_down)
        self._state = began if down == was_down else now, now, down

    @property
    def picks_per_min(self) -> float:
        if not self._first_pick:
            return 0
        window = min(max(self._peers.now() - self._first_pick, MIN_RATE_WINDOW), RATE_WINDOW)
        return 60 * len(self._picks) / window
