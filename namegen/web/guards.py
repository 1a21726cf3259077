"""What keeps other sites, and outsize requests, away from the server."""

import asyncio
import ipaddress
import json
import socket
import threading
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

from fastapi import Request
from starlette.concurrency import run_in_threadpool
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from namegen.errors import NamegenError

MAX_UPLOAD, MAX_PACK, MAX_JSON = 20_000_000, 2_000_000, 100_000  # Bytes.
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

Result = TypeVar("Result")


class Refusal(NamegenError):
    """One that has a status other than 400."""

    def __init__(self, status: int, message: str, *keys: str) -> None:
        super().__init__(message, *keys)
        self.status = status


def is_loopback(host: str) -> bool:
    address = _address(host)
    return host == "localhost" or (address is not None and address.is_loopback)


def check_sender(request: Request, listening_on: str) -> None:
    """Any site can point a name of its own at this machine, or post to it from the browser."""
    authority = request.headers.get("host", "")
    try:
        host = urlsplit(f"//{authority}").hostname or ""
    except ValueError:
        host = ""
    own_names = {listening_on.lower(), socket.gethostname().lower()}
    opened_up = not is_loopback(listening_on) and (_address(host) or host in own_names)
    if not (is_loopback(host) or opened_up):
        raise Refusal(403, "this Host is not the server's; open the address that it printed")
    if request.headers.get("origin", f"http://{authority}") != f"http://{authority}":
        raise Refusal(403, "requests from other sites are refused; open the server's own page")


def limit_on(path: str) -> int:
    limits = {"/api/inspect": MAX_UPLOAD, "/api/training": MAX_UPLOAD, "/api/export": MAX_PACK}
    return limits.get(path, MAX_JSON)


def limited(app: ASGIApp) -> ASGIApp:
    """Middleware that answers 413 to a body that is over its route's limit."""

    async def call(scope: Scope, receive: Receive, send: Send) -> None:
        await RequestBodyLimitMiddleware(app, limit_on(scope.get("path", "")))(scope, receive, send)

    return call


async def body_of(request: Request) -> bytes:
    try:
        return await request.body()
    except ClientDisconnect:
        raise NamegenError("the request broke off; send it again") from None


async def json_object(request: Request) -> dict[str, Any]:
    try:
        body = json.loads(await body_of(request))
        json.dumps(body, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise NamegenError('the body is not a JSON object; send one such as {"num": 5}')
    request.state.keys_asked = list(body)
    return body


async def while_wanted(request: Request, work: Callable[[threading.Event], Result]) -> Result:
    """Work in a thread, which is told if the client goes away. The body must have been read."""
    dropped = threading.Event()

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        dropped.set()

    watcher = asyncio.create_task(watch())
    try:
        return await run_in_threadpool(work, dropped)
    finally:
        watcher.cancel()


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
