"""The JSON routes, which docs/page.md describes. Each runs in a thread of its own."""

import json
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse

from namegen.lists.typed_names import read_examples, typed_names
from namegen.naming.styles.induce import style_file_of
from namegen.web import answers, bodies, exports, guards, shelf
from namegen.web.drawing import Drawing
from namegen.web.favourites import FILE, favourites, star
from namegen.web.learning import Training, Upload
from namegen.web.models import find_run, inside
from namegen.web.suggestions import styles_for, understand

api = APIRouter(prefix="/api")


def _drawing(request: Request) -> Any:
    return request.app.state.drawing


def _training(request: Request) -> Any:
    return request.app.state.training


TheDrawing = Annotated[Drawing, Depends(_drawing)]
TheTraining = Annotated[Training, Depends(_training)]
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
Content = Annotated[bytes, Depends(guards.body_of)]


class Answer(JSONResponse):
    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()  # In ASCII, as a folder's name may not be Unicode.


@api.get("/styles")
def styles(search: str = "", after: str = "") -> Response:
    return Answer({"styles": styles_for(search[:200], after)})


@api.get("/names")
def names_in(text: str = "") -> Response:
    return Answer({"names": typed_names(text[: guards.MAX_JSON])})


@api.post("/understand")
def understand_text(asked: Typed) -> Response:
    return Answer(understand(asked.text))


@api.post("/style")
def style_of_examples(asked: NamesFrom) -> Response:
    return Answer({"text": style_file_of(read_examples(asked.examples or []))[1]})


@api.get("/runs")
def all_runs() -> Response:
    return Answer(shelf.runs())


@api.get("/lists")
def all_lists() -> Response:
    return Answer(shelf.everything())


@api.post("/lists")
def keep_list(asked: NewList) -> Response:
    kept = shelf.keep(asked.title, asked.names, asked.categories)
    return Answer(shelf.everything() | {"id": kept})


@api.patch("/lists/{wanted}")
def change_list(wanted: str, asked: Change) -> Response:
    shelf.change(wanted, asked.model_dump() if asked.names else {"title": asked.title})
    return Answer(shelf.everything() | {"id": wanted})


@api.delete("/lists/{wanted}")
def delete_list(wanted: str, training: TheTraining) -> Response:
    if training.is_learning(wanted):
        raise shelf.being_learned()
    shelf.delete(wanted)
    return all_lists()


@api.post("/worlds")
def new_world(asked: NewWorld, drawing: TheDrawing) -> Response:
    return Answer({"id": answers.new_world(drawing, asked)})


@api.get("/worlds/{wanted}")
def world_file(wanted: str) -> Response:
    return Answer({"text": shelf.world_file(wanted).read_text("utf-8-sig", "replace")})


@api.post("/inside")
def inside_a_run(asked: Inside, drawing: TheDrawing) -> Response:
    return Answer(inside(drawing.models.of_run(find_run(asked.run)), asked.name, asked.category))


@api.post("/sample")
async def sample(asked: Sample, request: Request, drawing: TheDrawing) -> Response:
    return Answer(await guards.while_wanted(request, partial(answers.sample, drawing, asked)))


@api.post("/export")
async def export(asked: Export, request: Request, drawing: TheDrawing) -> Response:
    return Answer(await guards.while_wanted(request, partial(exports.export, drawing, asked)))


@api.post("/score")
def score(asked: Score, drawing: TheDrawing) -> Response:
    return Answer(answers.score(drawing, asked))


@api.post("/inspect")
def inspect(content: Content, request: Request) -> Response:
    return Answer(Upload(content, request.query_params.multi_items()).understood())


@api.post("/training")
def start_training(content: Content, request: Request, training: TheTraining) -> Response:
    training.start(Upload(content, request.query_params.multi_items()))
    return Answer(training.status)


@api.post("/training/{wanted}")
def train_again(wanted: str, training: TheTraining) -> Response:
    training.start_again(wanted)
    return Answer(training.status)


@api.get("/training")
def training_status(training: TheTraining) -> Response:
    return Answer(training.status)


@api.delete("/training")
def cancel_training(training: TheTraining) -> Response:
    training.cancel()
    return Answer(training.status)


@api.get("/favourites")
def all_favourites() -> Response:
    return Answer({"favourites": favourites(), "file": str(FILE.absolute())})


@api.post("/favourites")
def change_favourite(asked: Star) -> Response:
    keys = asked.source.model_dump(exclude_none=True) if asked.source and asked.starred else {}
    return Answer({"favourites": star(asked.name, asked.starred, keys)})
