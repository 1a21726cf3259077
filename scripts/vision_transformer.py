"""A small Vision Transformer, with and without learned patch positions.

Each picture holds a ring and a cross, and the task is to say where the ring is as seen from the
cross: above, below, left or right. Without positions a transformer sees a bag of patches, and every
picture has the same bag.
"""

import argparse
from pathlib import Path

import matplotlib.pyplot as plt
import torch
from torch import Tensor, nn

from namegen.model.decoder import GPTBlock
from namegen.model.fast.layout import Layout
from namegen.model.positions import build_position

GRID, PATCH, WIDTH, HEADS = 4, 5, 32, 4
ANSWERS = ("above", "below", "left", "right")


def make_pictures(count: int) -> tuple[Tensor, Tensor]:
    """Noisy (count, 20, 20) pictures and their answers."""
    ring, cross = torch.ones(PATCH, PATCH), torch.zeros(PATCH, PATCH)
    ring[1:-1, 1:-1] = 0
    cross[PATCH // 2] = cross[:, PATCH // 2] = 1
    answers, line = torch.randint(4, (count,)), torch.randint(GRID, (count,))
    first, second = torch.rand(count, GRID).argsort()[:, :2].sort().values.T
    ring_first, in_column = answers % 2 == 0, answers < 2
    patches = 0.2 * torch.randn(count, GRID, GRID, PATCH, PATCH)
    for shape, is_first in ((ring, ring_first), (cross, ~ring_first)):
        along = first.where(is_first, second)
        rows, columns = along.where(in_column, line), line.where(in_column, along)
        patches[torch.arange(count), rows, columns] += shape
    return patches.transpose(2, 3).reshape(count, GRID * PATCH, GRID * PATCH), answers


class VisionTransformer(nn.Module):
    def __init__(self, scheme: str) -> None:
        super().__init__()
        self.patch_embedding = nn.Conv2d(1, WIDTH, PATCH, stride=PATCH)
        self.positional_embedding = build_position({"name": scheme}, WIDTH, GRID**2, HEADS)
        self.blocks = nn.ModuleList(GPTBlock(WIDTH, HEADS, 2, dropout=0) for _ in range(2))
        self.head = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, len(ANSWERS)))

    def forward(self, pictures: Tensor) -> Tensor:
        x = self.patch_embedding(pictures[:, None]).flatten(2).transpose(1, 2)  # (B, patches, C)
        positions = torch.arange(GRID**2)[None]
        see_all = torch.ones(1, GRID**2, GRID**2, dtype=torch.bool)
        x = self.positional_embedding(x, positions)
        for block in self.blocks:
            x = block(x, Layout(self.positional_embedding, positions, see_all))
        return self.head(x.mean(1))


def train(scheme: str, steps: int) -> list[float]:
    """Accuracy on unseen pictures, at ten points of the training."""
    torch.manual_seed(0)
    pictures, answers = make_pictures(2000)
    model = VisionTransformer(scheme)
    optimizer = torch.optim.AdamW(model.parameters(), 3e-3)
    accuracies = []
    for _ in range(10):
        for _ in range(steps // 10):
            batch, targets = make_pictures(64)
            optimizer.zero_grad()
            nn.functional.cross_entropy(model(batch), targets).backward()
            optimizer.step()
        with torch.no_grad():
            accuracies.append((model(pictures).argmax(1) == answers).float().mean().item())
    return accuracies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--out", type=Path, default=Path("outputs"), help="where the picture goes")
    arguments = parser.parse_args()

    figure, axes = plt.subplot_mosaic("abee;cdee", figsize=(8, 3.6), layout="constrained")
    for scheme in ("learned", "none"):
        accuracies = train(scheme, arguments.steps)
        print(f"position={scheme}: {accuracies[-1]:.1%} right (chance is 25%)")
        steps = [arguments.steps // 10 * i for i in range(1, 11)]
        axes["e"].plot(steps, accuracies, marker=".", label=f"position={scheme}")
    axes["e"].set(xlabel="step", ylabel="accuracy on unseen pictures", ylim=(0, 1.05))
    axes["e"].legend()
    pictures, answers = make_pictures(100)
    for answer, key in enumerate("abcd"):
        axes[key].imshow(pictures[answers == answer][0], cmap="gray_r")
        axes[key].set(title=f"ring: {ANSWERS[answer]}", xticks=[], yticks=[])
    arguments.out.mkdir(parents=True, exist_ok=True)
    figure.savefig(arguments.out / "vision_transformer.png", dpi=90)


if __name__ == "__main__":
    main()
