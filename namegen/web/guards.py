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
from starlette.requests import ClientDisconnect

from namegen.errors import NamegenError

MAX_UPLOAD, MAX_JSON = 20_000_000, 100_000  # Bytes.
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


async def body_of(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                size = f"{limit / 10**6:g} MB"
                raise Refusal(413, f"the limit here is {size}; for more, use the command line")
    except ClientDisconnect:
        raise NamegenError("the request broke off; send it again") from None
    return bytes(body)


async def json_object(request: Request) -> dict[str, Any]:
    try:
        body = json.loads(await body_of(request, MAX_JSON))
        json.dumps(body, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise NamegenError('the body is not a JSON object; send one such as {"num": 5}')
    request.state.keys_asked = list(body)
    return body


async def upload(request: Request) -> bytes:
    return await body_of(request, MAX_UPLOAD)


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
