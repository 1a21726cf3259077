"""The server: the page's files, the routes, and what stands before them."""

import contextlib
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from namegen.errors import Ambiguous, NamegenError
from namegen.web import guards
from namegen.web.drawing import Drawing
from namegen.web.learning import Training
from namegen.web.models import Models
from namegen.web.routes import Answer, api
from namegen.web.wording import key_at_fault, plain_of

PAGE = Path(__file__).with_name("page")


def create_app(
    host: str = "127.0.0.1", trust: str | None = None, allow_changed_model: bool = False
) -> FastAPI:
    """For a server that listens on `host`."""
    # FastAPI's own documentation pages would fetch their scripts from the network.
    app = FastAPI(lifespan=_lifespan, openapi_url=None)
    app.state.host, app.state.training = host, Training()
    app.state.drawing = Drawing(Models(trust, allow_changed_model))

    app.add_middleware(guards.limited)
    app.middleware("http")(_guard)
    app.add_exception_handler(NamegenError, _refused)
    app.add_exception_handler(HTTPException, _refused)

    app.include_router(api)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may have another.
    app.mount("/page", StaticFiles(directory=PAGE))
    app.get("/")(lambda: FileResponse(PAGE / "index.html"))
    return app


@contextlib.asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    try:
        yield
    finally:
        app.state.training.cancel()


async def _guard(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
    try:
        guards.check_sender(request, request.app.state.host)
    except guards.Refusal as refusal:
        return _refused(request, refusal)
    response = await answer(request)
    if response.status_code == 413:
        size = f"{guards.limit_on(request.url.path) / 10**6:g} MB"
        text = f"the limit here is {size}; for more, use the command line"
        response = _refused(request, guards.Refusal(413, text))
    response.headers.update(guards.HEADERS)
    return response


def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return Answer({"message": error.detail, "key": None}, error.status_code)
    assert isinstance(error, NamegenError)
    columns = {"columns": error.columns} if isinstance(error, Ambiguous) else {}
    status = error.status if isinstance(error, guards.Refusal) else 400
    key = key_at_fault(error, getattr(request.state, "keys_asked", ()))
    fields = {"plain": plain_of(error.message), "key": key, "remedies": error.remedies}
    return Answer({"message": str(error), **fields, **columns}, status)
