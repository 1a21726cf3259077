"""Plain versions of what namegen does, for the benchmark and the tests to compare against.

They are written the obvious way and import nothing from the package. `sample` and `padded_loss`
run whatever model they are given, which may be the package's own.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

IGNORED = -1


class Block(nn.Module):
    """The book's block or, with `makemore`, that project's: pre-norm, projected, a GELU MLP."""

    def __init__(self, width: int, makemore: bool) -> None:
        super().__init__()
        hidden, activation = (4 * width, nn.GELU("tanh")) if makemore else (width, nn.ReLU())
        self.pre_norm = makemore
        self.query, self.key, self.value = (nn.Linear(width, width) for _ in range(3))
        self.projection = nn.Linear(width, width) if makemore else nn.Identity()
        self.mlp = nn.Sequential(nn.Linear(width, hidden), activation, nn.Linear(hidden, width))
        self.norm1, self.norm2 = nn.LayerNorm(width), nn.LayerNorm(width)

    def attend(self, x: Tensor) -> Tensor:
        q, k, v = (
            layer(x).unflatten(-1, (4, -1)).transpose(1, 2)
            for layer in (self.query, self.key, self.value)
        )
        y = functional.scaled_dot_product_attention(q, k, v, is_causal=True)
        return self.projection(y.transpose(1, 2).flatten(2))

    def forward(self, x: Tensor) -> Tensor:
        if self.pre_norm:
            x = x + self.attend(self.norm1(x))
            return x + self.mlp(self.norm2(x))
        x = self.norm1(x + self.attend(x))
        return self.norm2(x + self.mlp(x))


class Decoder(nn.Module):
    def __init__(self, vocab_size: int, positions: int, makemore: bool) -> None:
        super().__init__()
        self.characters, self.positions = nn.Embedding(vocab_size, 64), nn.Embedding(positions, 64)
        self.blocks = nn.Sequential(*(Block(64, makemore) for _ in range(4 if makemore else 6)))
        self.norm = nn.LayerNorm(64) if makemore else nn.Identity()
        self.output = nn.Linear(64, vocab_size, bias=not makemore)

    def forward(self, tokens: Tensor) -> Tensor:
        x = self.characters(tokens) + self.positions.weight[: tokens.shape[1]]
        return self.output(self.norm(self.blocks(x)))


def padded(names: Sequence[str], characters: str, width: int) -> tuple[Tensor, Tensor]:
    """Inputs and targets, (names, width) each. Token 0 starts, ends and pads."""
    inputs, targets = [], []
    for name in names:
        tokens = [characters.index(character) + 1 for character in name]
        padding = width - len(name) - 1
        inputs.append([0, *tokens] + [0] * padding)
        targets.append([*tokens, 0] + [IGNORED] * padding)
    return torch.tensor(inputs), torch.tensor(targets)


def padded_loss(model: Callable[[Tensor], Tensor], inputs: Tensor, targets: Tensor) -> Tensor:
    logits = model(inputs).flatten(0, 1)
    return functional.cross_entropy(logits, targets.flatten(), ignore_index=IGNORED)


class PaddedLoop:
    """The book's recipe or makemore's, on batches drawn from a tensor that is padded once."""

    def __init__(self, names: Sequence[str], characters: str, width: int, makemore: bool) -> None:
        self.inputs, self.targets = padded(names, characters, width)
        self.model = Decoder(len(characters) + 1, width, makemore)
        self.batch_size = 32 if makemore else 64
        self.optimizer = (
            torch.optim.AdamW(self.model.parameters(), 5e-4, (0.9, 0.99), weight_decay=0.01)
            if makemore
            else torch.optim.SGD(self.model.parameters(), 0.1)
        )

    def step(self) -> float:
        rows = torch.randint(len(self.inputs), (self.batch_size,))
        loss = padded_loss(self.model, self.inputs[rows], self.targets[rows])
        self.optimizer.zero_grad()
        loss.backward()
        self.optimizer.step()
        return loss.item()


@torch.inference_mode()
def sample(model: Callable[[Tensor], Tensor], characters: str, count: int, steps: int) -> list[str]:
    """Grow every row to full length, running the model on the whole prefix each time."""
    rows = torch.zeros(count, 1, dtype=torch.long)
    for _ in range(steps):
        probs = model(rows)[:, -1].softmax(-1)
        rows = torch.cat([rows, torch.multinomial(probs, 1)], dim=1)
    texts = ("".join(("\n" + characters)[token] for token in row[1:]) for row in rows.tolist())
    return [text.partition("\n")[0] for text in texts]


class KneserNey:
    """Interpolated Kneser-Ney in dictionaries. "\\n" starts and ends a name."""

    def __init__(self, names: Sequence[str], vocab_size: int, order: int, discount: float) -> None:
        self.vocab_size, self.order, self.discount = vocab_size, order, discount
        seen: Counter[tuple[str, str]] = Counter()
        for name in names:
            for history, following in self.predictions(name):
                for start in range(len(history) + 1):
                    seen[history[start:], following] += 1
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        for (context, following), count in seen.items():
            if len(context) == order - 1 or context.startswith("\n"):
                self.counts[context][following] += count
            if context:
                self.counts[context[1:]][following] += 1

    def predictions(self, name: str) -> list[tuple[str, str]]:
        text = f"\n{name}\n"
        return [(text[max(0, i - self.order + 1) : i], text[i]) for i in range(1, len(text))]

    def probability(self, history: str, following: str) -> float:
        lower = self.probability(history[1:], following) if history else 1 / self.vocab_size
        counts = self.counts.get(history)
        if not counts:
            return lower
        kept = max(counts[following] - self.discount, 0)
        return (kept + self.discount * len(counts) * lower) / counts.total()

    def loss(self, names: Sequence[str]) -> float:
        probs = [self.probability(*pair) for name in names for pair in self.predictions(name)]
        return -sum(map(math.log, probs)) / len(probs)
