"""A node's problems, for its diagnostics and its log."""

import math
import time
from collections.abc import Callable

from wastesort_ros.errors import kind_of

MAX_KINDS = 1000
LASTS = 1.0  # wall s, unless it is repeated
NEW_AGAIN = 30.0  # wall s without a problem, after which it is logged again


class Complaints:
    def __init__(self, log: Callable[[str], object]) -> None:
        self._log = log
        self._latest: dict[str, tuple[float, str]] = {}  # when and what, by kind
        self._logged_at: dict[str, float] = {}

    def add(self, text: str, is_quiet: bool) -> None:
        """Unless it `is_quiet`, log it once for as long as it goes on."""
        kind, now = kind_of(text), time.monotonic()
        if kind not in self._latest and len(self._latest) >= MAX_KINDS:
            return
        self._latest[kind] = now, text
        if not is_quiet:
            if now > self._logged_at.get(kind, -math.inf) + NEW_AGAIN:
                self._log(text)
            self._logged_at[kind] = now

    def current(self) -> list[str]:
        since = time.monotonic() - LASTS
        return [text for made_at, text in self._latest.values() if made_at > since]
