"""A checkpoint's network as an ONNX file, to run without Python or torch."""

import io
import json

import numpy as np
import torch
from torch import Tensor, nn

from namegen.errors import NamegenError, quietly
from namegen.model import DECODERS
from namegen.model.ladder_adapter import opening_token
from namegen.naming.trained import Trained
from namegen.runs.checkpoint import Checkpoint


class _ForExport(nn.Module):
    """The network under one category. Rows are padded to one length, as loops are written out."""

    def __init__(self, checkpoint: Checkpoint, category: str | None) -> None:
        super().__init__()
        trained = Trained(checkpoint, torch.device("cpu"))
        self.network, self.is_decoder = (
            trained.view(category).network,
            checkpoint.model_name in DECODERS,
        )
        self.category, self.vocab_size = trained.row_of(category), len(checkpoint.vocabulary)
        self.length = checkpoint.architecture["block_size"] - 1

    def forward(self, tokens: Tensor) -> Tensor:
        blank = tokens.new_zeros(tokens.shape[0], self.length)
        padded = torch.cat([tokens, blank], dim=1)[:, : self.length]
        if self.is_decoder:
            logits = self.network(padded, categories=blank + self.category)
        else:
            opening = int(opening_token(np.array(self.category), self.vocab_size))
            logits = self.network(torch.cat([blank[:, :1] + opening, padded[:, 1:]], dim=1))
        return logits[:, : tokens.shape[1], : self.vocab_size]


def as_onnx(checkpoint: Checkpoint, category: str | None = None) -> bytes:
    """`tokens` (batch, length) to `logits` (batch, length, vocabulary)."""
    try:
        import onnx
    except ImportError as error:
        raise NamegenError("format=onnx needs the onnx package; run: pip install onnx") from error
    if "reader_blocks" in checkpoint.architecture:
        raise NamegenError(
            "this run reads its list as examples, which ONNX cannot hold; train it again with "
            "train.read_below=0, on ten names or more"
        )
    network, file = _ForExport(checkpoint, category).eval(), io.BytesIO()
    axes = {0: "batch", 1: "length"}
    try:
        with quietly():
            torch.onnx.export(
                network,
                (torch.zeros(1, 2, dtype=torch.long),),
                file,  # type: ignore[arg-type]
                input_names=["tokens"],
                output_names=["logits"],
                dynamic_axes={"tokens": axes, "logits": axes},
                dynamo=False,
            )
    except RuntimeError as error:
        cause = str(error).partition("\n")[0]
        raise NamegenError(
            f"torch cannot write this network as ONNX ({cause:.200}); use its weights with torch"
        ) from error
    model = onnx.load_from_string(file.getvalue())
    alphabet = json.dumps(["", *checkpoint.vocabulary.characters], ensure_ascii=False)
    facts = {"alphabet": alphabet, "max_length": str(network.length - 1)}
    onnx.helper.set_model_props(model, facts)
    return model.SerializeToString()
