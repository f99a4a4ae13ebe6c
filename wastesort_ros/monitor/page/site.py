"""One guarded port for the page, its messages and viser's 3D view."""

import asyncio
import errno
import io
import socket
from collections.abc import Awaitable, Callable
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from http import HTTPStatus
from unittest.mock import patch

import viser
from websockets import ConnectionClosed, Headers
from websockets.asyncio import server as sockets
from websockets.asyncio.server import ServerConnection
from websockets.http11 import Request, Response

from wastesort_ros.errors import CellError, InputError
from wastesort_ros.monitor.page.gate import Gate, is_loopback, stored_token

MAX_MESSAGE = 2**16  # bytes
POLICY = {
    # The browser itself then keeps the page off the internet, and out of other sites' frames.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; "
    "frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
Files = dict[str, tuple[str, Callable[[], bytes]]]  # a media type and the content, by path


class _OfflineViser(viser.ViserServer):
    def request_share_url(self, verbose: bool = True) -> None:
        """Any client can ask for this, and it would open a tunnel through a public server."""


@dataclass(eq=False)
class _Viewer:
    """Only the latest of each kind of message waits, so a slow tablet never falls behind."""

    unsent: dict[str, str | bytes] = field(default_factory=dict)
    has_news: asyncio.Event = field(default_factory=asyncio.Event)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return _listen(host, 0)
        raise InputError(f"cannot serve the live view on {host!r}, port {port}: {error}") from error


class Site:
    """`answer` replies to a page's message. It runs on the server's loop, and `files` run in threads."""

    def __init__(
        self, host: str, port: int, files: Files, answer: Callable[[str | bytes], Awaitable[str]]
    ) -> None:
        self._files, self._answer, self._viewers = files, answer, set[_Viewer]()
        token, listener = None if is_loopback(host) else stored_token(), _listen(host, port)
        self._gate = Gate(token, port := listener.getsockname()[1])
        name = socket.gethostname() if host in ("", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        self.address = f"http://{name}:{port}/" + (f"?token={token}" if token else "")
        serve, loops = sockets.serve, []

        # viser checks neither origins nor tokens, and has no hook for that, so its listener is replaced.
        def guarded(handler: Callable, *_: object, process_request: Callable, **options: object) -> object:
            loops.append(asyncio.get_running_loop())
            options |= {"max_size": MAX_MESSAGE, "process_request": partial(self._respond, process_request)}
            return serve(partial(self._converse, handler), sock=listener, **options)  # type: ignore[arg-type]

        with patch.object(sockets, "serve", guarded), redirect_stdout(io.StringIO()):
            self.viser = _OfflineViser("127.0.0.1", 0, verbose=False)
        if not loops:
            self.close()
            raise CellError(f"the live view cannot guard viser {viser.__version__}")
        self._loop = loops[0]

    def close(self) -> None:
        with redirect_stdout(io.StringIO()):
            self.viser.stop()

    @property
    def is_watched(self) -> bool:
        return bool(self._viewers)

    def send(self, kind: str, message: str | bytes) -> None:
        self._loop.call_soon_threadsafe(self._offer, kind, message)

    def _offer(self, kind: str, message: str | bytes) -> None:
        for viewer in self._viewers:
            viewer.unsent[kind] = message
            viewer.has_news.set()

    async def _respond(
        self, of_viser: Callable, connection: ServerConnection, request: Request
    ) -> Response | None:
        path = request.path.partition("?")[0]
        if refusal := self._gate.refusal(request):
            return connection.respond(HTTPStatus.FORBIDDEN, refusal)
        if path in ("/live", "/scene"):
            return None
        if path == "/scene/":
            response = of_viser(connection, replace(request, path="/"))
        elif path in self._files:
            kind, read = self._files[path]
            try:
                body = await asyncio.to_thread(read)
            except InputError as problem:
                return connection.respond(HTTPStatus.NOT_FOUND, str(problem))
            headers = Headers({"Content-Type": kind, "Content-Length": str(len(body)), "Connection": "close"})
            response = Response(HTTPStatus.OK, "OK", headers, body)
        else:
            return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.")
        if response:
            response.headers.update(
                POLICY | ({"Set-Cookie": self._gate.set_cookie} if self._gate.token else {})
            )
        return response

    async def _converse(self, of_viser: Callable[..., Awaitable], connection: ServerConnection) -> None:
        if not (connection.request and connection.request.path == "/live"):
            return await of_viser(connection)
        self._viewers.add(viewer := _Viewer())
        tasks = {asyncio.create_task(self._push(connection, viewer))}
        try:
            with suppress(ConnectionClosed):
                async for message in connection:  # a task each, since Stop must wait for nothing
                    tasks.add(task := asyncio.create_task(self._reply(connection, message)))
                    task.add_done_callback(tasks.discard)
        finally:
            self._viewers.discard(viewer)
            viewer.has_news.set()

    async def _reply(self, connection: ServerConnection, message: str | bytes) -> None:
        with suppress(ConnectionClosed):
            await connection.send(await self._answer(message))

    async def _push(self, connection: ServerConnection, viewer: _Viewer) -> None:
        with suppress(ConnectionClosed):
            while await viewer.has_news.wait() and viewer in self._viewers:
                viewer.has_news.clear()
                while viewer.unsent:
                    await connection.send(viewer.unsent.pop(next(iter(viewer.unsent))))
