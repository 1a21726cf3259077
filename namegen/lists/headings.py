"""The words that people put at the top of a column, and telling ordinary words from names."""

import re
import unicodedata

from namegen.data.english import content_words, lexicon, singulars
from namegen.data.spelling import tidy


def fold(label: str) -> str:
    """A heading without case, accents or punctuation: "Prénom_1" and "prenom 1" are one."""
    plain = unicodedata.normalize("NFKD", tidy(label).casefold())
    return "".join(c for c in plain if c.isalnum() and not unicodedata.combining(c)) or label


def _words(text: str) -> frozenset[str]:
    return frozenset(map(fold, text.split()))


_NAME = _words("""
    name names firstname firstnames givenname givennames forename forenames lastname lastnames
    surname surnames familyname fullname nickname babyname babynames childsfirstname
    vorname vornamen nachname nachnamen familienname namen prénom prénoms preusuel nom noms
    nombre nombres apellido apellidos nome nomi nomes cognome sobrenome naam voornaam achternaam
    navn fornavn namn förnamn tilltalsnamn nimi etunimi sukunimi imię imiępierwsze nazwisko nazwa
    jméno příjmení név isim имя имена фамилия название ім'я όνομα
    שם الاسم 名前 氏名 名称 姓名 名字 이름
""")
_OTHER = _words("""
    sex gender count counts number total frequency rank year id category type kind race class group
    origin meaning country state region county city town place language notes note description
    title label value word text character species female male girl girls boy boys
    geschlecht anzahl sexe sexo woman women man men mädchen jungen frauen männer weiblich männlich
    filles garçons femmes hommes niñas niños mujeres hombres femmine maschi donne uomini meninas
    meninos meisjes jongens flickor pojkar jenter gutter piger drenge tytöt pojat kobiety mężczyźni
    dziewczynki chłopcy ženy muži девочки мальчики женщины мужчины женские мужские
""")
_GROUPS = _words("""
    girls boys women men females males ladies mädchen jungen frauen männer filles garçons femmes
    hommes niñas niños mujeres hombres meisjes jongens
""")
_YEARS = re.compile(r"\b(1[89]|20)\d\d(s|[-–/]\d+)?\b")
_PIECES = re.compile(r"[A-Z]?[a-z]+(?![^\W\d_A-Z])|[^\W\d_]+")


def is_name_heading(label: str) -> bool:
    """Whether a heading says just that its column holds names."""
    return fold(label) in _NAME


def mentions_names(label: str) -> bool:
    """Whether a heading has such a word in it, as "Romanized Name" and "petName" do."""
    return any(fold(piece) in _NAME for piece in _PIECES.findall(label))


def is_everyday(cell: str) -> bool:
    """Sulky or "hard frost", but not Ysmeri or The Gilded Heron."""
    words, known = content_words(cell), lexicon()
    is_titled = len(words) > 1 and cell.lower() != cell[0].lower() + cell[1:]
    return not is_titled and all(
        (word in known and known[word].naming not in ("forename", "lass"))
        or any(one in known for one in singulars(word))
        for word in words
    )


def is_heading(label: str) -> bool:
    """Whether it is a usual heading, perhaps with a year: Sex, First name, or Girls (2022)."""
    bare = fold(_YEARS.sub("", label))
    return bare in _OTHER or bare in _NAME or mentions_names(label) or _describes_a_group(label)


def _describes_a_group(label: str) -> bool:
    """ "Elven girls" or "Girls, northern". "The Lost Boys" has a name's capitals, so it is not."""
    words = re.findall(r"[^\W\d_]+", label)
    has_small_word = any(word.islower() for word in words[1:])
    if not (2 <= len(words) <= 3 and has_small_word and words[0].istitle()):
        return False
    return words[-1] in _GROUPS or (fold(words[0]) in _GROUPS and words[-1].islower())


def ends_in_a_group(label: str) -> bool:
    """ "Elven Girls", which is a heading only if the cells below it are single words."""
    *before, last = label.split() or [""]
    return 0 < len(before) < 3 and fold(last) in _GROUPS
