"""A diffusion denoiser for 2-D points, with and without sinusoidal embeddings.

The network is told a noisy point and the timestep, and guesses the noise. Given three bare numbers
it learns only smooth functions of them; given their sines and cosines it can draw fine detail.
"""

import argparse
import math
from pathlib import Path

import matplotlib.pyplot as plt
import torch
from torch import Tensor, nn

from namegen.model.positions import sinusoids

TIMESTEPS, WIDTH, EMBEDDING = 100, 128, 32
STRETCH = 20  # The fastest wave turns once per 2 pi, so coordinates are stretched to use it.
BETAS = torch.linspace(0.01, 0.4, TIMESTEPS) ** 2
SIGNAL = (1 - BETAS).cumprod(0)  # The share of a point's variance left at each timestep.


def spiral(count: int) -> Tensor:
    """Points spread evenly along four turns."""
    radius = (0.02 + 0.98 * torch.rand(count)).sqrt()
    angle = 8 * math.pi * radius
    return 2 * radius[:, None] * torch.stack([angle.cos(), angle.sin()], dim=1)


class Denoiser(nn.Module):
    def __init__(self, embed: bool) -> None:
        super().__init__()
        self.embed = embed
        layers: list[nn.Module] = [nn.Linear(3 * EMBEDDING if embed else 3, WIDTH)]
        for width in (WIDTH, WIDTH, WIDTH, 2):
            layers += [nn.GELU(), nn.Linear(WIDTH, width)]
        self.mlp = nn.Sequential(*layers)

    def forward(self, points: Tensor, timesteps: Tensor) -> Tensor:
        if not self.embed:
            return self.mlp(torch.column_stack([points, timesteps / TIMESTEPS]))
        numbers = torch.column_stack([STRETCH * points, timesteps])
        return self.mlp(sinusoids(numbers, EMBEDDING, base=1000).flatten(1))


def train(embed: bool, steps: int) -> Denoiser:
    model = Denoiser(embed)
    optimizer = torch.optim.AdamW(model.parameters(), 3e-3)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, steps)
    for _ in range(steps):
        timesteps, noise = torch.randint(TIMESTEPS, (512,)), torch.randn(512, 2)
        signal = SIGNAL[timesteps, None]
        noisy = signal.sqrt() * spiral(512) + (1 - signal).sqrt() * noise
        optimizer.zero_grad()
        nn.functional.mse_loss(model(noisy, timesteps), noise).backward()
        optimizer.step()
        schedule.step()
    return model


@torch.no_grad()
def sample(model: Denoiser, count: int) -> Tensor:
    points = torch.randn(count, 2)
    for t in reversed(range(TIMESTEPS)):
        noise = model(points, torch.full((count,), t))
        points = (points - BETAS[t] / (1 - SIGNAL[t]).sqrt() * noise) / (1 - BETAS[t]).sqrt()
        if t:
            variance = BETAS[t] * (1 - SIGNAL[t - 1]) / (1 - SIGNAL[t])
            points += variance.sqrt() * torch.randn_like(points)
    return points


def distance(points: Tensor, target: Tensor) -> float:
    """Chamfer distance: the mean way to the other set's nearest point, averaged both ways."""
    pairs = torch.cdist(points, target)
    return (pairs.amin(0).mean() + pairs.amin(1).mean()).item() / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=4000)
    parser.add_argument("--out", type=Path, default=Path("outputs"), help="where the picture goes")
    arguments = parser.parse_args()

    torch.manual_seed(0)
    target = spiral(4000)
    drawn = {
        "the spiral itself": spiral(4000),
        "with embeddings": sample(train(True, arguments.steps), 4000),
        "without embeddings": sample(train(False, arguments.steps), 4000),
    }
    figure, panels = plt.subplots(1, 3, figsize=(9, 3.4), layout="constrained")
    for panel, (label, points) in zip(panels, drawn.items(), strict=True):
        title = f"{label}: distance {distance(points, target):.3f}"
        print(title)
        panel.scatter(*points.T, s=1)
        panel.set(xlim=(-2.4, 2.4), ylim=(-2.4, 2.4), xticks=[], yticks=[], aspect="equal")
        panel.set_title(title, fontsize=10)
    arguments.out.mkdir(parents=True, exist_ok=True)
    figure.savefig(arguments.out / "diffusion.png", dpi=90)


if __name__ == "__main__":
    main()
