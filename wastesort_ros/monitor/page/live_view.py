"""What the page shows, and what it may ask for."""

import asyncio
import base64
import io
import json
import math
import time
import zipfile
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import Any, Literal

import cv2
import numpy as np
from pydantic import Field, ValidationError

from wastesort_ros.cell import Cell
from wastesort_ros.documents import Document
from wastesort_ros.errors import CellError, InputError, WastesortError, kind_of
from wastesort_ros.monitor.bookkeeper import Bookkeeper
from wastesort_ros.monitor.ledger import reports, review, shift, store
from wastesort_ros.monitor.ledger.writer import LedgerWriter
from wastesort_ros.monitor.model import CellModel
from wastesort_ros.monitor.page.scene import CellScene
from wastesort_ros.monitor.page.site import Files, Site
from wastesort_ros.monitor.peers import NO_PLANNER, Peers
from wastesort_ros.templating import TEMPLATES
from wastesort_ros.vision.crops import shrink

CAMERA_PERIOD, POSE_PERIOD = 0.1, 0.05  # s, at least
CAMERA_WIDTH = 800  # pixels, at most
STALE = 1.5  # s without a picture or joint states
FAULT_LINGERS = 10.0  # s, so that a brief one can be read
MAX_OFFERED = 500
SHIFT = 8 * 3600  # s
PARTS = {"perception": "Camera", "planner": "Sorting", "valve": "Suction", "monitor": "Monitor"}


class _Request(Document):
    do: Literal["stop", "resume", "review", "correct"]
    item: int = Field(0, ge=0, lt=2**63)
    label: str | None = None


class LiveView:
    """`call` runs the service `stop` or `resume`, and raises if that fails."""

    def __init__(
        self,
        cell: Cell,
        model: CellModel,
        peers: Peers,
        books: Bookkeeper,
        ledger: LedgerWriter | None,
        call: Callable[[str], Awaitable[None]],
    ) -> None:
        self._cell, self._model, self._peers, self._books = cell, model, peers, books
        self._ledger, self._call = ledger, call
        self._panels: Any = TEMPLATES.get_template("live-panels.html.j2").module
        self._pictured_at, self._posed_at = -math.inf, dict.fromkeys(model.moving, -math.inf)
        self._faults: dict[str, tuple[str, str, float]] = {}  # the part, the words and when, by kind
        self._offered: dict[int, bytes] = {}  # pictures under review, which the ledger may delete meanwhile

    def open(self, host: str, port: int, namespace: str) -> Site:
        page = TEMPLATES.get_template("live.html.j2").render(name=namespace.strip("/"), keeps=self._ledger)
        files: Files = {"/": ("text/html; charset=utf-8", page.encode)}
        if self._ledger:
            files["/corrections.zip"] = "application/zip", self._corrections
            files["/shift"] = "text/html; charset=utf-8", self._shift
        self.site = Site(host, port, files, self._answer)
        return self.site

    def draw(self) -> None:
        self.scene = CellScene(self.site.viser, self._cell, self._model)

    @property
    def wants_picture(self) -> bool:
        return time.monotonic() > self._pictured_at + CAMERA_PERIOD

    def show_picture(self, picture: np.ndarray) -> None:
        self._pictured_at, (height, width) = time.monotonic(), picture.shape[:2]
        if width > CAMERA_WIDTH:
            picture = shrink(picture, CAMERA_WIDTH, max(height * CAMERA_WIDTH // width, 1))
        self.site.send("camera", cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes())

    def show_joints(self, arm: str, positions: np.ndarray) -> None:
        if (now := time.monotonic()) > self._posed_at[arm] + POSE_PERIOD:
            self._posed_at[arm] = now
            self.scene.pose(arm, positions)

    def refresh(self) -> None:
        """Also the page's heartbeat."""
        now, peers, books = time.monotonic(), self._peers, self._books
        for name, report in peers.reports.items():
            for problem in report.problems if report.is_fresh else ():
                self._faults[name + kind_of(problem)] = PARTS[name], problem, report.heard_at
        if "planner" not in peers.reports:
            self._faults[NO_PLANNER] = PARTS["planner"], NO_PLANNER, now
        self._faults = {kind: each for kind, each in self._faults.items() if now < each[2] + FAULT_LINGERS}
        if not self.site.is_watched:
            return
        state, panels = peers.figures("planner").get("state"), self._panels
        faults = [(part, text, now - then) for part, text, then in self._faults.values()]
        self.scene.hide_items(older_than=STALE)
        parts = {
            "state": panels.state(state, peers.down),
            "faults": panels.faults(sorted(faults, key=lambda each: int(each[2]))),
            "figures": panels.figures(books, datetime.fromtimestamp(books.since)),
            "bins": panels.bins(list(dict.fromkeys(bin.label for bin in self._cell.bins)), books.totals),
            "stream": panels.stream(books.totals),
            "missed": panels.missed(books.totals),
            "model": panels.model(peers.figures("perception").get("model")),
        }
        stale = {
            "camera": now > self._pictured_at + STALE,
            "cell": now > min(self._posed_at.values()) + STALE,
            "counts": not state,
        }
        self.site.send("panels", json.dumps({"panels": parts, "stale": stale}))

    async def _answer(self, message: str | bytes) -> str:
        try:
            request = _Request.model_validate_json(message)
        except ValidationError:
            return json.dumps({"error": "The monitor does not understand that request."})
        try:
            return json.dumps({"do": request.do, **await self._do(request)})
        except WastesortError as problem:
            return json.dumps({"do": request.do, "error": str(problem)})

    async def _do(self, request: _Request) -> dict[str, object]:
        if request.do == "resume" and not self._peers.figures("planner"):
            raise CellError("The planner is not answering, so it was not told to resume.")
        if request.do in ("stop", "resume"):
            await self._call(request.do)
            return {}
        if not self._ledger:
            raise InputError("This monitor keeps no ledger.")
        if request.do == "review":
            return {"panels": {"review": await asyncio.to_thread(self._review, self._ledger)}}
        if not (jpeg := self._offered.get(request.item)):
            raise InputError("That was not saved, since this list is old. Show the latest.")
        self._ledger.correct(
            request.item, None if request.label is None else (review.class_name(request.label), jpeg)
        )
        return {"item": request.item}

    def _review(self, ledger: LedgerWriter) -> str:
        doubts, counts = review.queue(ledger.path)
        self._offered = dict(list(self._offered.items())[-MAX_OFFERED:]) | {
            each.item: each.jpeg for each in doubts
        }
        known = json.loads(self._peers.figures("perception").get("classes", "[]"))
        pictures = [base64.b64encode(each.jpeg).decode() for each in doubts]
        classes = sorted({*known, *self._cell.materials, *counts})
        return self._panels.review(list(zip(doubts, pictures, strict=True)), classes, counts)

    def _corrections(self) -> bytes:
        assert self._ledger
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            for name, jpeg in review.corrections(self._ledger.path).items():
                archive.writestr(name, jpeg)
        return content.getvalue()

    def _shift(self) -> bytes:
        assert self._ledger
        with store.reading(self._ledger.path) as database:
            if not (ends := shift.extent(database)):
                raise InputError("The ledger has no records yet.")
            now = max(self._peers.now(), ends[0] + 1)
            return reports.as_page(shift.read_shift(database, max(ends[0], now - SHIFT), now)).encode()
