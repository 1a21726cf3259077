"""One call of `sample`, turned into what the samplers work with."""

import os
from collections.abc import Callable

import numpy as np

from namegen.data.spelling import normalise, normalise_part
from namegen.data.vocabulary import Vocabulary
from namegen.errors import NamegenError, about
from namegen.lists.config import MAX_NAME_LENGTH
from namegen.lists.names import texts
from namegen.lists.reader import read_lines
from namegen.model.interface import Mix
from namegen.sampling.config import SampleOptions
from namegen.sampling.constraints import Constraints, build_constraints
from namegen.sampling.curation import SHARPENING, Curator
from namegen.sampling.echo import Echo
from namegen.sampling.patterns import spelled_out
from namegen.sampling.predictor import Predictor
from namegen.sampling.voice import Voice

EXAGGERATION = 0.25


class Request:
    """Making one refuses whatever is wrong with the options."""

    def __init__(
        self, voice: Voice, options: SampleOptions, notify: Callable[[str], None], deadline: float
    ) -> None:
        self.voice, self.options, self._deadline = voice, options, deadline
        checkpoint, casing = voice.checkpoint, voice.casing
        by_default = options.novel and bool(checkpoint.shapes)  # Format 1 keeps its names.
        self._curate = by_default if options.curate is None else options.curate
        if (options.min_distance or 0) > 1 and checkpoint.seen:
            raise NamegenError(
                f"min_distance={options.min_distance}: a style keeps no list to measure from; "
                "leave it out, as a style's names are new anyway"
            )

        typed = [options.prefix, options.suffix, options.contains, spelled_out(options.regex or "")]
        asked = [normalise_part(text or "", casing, starts=False, ends=False) for text in typed]
        like = normalise(options.like or "", casing)
        self.vocabulary = self._alphabet(
            "".join(asked) + normalise(options.suffix or "", casing) + like
        )
        with about(f"like={options.like}"):
            self._echo = Echo(like, self.vocabulary) if options.like else None
        blocklist = blocked_words(options.blocklist, notify)
        self._constraints = build_constraints(
            options, self.vocabulary, casing, self._max_length(), blocklist
        )
        self.curator = None
        if self._curate or self._echo or options.min_distance or options.allow_rude is False:
            self.curator = Curator(
                voice.shape, checkpoint.names, options, self._curate, asked, self._echo
            )

    def predictor(self) -> Predictor:
        """Under the curator's present rules."""
        checkpoint, options, curator = self.voice.checkpoint, self.options, self.curator
        temperature = 1.0 if options.temperature is None else options.temperature
        return Predictor(
            self.voice.model,
            len(checkpoint.vocabulary),
            checkpoint.vocabulary.encode("\0" + self.vocabulary.characters).astype(np.int64),
            self._mix(),
            checkpoint.ngram,
            checkpoint.ngram_weight if options.ngram_weight is None else options.ngram_weight,
            self._echo,
            curator.temperature if curator else temperature,
            options.top_k,
            options.top_p,
            curator.min_p if curator else 0.0,
            self._deadline,
        )

    def constraints(self) -> Constraints:
        """Under the curator's present rules."""
        lengths = self.curator and self.curator.lengths
        return self._constraints.within(*lengths) if lengths else self._constraints

    def _mix(self) -> Mix | None:
        """A style's vector is pushed away from the average list's, so that others leak in less."""
        mix, is_style = self.voice.mix, self.voice.checkpoint.styles
        if mix is not None and is_style and self.curator and SHARPENING in self.curator.rules:
            return np.append(-EXAGGERATION, (1 + EXAGGERATION) * mix[1:])
        return mix

    def _alphabet(self, asked: str) -> Vocabulary:
        """A fine-tuned model knows more characters than its list has. It uses those asked for."""
        checkpoint = self.voice.checkpoint
        if not checkpoint.shapes:
            return checkpoint.vocabulary
        own = self.voice.shape if checkpoint.seen else checkpoint.shapes[0]
        wanted = set(own.alphabet + asked)
        return Vocabulary("".join(c for c in checkpoint.vocabulary.characters if c in wanted))

    def _max_length(self) -> int:
        options, checkpoint, limit = self.options, self.voice.checkpoint, self.voice.model.longest
        shortest = max(
            options.min_length or 1, len(options.prefix or ""), len(options.suffix or "")
        )
        if limit is not None and shortest > limit:
            raise NamegenError(
                f"min_length, prefix or suffix asks for {shortest} characters, but "
                + self.voice.length_limit()
            )
        longest = checkpoint.architecture["block_size"] - 2
        if checkpoint.shapes:
            longest = (self.voice.shape if checkpoint.seen else checkpoint.shapes[0]).longest
        room = longest + (shortest if shortest >= longest else 0)
        return min(options.max_length or room, limit or MAX_NAME_LENGTH)


def blocked_words(blocklist: object, notify: Callable[[str], None]) -> list[str]:
    if blocklist is None:
        return []
    if isinstance(blocklist, str | os.PathLike):
        return read_lines(blocklist, notify)
    return texts("blocklist", blocklist)
