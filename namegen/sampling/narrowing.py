"""Keeping a slot to the names that match a pattern, which is how a surname comes to agree."""

from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError
from namegen.sampling.config import SampleOptions
from namegen.sampling.constraints import build_constraints
from namegen.sampling.patterns import spelled_out
from namegen.sampling.request import Request
from namegen.sampling.template import Invented, Template, Ways, Words, as_templates


def narrowed(ways: Ways, regex: str | None, exclude: str | None) -> Ways:
    request = Request.of(SampleOptions(regex=regex, exclude=exclude), lambda text: None, 0)
    kept = []
    for template, share in as_templates(ways):
        slot = template.slots[0]
        if not template.is_bare or (isinstance(slot, Invented) and (slot.regex or slot.exclude)):
            raise NamegenError("regex and exclude cannot narrow this again; move them to its slots")
        names = list(map(slot.casing.lower, slot.words)) if isinstance(slot, Words) else []
        own = "".join(names) or slot.shape.alphabet
        letters = Vocabulary("").extended([own, spelled_out(regex or "").lower()])
        longest = max(map(len, names)) if names else slot.shape.longest
        rules = build_constraints(request, letters, slot.casing, longest)
        if isinstance(slot, Invented):
            slot = Invented(slot.judge, regex, exclude)
        else:
            words = [w for w, n in zip(slot.words, names, strict=True) if rules.allows(n, letters)]
            if not words:
                raise NamegenError("regex and exclude leave none of its words; loosen them")
            slot = slot.only(words)
        kept.append((Template.of(slot), share))
    return kept
