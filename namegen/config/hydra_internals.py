"""All that is taken from `hydra._internal`, and so what to check before allowing a newer Hydra."""

from hydra._internal.callbacks import Callbacks
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.hydra import Hydra
from hydra._internal.utils import create_config_search_path

__all__ = ["Callbacks", "ConfigLoaderImpl", "Hydra", "create_config_search_path"]
