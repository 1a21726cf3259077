"""Where the bundled configs and names are: inside an installed package, else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def _folder(name: str) -> Path:
    installed = _PACKAGE / f"bundled_{name}"
    return installed if installed.is_dir() else _PACKAGE.parent / name


CONF_DIR = _folder("conf")
US_NAMES = _folder("data") / "us_names_2022.csv"
RUDE_WORDS = _folder("data") / "rude.txt"
BASE = "base"  # What users call the pretrained model.
BASE_FOLDER = _folder("data") / "base"
STYLE_FILES = _folder("data") / "styles"
CATALOGUE = STYLE_FILES / "catalogue.json"
WORD_LISTS = _folder("data") / "words"
FORMS = _folder("data") / "forms.yaml"
LEXICON = WORD_LISTS / "kin.tsv.gz"
REAL_NAMES = _folder("data") / "real_names.zip"
VECTORS = WORD_LISTS / "vectors.npz"
SUBJECTS = _folder("data") / "subjects"
PEOPLE = _folder("data") / "people.yaml"
FAMOUS = _folder("data") / "famous.txt"
ROMANISATION = _folder("data") / "romanisation.yaml"
HATEFUL = _folder("data") / "hateful.txt"
MEANINGS = _folder("data") / "meanings.yaml"
CITIES = _folder("data") / "cities.txt"
