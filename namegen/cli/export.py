"""`namegen export`."""

from dataclasses import replace

from namegen.cli.opening import is_a_run, open_generator, options_of
from namegen.cli.output import notice
from namegen.cli.output_file import printing_to, write_output
from namegen.cli.progress import notice_beside_a_bar, progress
from namegen.config.commands import ExportConfig, ModelChoice
from namegen.errors import NamegenError
from namegen.files import user_path
from namegen.naming.packs.pack import Order, pack
from namegen.naming.requests import run_for
from namegen.options import SampleOptions


def run(config: ExportConfig) -> None:
    if config.checkpoint and config.styles:
        raise NamegenError("styles names them all; put the checkpoint among them, or leave it out")
    if config.format == "onnx":
        return _write_network(config)
    options, typed = options_of(config), config.styles or ""
    labels = [typed] if typed and user_path(typed).exists() else typed.split(",")
    orders = {label: _order(label, options) for label in filter(None, map(str.strip, labels))}
    if orders and (options.style or options.template):
        raise NamegenError("styles names them all; leave out style and template")
    if not (orders or config.checkpoint or options.style or options.template or options.examples):
        raise NamegenError("styles is missing; give some, as in styles=person/irish,venue/tavern")
    choice = ModelChoice(checkpoint=config.checkpoint)
    orders = orders or {options.style or "names": (open_generator(choice, options), options)}
    with progress():
        text = pack(orders, config.format, notice_beside_a_bar)
    # A spreadsheet reads a file as UTF-8 only if it starts with the byte-order mark.
    with printing_to(config.output, "utf-8-sig" if config.format == "csv" else "utf-8"):
        print(text, end="")


def _write_network(config: ExportConfig) -> None:
    from namegen.naming.base.checkpoints import open_checkpoint
    from namegen.naming.packs.onnx import as_onnx  # Only this needs torch.

    if config.output is None:
        raise NamegenError("format=onnx is not text; name a file, as in output=model.onnx")
    if config.styles or config.style or config.examples or config.template:
        raise NamegenError("format=onnx writes one run's network; give checkpoint=RUN alone")
    checkpoint = open_checkpoint(config.checkpoint or run_for(SampleOptions(), notice) or "")
    write_output(config.output, as_onnx(checkpoint, config.category))
    if checkpoint.ngram_weight:
        notice("the file has the network without the run's n-gram, as ngram_weight=0 gives it")


def _order(label: str, options: SampleOptions) -> Order:
    if is_a_run(label):
        return open_generator(ModelChoice(checkpoint=label), options), options
    options = replace(options, style=label)
    return open_generator(ModelChoice(), options), options
