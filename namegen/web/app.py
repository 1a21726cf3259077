"""The routes, which docs/page.md describes for other programs."""

import contextlib
import json
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from namegen.errors import Ambiguous, NamegenError
from namegen.runs import folders
from namegen.styles.catalogue import search_styles
from namegen.web import guards
from namegen.web.favourites import favourites, star
from namegen.web.learning import Training, Upload
from namegen.web.models import describe_run
from namegen.web.naming import Naming, key_at_fault

PAGE = Path(__file__).with_name("page")
mimetypes.add_type("text/javascript", ".js")  # The registry on Windows may say otherwise.

Asked = Annotated[dict[str, Any], Depends(guards.json_object)]
Content = Annotated[bytes, Depends(guards.upload)]


class Answer(JSONResponse):
    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()  # In ASCII, as a folder's name may not be Unicode.


def create_app(host: str = "127.0.0.1") -> FastAPI:
    """For a server that listens on `host`. Each route runs in a thread of its own."""
    naming, training = Naming(), Training()

    @contextlib.asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        try:
            yield
        finally:
            training.cancel()

    # FastAPI's own documentation pages would fetch their scripts from the network.
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_exception_handler(NamegenError, _refused)
    app.add_exception_handler(HTTPException, _refused)

    @app.middleware("http")
    async def guard(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        try:
            guards.check_sender(request, host)
        except guards.Refusal as refusal:
            return _refused(request, refusal)
        response = await answer(request)
        response.headers.update(guards.HEADERS)
        return response

    @app.get("/")
    def page() -> Response:
        return FileResponse(PAGE / "index.html")

    @app.get("/api/styles")
    def styles(search: str = "") -> Response:
        return Answer({"styles": [asdict(style) for style in search_styles(search[:200])]})

    @app.get("/api/runs")
    def all_runs() -> Response:
        return Answer({"runs": [describe_run(folder) for folder in folders.newest_first()]})

    @app.post("/api/sample")
    def sample(asked: Asked) -> Response:
        return Answer(naming.sample(asked))

    @app.post("/api/score")
    def score(asked: Asked) -> Response:
        return Answer(naming.score(asked))

    @app.post("/api/inspect")
    def inspect(content: Content, request: Request) -> Response:
        return Answer(Upload(content, dict(request.query_params)).understood())

    @app.post("/api/training")
    def start_training(content: Content, request: Request) -> Response:
        training.start(Upload(content, dict(request.query_params)))
        return Answer(training.status)

    @app.get("/api/training")
    def training_status() -> Response:
        return Answer(training.status)

    @app.delete("/api/training")
    def cancel_training() -> Response:
        training.cancel()
        return Answer(training.status)

    @app.get("/api/favourites")
    def all_favourites() -> Response:
        return Answer({"favourites": favourites()})

    @app.post("/api/favourites")
    def change_favourite(asked: Asked) -> Response:
        return Answer({"favourites": star(asked.get("name"), asked.get("starred"))})

    app.mount("/page", StaticFiles(directory=PAGE))
    return app


def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return Answer({"message": error.detail, "key": None}, error.status_code)
    assert isinstance(error, NamegenError)
    columns = {"columns": error.columns} if isinstance(error, Ambiguous) else {}
    status = error.status if isinstance(error, guards.Refusal) else 400
    key = key_at_fault(error, getattr(request.state, "keys_asked", ()))
    return Answer({"message": str(error), "key": key, **columns}, status)
