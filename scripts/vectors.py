"""Write `data/words/vectors.npz` from the vectors of spaCy's en_core_web_lg 3.8.0, which are CC0.

It needs `pip install spacy`. Run it after adding words to a subject, as a module, since spaCy
imports a package called `catalogue` that a script in this folder would hide:

    python -m scripts.vectors MODEL_FOLDER
"""

import argparse
import re
from pathlib import Path

import numpy as np
from spacy.vocab import Vocab

from namegen.bundled import STYLE_FILES, SUBJECTS, VECTORS, WORD_LISTS
from namegen.data.english import lexicon
from namegen.data.rudeness import is_hateful, is_rude
from namegen.naming.words.identities import is_an_identity
from namegen.naming.words.vectors import unit

SIZE = 96
COMMONEST = 30_000  # Rows, which are in order of frequency. They bring newer words, like podcast.


def our_words() -> set[str]:
    files = [*SUBJECTS.glob("*.txt"), *WORD_LISTS.glob("*.txt"), *STYLE_FILES.glob("*/*.yaml")]
    texts = (f.read_text("utf-8") for f in files if f.parent.name not in ("given", "surname"))
    return set(re.findall(r"[a-z]+(?:-[a-z]+)*", " ".join(texts).lower()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="the folder that has vocab/ in it")
    vocab = Vocab().from_disk(parser.parse_args().model / "vocab")
    rows = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()}
    common = {w for w, row in rows.items() if row < COMMONEST and re.fullmatch("[a-z]{3,}", w)}
    words = sorted(rows.keys() & {*lexicon(), *our_words(), *common})
    words = [word for word in words if not (is_rude(word) or is_hateful(word))]
    words = [word for word in words if not is_an_identity(word)]

    table = unit(vocab.vectors.data[[rows[word] for word in words]])
    table -= table.mean(0)
    _, _, directions = np.linalg.svd(table, full_matrices=False)
    table = table @ directions[:SIZE].T
    bytes_each = np.round(127 * table / np.abs(table).max(1, keepdims=True)).astype(np.int8)
    np.savez(VECTORS, words=np.frombuffer("\n".join(words).encode(), np.uint8), table=bytes_each)
    print(f"{len(words):,} words in {VECTORS.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
