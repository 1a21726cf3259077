"""The `data` settings, and the limits on what is read."""

from dataclasses import dataclass

from namegen.settings import MAX_SEED, check_settings, setting

MAX_BYTES = 200_000_000  # Unpacked. A million names with their counts take about 20 MB.
MAX_NAME_LENGTH = 1000
MAX_DEPTH = 64  # Of JSON and YAML.
MIN_NAMES = 10

DELIMITERS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ","}


@dataclass
class FormatConfig:
    """How to read a file, where that cannot be told from the file."""

    column: str | None = setting(
        None, "the names' column or list: header, heading, key or number; or A,B"
    )
    encoding: str | None = setting(None, "text encoding, such as cp1251; unset: detected")
    delimiter: str = setting(
        "auto", "what separates cells", choices=("auto", "none", *DELIMITERS, "numbers", "space")
    )
    header: bool | None = setting(None, "whether the first row is a header; unset: detected")
    sheet: str | None = setting(
        None, "a workbook's sheet, or A,B; unset: the visible one with most rows"
    )
    pattern: str | None = setting(
        None, "a regular expression: the names are its matches, or group 1"
    )
    skip_lines: int = setting(0, "lines to pass over at the top of the file", least=0)
    insist: bool = setting(False, "read entries that do not look like names too")

    def __post_init__(self) -> None:
        check_settings(self, "data")


@dataclass
class DataConfig(FormatConfig):
    path: str | None = setting(None, "file or folder of names; unset: the US names of 2022")
    category_column: str | None = setting(None, "a column to learn as each name's category")
    count_column: str | None = setting(None, "how common each name is; or A,B for two columns")
    count_power: float = setting(0.5, "a name weighs its count to this power", least=0, most=1)
    lowercase: bool = setting(True, "lower-case the names")
    max_length: int = setting(200, "skip longer names", least=1, most=MAX_NAME_LENGTH)
    merge_repeats: bool = setting(True, "a name listed twice counts once")
    val_fraction: float = setting(0.1, "share of the names to hold out", least=0, below=1)
    split_seed: int = setting(0, "another number holds out other names", least=0, most=MAX_SEED)
    val_path: str | None = setting(None, "a file of held-out names to use instead; never learned")
