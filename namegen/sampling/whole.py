"""What a request asks of a template's whole name."""

from namegen.data.spelling import in_plain_letters
from namegen.data.vocabulary import Vocabulary
from namegen.lists.config import MAX_NAME_LENGTH
from namegen.sampling.constraints import build_constraints, with_own_marks
from namegen.sampling.patterns import spelled_out
from namegen.sampling.request import RUDE, Request
from namegen.sampling.rudeness import is_rude
from namegen.sampling.template import Template


class Whole:
    def __init__(self, template: Template, request: Request, letters: str, room: int) -> None:
        """The slots are filled with these `letters`, and take up to `room` of them in all."""
        plain = request.options.ascii
        request.warn_if_rough(letters)
        self.texts = [in_plain_letters(text) if plain else text for text in template.texts]
        self.casing = casing = request.casing_for(template.casing)
        own = "".join([*self.texts, in_plain_letters(letters) if plain else letters])
        self.request = request = with_own_marks(request, own)
        self.options = options = request.options
        if not options.capitalize and template.is_steady:
            self.texts = list(map(casing.lower, self.texts))

        typed = [options.prefix, options.suffix, options.contains, spelled_out(options.regex or "")]
        self.vocabulary = Vocabulary("").extended([casing.lower(t or "") for t in (own, *typed)])
        room += sum(map(len, self.texts)) + (options.min_length or 0)
        longest = min(options.max_length or room, MAX_NAME_LENGTH)
        self.constraints = build_constraints(
            request, self.vocabulary, casing, longest, template.is_steady
        )
        self._polite = options.bans_rude(options.curates(by_default=True))

    def is_welcome(self, name: str) -> bool:
        """Whether it is neither rude nor to be avoided."""
        if self._polite and is_rude(name):
            self.request.turned_down[RUDE].add(name)
            return False
        return not self.request.avoided.is_near(name)
