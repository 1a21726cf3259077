"""Where the bundled configs and names are: inside an installed package, else in the checkout."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def _folder(name: str) -> Path:
    installed = _PACKAGE / f"bundled_{name}"
    return installed if installed.is_dir() else _PACKAGE.parent / name


CONF_DIR = _folder("conf")
DATA_DIR = _folder("data")
US_NAMES = DATA_DIR / "us_names_2022.csv"
RUDE_WORDS = DATA_DIR / "rude.txt"
BASE = "base"  # What users call the pretrained model.
BASE_FOLDER = DATA_DIR / "base"
STYLE_FILES = DATA_DIR / "styles"
CATALOGUE = STYLE_FILES / "catalogue.json"
WORD_LISTS = DATA_DIR / "words"
FORMS = DATA_DIR / "forms.yaml"
LEXICON = WORD_LISTS / "kin.tsv.gz"
IDENTITIES = WORD_LISTS / "identities.list"
REAL_NAMES = DATA_DIR / "real_names.zip"
VECTORS = WORD_LISTS / "vectors.npz"
SUBJECTS = DATA_DIR / "subjects"
ERAS = DATA_DIR / "eras.yaml"
PEOPLES = STYLE_FILES / "peoples.json"
TAUTOLOGIES = DATA_DIR / "tautologies.txt"
FAMOUS = DATA_DIR / "famous.txt"
ROMANISATION = DATA_DIR / "romanisation.yaml"
HATEFUL = DATA_DIR / "hateful.txt"
MEANINGS = DATA_DIR / "meanings.yaml"
CITIES = DATA_DIR / "cities.txt"


def is_base(path: object) -> bool:
    """Whether it means the pretrained base: "base", unless a file is called so, or its folder."""
    if not isinstance(path, str | os.PathLike):
        return False
    is_its_name = path == BASE and not os.path.exists(BASE)
    return is_its_name or Path(os.path.abspath(path)) in (BASE_FOLDER, BASE_FOLDER / "decoder.npz")
