"""The routes, which docs/page.md describes for other programs."""

import contextlib
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from starlette.exceptions import HTTPException

from namegen.errors import Ambiguous, NamegenError
from namegen.lists.typed_names import read_examples, typed_names
from namegen.naming.styles.induce import style_file_of
from namegen.web import bodies, guards, shelf
from namegen.web.favourites import FILE, favourites, star
from namegen.web.learning import Training, Upload
from namegen.web.models import find_run, inside
from namegen.web.name_sources import source_of
from namegen.web.naming import Naming
from namegen.web.suggestions import styles_for, understand
from namegen.web.wording import key_at_fault, plain_of

PAGE = Path(__file__).with_name("page")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

Sample = Annotated[bodies.NamesFrom, Depends(bodies.body(bodies.Sample))]
Export = Annotated[bodies.Export, Depends(bodies.body(bodies.Export))]
Score = Annotated[bodies.Score, Depends(bodies.body(bodies.Score))]
NewList = Annotated[bodies.NewList, Depends(bodies.body(bodies.NewList))]
Change = Annotated[bodies.Change, Depends(bodies.body(bodies.Change))]
NewWorld = Annotated[bodies.NewWorld, Depends(bodies.body(bodies.NewWorld))]
NamesFrom = Annotated[bodies.NamesFrom, Depends(bodies.body(bodies.NamesFrom))]
Inside = Annotated[bodies.Inside, Depends(bodies.body(bodies.Inside))]
Typed = Annotated[bodies.Typed, Depends(bodies.body(bodies.Typed))]
Star = Annotated[bodies.Star, Depends(bodies.body(bodies.Star))]
Content = Annotated[bytes, Depends(guards.upload)]


class Answer(JSONResponse):
    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()  # In ASCII, as a folder's name may not be Unicode.


def create_app(host: str = "127.0.0.1", trust: str | None = None) -> FastAPI:
    """For a server that listens on `host`. Each route runs in a thread of its own."""
    naming, training = Naming(trust), Training()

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
        return FileResponse(PAGE / "index.html", media_type="text/html")

    @app.get("/page/{name}")
    def page_file(name: str) -> Response:
        """The types are our own, as on Windows Python takes them from the registry."""
        if not (file := next((file for file in PAGE.iterdir() if file.name == name), None)):
            raise guards.Refusal(404, "Not Found")
        return FileResponse(file, media_type=_TYPES.get(file.suffix, "text/html"))

    @app.get("/api/styles")
    def styles(search: str = "", after: str = "") -> Response:
        return Answer({"styles": styles_for(search[:200], after)})

    @app.get("/api/names")
    def names_in(text: str = "") -> Response:
        return Answer({"names": typed_names(text[: guards.MAX_JSON])})

    @app.post("/api/understand")
    def understand_text(asked: Typed) -> Response:
        return Answer(understand(asked.text))

    @app.post("/api/style")
    def style_of_examples(asked: NamesFrom) -> Response:
        return Answer({"text": style_file_of(read_examples(asked.examples or []))[1]})

    @app.get("/api/runs")
    def all_runs() -> Response:
        return Answer(shelf.runs())

    @app.get("/api/lists")
    def all_lists() -> Response:
        return Answer(shelf.everything())

    @app.post("/api/lists")
    def keep_list(asked: NewList) -> Response:
        kept = shelf.keep(asked.title, asked.names, asked.categories)
        return Answer(shelf.everything() | {"id": kept})

    @app.patch("/api/lists/{wanted}")
    def change_list(wanted: str, asked: Change) -> Response:
        shelf.change(wanted, asked.model_dump() if asked.names else {"title": asked.title})
        return Answer(shelf.everything() | {"id": wanted})

    @app.delete("/api/lists/{wanted}")
    def delete_list(wanted: str) -> Response:
        if training.is_learning(wanted):
            raise shelf.being_learned()
        shelf.delete(wanted)
        return all_lists()

    @app.post("/api/worlds")
    def new_world(asked: NewWorld) -> Response:
        return Answer({"id": naming.make_world(asked)})

    @app.get("/api/worlds/{wanted}")
    def world_file(wanted: str) -> Response:
        return Answer({"text": shelf.world_file(wanted).read_text("utf-8-sig", "replace")})

    @app.post("/api/inside")
    def inside_a_run(asked: Inside) -> Response:
        return Answer(inside(naming.models.of_run(find_run(asked.run)), asked.name, asked.category))

    @app.post("/api/sample")
    async def sample(asked: Sample, request: Request) -> Response:
        return Answer(await guards.while_wanted(request, partial(naming.sample, asked)))

    @app.post("/api/export")
    async def export(asked: Export, request: Request) -> Response:
        return Answer(await guards.while_wanted(request, partial(naming.export, asked)))

    @app.post("/api/score")
    def score(asked: Score) -> Response:
        return Answer(naming.score(asked))

    @app.post("/api/inspect")
    def inspect(content: Content, request: Request) -> Response:
        return Answer(Upload(content, request.query_params.multi_items()).understood())

    @app.post("/api/training")
    def start_training(content: Content, request: Request) -> Response:
        training.start(Upload(content, request.query_params.multi_items()))
        return Answer(training.status)

    @app.post("/api/training/{wanted}")
    def train_again(wanted: str) -> Response:
        training.start_again(wanted)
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
        return Answer({"favourites": favourites(), "file": str(FILE.absolute())})

    @app.post("/api/favourites")
    def change_favourite(asked: Star) -> Response:
        keys = asked.source.model_dump(exclude_none=True) if asked.source and asked.starred else {}
        return Answer({"favourites": star(asked.name, asked.starred, source_of(asked.name, keys))})

    return app


def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return Answer({"message": error.detail, "key": None}, error.status_code)
    assert isinstance(error, NamegenError)
    columns = {"columns": error.columns} if isinstance(error, Ambiguous) else {}
    status = error.status if isinstance(error, guards.Refusal) else 400
    key = key_at_fault(error, getattr(request.state, "keys_asked", ()))
    fields = {"plain": plain_of(error.message), "key": key, "remedies": error.remedies}
    return Answer({"message": str(error), **fields, **columns}, status)
