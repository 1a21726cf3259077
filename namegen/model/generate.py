"""Drawing names from a model, one character at a time."""

import torch
from torch import Tensor

from namegen.data.vocabulary import BOUNDARY, Vocabulary
from namegen.model.interface import Model
from namegen.model.ngram import NGram


@torch.inference_mode()
def generate(
    model: Model,
    vocabulary: Vocabulary,
    count: int,
    max_length: int,
    random: torch.Generator,
    temperature: float = 1.0,
    top_k: int = 0,
    ngram: NGram | None = None,
    ngram_weight: float = 0.0,
) -> list[str]:
    """Draw `count` names side by side. Those that have not ended by `max_length` are dropped."""
    tokens = torch.full((count, 1), BOUNDARY)  # (B, T): every name opens with the boundary.
    unfinished = torch.arange(count)
    names: dict[int, str] = {}
    while len(tokens) and tokens.shape[1] <= max_length + 1:
        probs = model.padded_logits(tokens)[:, -1].cpu().double().softmax(-1)  # (B, V)
        if ngram and ngram_weight:
            probs = probs.lerp(torch.from_numpy(ngram.next_probs(tokens.numpy())), ngram_weight)
        if tokens.shape[1] == 1:
            probs[:, BOUNDARY] = 0  # A name is never empty.
        following = draw(probs.log(), random, temperature, top_k)  # (B,)

        ends = following == BOUNDARY
        if ends.any():
            spelled = vocabulary.decode(tokens[ends, 1:].numpy())
            names.update(zip(unfinished[ends].tolist(), spelled, strict=True))
        tokens, unfinished = torch.cat([tokens, following[:, None]], 1)[~ends], unfinished[~ends]
    return [names[number] for number in sorted(names)]


def draw(logits: Tensor, random: torch.Generator, temperature: float, top_k: int) -> Tensor:
    """One token for each row of (B, V) logits. A temperature of 0 takes the likeliest."""
    if temperature == 0:
        return logits.argmax(-1)
    if top_k:
        kth_best = logits.topk(min(top_k, logits.shape[-1])).values[:, -1:]
        logits = logits.masked_fill(logits < kth_best, -torch.inf)
    return torch.multinomial((logits / temperature).softmax(-1), 1, generator=random)[:, 0]
