"""Write `catalogue.json` and `peoples.json` in data/styles/, so that no command opens every style.

Run it after adding or changing a bundled style, or after packaging a base.
"""

import argparse
import json
import re
from dataclasses import asdict
from pathlib import Path

import yaml

import namegen
from namegen.bundled import CATALOGUE, PEOPLES
from namegen.data.english import plural
from namegen.errors import NamegenError
from namegen.naming.base.pretrained import Base
from namegen.naming.generator import shared_base
from namegen.naming.grammar.slots import Words
from namegen.naming.grammar.template import Template, Templates
from namegen.naming.styles import stock
from namegen.naming.styles.on_topic import takes_a_subject
from namegen.naming.styles.stock import Listing, all_styles
from namegen.options import SampleOptions

SETTINGS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
EXAMPLES = 5
SEXES = {"female": "women's ", "male": "men's ", "unisex": "unisex "}


def listed_ids() -> list[str]:
    def place(label: str) -> int:
        patterns = SETTINGS["order"]
        return next((i for i, p in enumerate(patterns) if re.search(p, label)), len(patterns))

    ids = {*Base.bundled().categories, *stock.style_paths(), *SETTINGS["also"]}
    shown = [label for label in ids if not any(re.search(p, label) for p in SETTINGS["hidden"])]
    return sorted(shown, key=lambda label: (place(label), label))


def title_of(label: str) -> str:
    if label in stock.style_paths():
        path, sex = stock.style_paths()[label]
        return stock.bundled_style(path).title.replace("full", SEXES.get(sex or "", "") + "full")
    if label in SETTINGS["titles"]:
        return str(SETTINGS["titles"][label])
    kind, *words = re.split("[/-]", label)
    if kind == "nature":
        return nature_title(words)
    ending = ""
    while len(words) > 1 and words[-1] in SETTINGS["endings"] and words[-2] != "swiss":
        ending = SETTINGS["endings"][words.pop()] + ending
    sex = SEXES[words.pop()] if words[-1] in SEXES else ""
    variety = " ".join(words).title().replace(" And ", " and ").replace("World Cities", "the world")
    people = "International" if variety == "World" else variety
    title = SETTINGS["kinds"][kind].format(variety=variety, people=people, sex=sex)
    return str(title + (ending.removeprefix(", rare") + ", rare" if "rare" in ending else ending))


def nature_title(words: list[str]) -> str:
    if words[-2:] == ["common", "names"]:
        return " and ".join(map(plural, " ".join(words[:-2]).split(" and "))).capitalize()
    rank = "species" if words[-1] == "binomials" else words[-1]
    group = " ".join(word for word in words[:-1] if word != "species")
    return f"{group.capitalize()} {rank} in Latin"


def keywords_of(label: str) -> list[str]:
    found = [words for pattern, words in SETTINGS["keywords"].items() if re.search(pattern, label)]
    kind, *own = re.split("[/-]", label)
    own = own[:-1] if len(own) > 1 and own[-1] in SETTINGS["endings"] else own
    if kind != "nature":
        found += [words for words in SETTINGS["peoples"] if set(words.split()) & set(own)]
    keywords = " ".join(found).split()
    if label in stock.style_paths():
        keywords = [*stock.bundled_style(stock.style_paths()[label][0]).keywords, *keywords]
    return list(dict.fromkeys(keywords))


def has_words(label: str) -> bool:
    if label not in stock.style_paths() or label.startswith(("given/", "surname/", "person/")):
        return False
    style = stock.bundled_style(stock.style_paths()[label][0])
    grammar = shared_base().grammar(SampleOptions(style=label)) if style.templates else None
    return bool(grammar and takes_a_subject(grammar.templates))


def templates_of(label: str, born: int | None = None) -> Templates:
    return shared_base().grammar(SampleOptions(style=label, real=True, born=born)).templates


def has_years(label: str) -> bool:
    if not label.startswith(("given/", "person/")):
        return False
    try:
        return bool(templates_of(label, born=1950))
    except NamegenError:
        return False


def peoples() -> list[list[object]]:
    """For recognising examples: each people's id and title, and how it makes full names."""
    found: list[list[object]] = []
    for label, (path, part) in stock.style_paths().items():
        people = label.removeprefix("person/")
        sexes = {sex: i for i, (own, sex) in stock.style_paths().items() if own == path and sex}
        if part is None and len(sexes) == 2:
            customs = [
                [sex, round(share / 2, 4), *custom]
                for sex in stock.SEXES
                for template, share in templates_of(sexes[sex])
                if (custom := custom_of(template))
            ]
            title = stock.bundled_style(path).title.partition(" full names")[0]
            found += [[people, title, customs]] if len({own[0] for own in customs}) == 2 else []
    return found


def custom_of(template: Template) -> list[object] | None:
    """Whether the family name comes first, and its words. None unless all are real or fixed."""
    pieces: list[list[str | None]] = []
    for slot, following in zip(template.slots, template.written[1:], strict=True):
        if not (isinstance(slot, Words) and slot.label and slot.weights) or slot.narrowed_by[1:]:
            return None
        pieces.append([slot.label, *(slot.narrowed_by[0] if slot.narrowed_by else ())])
        pieces += [[word] for word in following.split()]
    if template.written[0] or "" in template.written[1:-1] or len(pieces) < 2:
        return None
    family_first = str(pieces[0][0]).startswith("surname/")
    return [family_first, [*pieces[1:], pieces[0]] if family_first else pieces]


def catalogue(examples: dict[str, list[str]]) -> list[Listing]:
    """A style that has no `examples` yet is sampled."""
    return [
        Listing(
            label,
            keywords_of(label),
            examples.get(label) or namegen.sample(EXAMPLES, style=label, seed=len(label)),
            title_of(label),
            has_words(label),
            has_years(label),
            bool(re.search("|".join(SETTINGS["names_people"]), label)),
        )
        for label in listed_ids()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--renew", default="^$", help="a pattern for the ids to sample again")
    renew = parser.parse_args().renew
    kept = {style.id: style.examples for style in all_styles() if not re.search(renew, style.id)}
    styles = catalogue(kept)
    lines = ",\n".join(json.dumps(asdict(style), ensure_ascii=False) for style in styles)
    CATALOGUE.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    lines = ",\n".join(json.dumps(people, ensure_ascii=False) for people in peoples())
    PEOPLES.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    print(f"{len(styles)} styles")


if __name__ == "__main__":
    main()
