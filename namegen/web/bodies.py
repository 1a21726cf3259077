"""The JSON bodies that the routes take. A field's description is the message for a bad value."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import fields
from typing import Annotated, Any, Literal, TypeVar

from fastapi import Request
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    create_model,
)

from namegen.config.commands import PACK_FORMATS
from namegen.data.spelling import tidy
from namegen.errors import Message, NamegenError, listing
from namegen.lists.names import texts
from namegen.naming.styles.style_file import style_files_in
from namegen.options import SampleOptions
from namegen.web import guards
from namegen.web.shelf import checked_title

MAX_TEXT, LONGEST_FAVOURITE = 200, 1000
_STARRING = 'give a name and whether it is starred: {"name": "Ada", "starred": true}'


def _short(value: Any, about: ValidationInfo) -> Any:
    if isinstance(value, str) and len(value) > MAX_TEXT:
        key, cause = str(about.field_name), f"is longer than {MAX_TEXT} characters; shorten it"
        raise NamegenError(Message(f"{key} {cause}", cause), key)
    return value


def _no_other_files(value: Any, about: ValidationInfo) -> Any:
    files, key = style_files_in(value) if isinstance(value, str) else [], str(about.field_name)
    if not all(re.fullmatch(r"styles/\w[\w .-]*", file) for file in files):
        raise NamegenError(
            f"{key} can name only the style files in styles/, in the folder where the server runs; "
            "put it there, and give styles/NAME.yaml",
            key,
        )
    return value


Short = Annotated[Any, AfterValidator(_short)]
Labels = Annotated[Any, AfterValidator(_no_other_files)]
Names = Annotated[
    list[Any] | None, Field(description="{key} cannot name a file here; give a list of words")
]
Title = Annotated[Any, AfterValidator(checked_title)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, validate_default=True)


class NamesFrom(Body):
    """`SampleOptions` checks the values of its own keys, as it does for the command line."""

    model_config = ConfigDict(extra="forbid")
    style: Labels = None
    category: Annotated[Labels, AfterValidator(_short)] = None
    examples: Names = None
    template: Labels = None
    run: Short = None
    world: Short = None
    part: Short = None
    lenient: bool | None = Field(default=None, description="lenient is neither true nor false")

    def options(self) -> SampleOptions:
        keys = {spec.name for spec in fields(SampleOptions)}
        return SampleOptions(**self.model_dump(include=keys, exclude_unset=True))


class Source(NamesFrom):
    """Where a name came from."""

    real: bool | None = None
    words: bool | None = None
    ascii: bool | None = None
    about: Short = None
    born: Short = None


class NewWorld(NamesFrom):
    about: Short = None
    seed: Short = None


class Inside(Body):
    run: Short = None
    category: Annotated[str | None, AfterValidator(_short)] = Field(
        None, description="category is not text"
    )
    name: Annotated[str, AfterValidator(_short)] = Field("", description="name is not text")


class Score(Source):
    name: Annotated[str, AfterValidator(_short)] = Field(
        description="name is missing; give the name to score"
    )


_KINDS = {"blocklist": Names, "avoid": Names, "regex": Any, "exclude": Any, "format": Short}
_KEYS = [spec.name for spec in fields(SampleOptions) if spec.name not in NamesFrom.model_fields]
_FIELDS: dict[str, Any] = {key: (_KINDS.get(key, Short), None) for key in [*_KEYS, "format"]}
_FIELDS["favourites"] = bool | None, Field(None, description="favourites is neither true nor false")
Sample = create_model("Sample", __base__=NamesFrom, **_FIELDS)


class Export(Sample):  # type: ignore[valid-type, misc]
    format: Literal[PACK_FORMATS] = Field(  # type: ignore[valid-type]
        "json", description=f"format is not known; choose from {listing(PACK_FORMATS)}"
    )
    styles: list[Annotated[str, AfterValidator(_no_other_files)]] | None = Field(
        None, description="styles is not a list; give one of ids"
    )
    names: list[str] | dict[str, list[str]] | Literal["favourites"] | None = Field(
        None, description='names is neither a list of names nor "favourites"'
    )


class NewList(Body):
    title: Title = None
    names: Annotated[Any, AfterValidator(lambda names: texts("names", names))] = None
    categories: dict[str, list[str]] = Field(
        {}, description="categories must each be a list of names"
    )


class Change(NewList):
    names: list[str] | None = Field(None, min_length=1, description="names is not a list of names")


class Typed(Body):
    text: str = Field(description="text is missing; give what was typed")


class Star(Body):
    name: Annotated[
        str, AfterValidator(tidy), Field(min_length=1, max_length=LONGEST_FAVOURITE)
    ] = Field(description=_STARRING)
    starred: bool = Field(description=_STARRING)
    source: Source | None = Field(None, description="source has a key that names no source")


Kind = TypeVar("Kind", bound=Body)


def body(kind: type[Kind]) -> Callable[[Request], Awaitable[Kind]]:
    """A dependency for a route. It refuses the first key that is at fault."""

    async def parsed(request: Request) -> Kind:
        given = await guards.json_object(request)
        try:
            return kind.model_validate(given)
        except ValidationError as error:
            at_fault = [str(one["loc"][0]) for one in error.errors()]
        key = next((key for key in given if key in at_fault), at_fault[0])
        if key == "checkpoint":
            raise NamegenError(
                "checkpoint cannot name a file here; give an id from /api/runs as run"
            )
        if not (known := kind.model_fields.get(key)):
            raise NamegenError(
                f'unknown key "{key:.40}"; choose from {listing(kind.model_fields, 50)}'
            )
        raise NamegenError(str(known.description).replace("{key}", key), key)

    return parsed
