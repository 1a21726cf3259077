"""Dropout that is cheap on the CPU, where drawing the random numbers is most of its cost."""

import torch
from torch import Tensor, nn


class Dropout(nn.Dropout):
    """`nn.Dropout`, with each 64-bit random number serving four elements."""

    def forward(self, input: Tensor) -> Tensor:
        if not self.training or not self.p:
            return input
        if not input.is_cpu:
            return super().forward(input)
        bits = torch.empty((input.numel() + 3) // 4, dtype=torch.int64).random_(-(2**63), None)
        draws = bits.view(torch.int16)[: input.numel()].view(input.shape).to(input.dtype)
        return input * draws.ge_(self.p * 2**16 - 2**15).div_(1 - self.p)
