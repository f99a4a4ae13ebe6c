"""Who may open the live view."""

import hmac
import ipaddress
import os
import secrets
from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

from websockets.http11 import Request

from wastesort_ros.errors import InputError
from wastesort_ros.user_folders import state_folder

MIN_TOKEN = 16


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def stored_token() -> str:
    """It lasts, so that bookmarks do. It is in no parameter, since any ROS node can read those."""
    (path := state_folder() / "page-token").parent.mkdir(parents=True, exist_ok=True)
    with open(path, "a+", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.seek(0)
        if not (token := file.read().strip()):
            file.write(token := secrets.token_urlsafe(24))
    if len(token) < MIN_TOKEN or not (token.isascii() and token.replace("-", "").replace("_", "").isalnum()):
        raise InputError(
            f"{path} must have {MIN_TOKEN} or more letters and digits; delete it for a new token"
        )
    return token


class Gate:
    """With no token, only loopback's own names are answered, since another site can point its name here."""

    def __init__(self, token: str | None, port: int) -> None:
        self.token, self._cookie = token, f"wastesort-{port}"

    @property
    def set_cookie(self) -> str:
        return f"{self._cookie}={self.token}; HttpOnly; SameSite=Lax; Path=/; Max-Age=31536000"

    def refusal(self, request: Request) -> str | None:
        host = ",".join(request.headers.get_all("Host")).lower()
        if any(origin.lower().partition("://")[2] != host for origin in request.headers.get_all("Origin")):
            return "Another site's page may not use this one."
        if not self.token:
            with suppress(ValueError):
                if is_loopback(urlsplit(f"//{host}").hostname or ""):
                    return None
            return "Open this page as localhost or 127.0.0.1."
        cookies = (
            each.strip().partition("=") for each in ";".join(request.headers.get_all("Cookie")).split(";")
        )
        offered = parse_qs(request.path.partition("?")[2]).get("token", [])
        offered += [value for name, _, value in cookies if name == self._cookie]
        if any(hmac.compare_digest(each.encode(errors="replace"), self.token.encode()) for each in offered):
            return None
        return "This page needs its token. Use the address that the monitor printed when it started."
