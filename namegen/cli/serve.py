"""`namegen serve`."""

import errno
import os
import signal
import socket
import threading
import webbrowser
from types import FrameType

import uvicorn

from namegen.cli.main import INTERRUPTED
from namegen.cli.output import notice
from namegen.config.commands import ServeConfig
from namegen.errors import NamegenError
from namegen.web.app import create_app
from namegen.web.guards import is_loopback


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl-C ends it at once. No file is ever half written, so nothing is damaged."""
        if self.should_exit and sig == signal.SIGINT:
            os._exit(INTERRUPTED)
        super().handle_exit(sig, frame)


def run(config: ServeConfig) -> None:
    with _listen(config.host, config.port) as listener:
        # For torch, if it comes to be imported: requests and the training then share the cores.
        os.environ["OMP_NUM_THREADS"] = "1"
        # While a training holds it up, a short wait would close a connection just as it is used.
        settings = uvicorn.Config(
            create_app(config.host, config.trust, config.allow_changed_model),
            log_level="warning",
            timeout_keep_alive=600,
        )
        server = _Server(settings)
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(config.host, config.host)
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        if not is_loopback(config.host):
            notice(
                f"warning: with host={config.host}, anyone who can reach this machine can train "
                "on it and see your runs and favourites, as there is no password"
            )
        print(address, flush=True)
        notice("Ctrl-C stops the server")
        if config.open:  # A browser in the terminal would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host or "?", port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise NamegenError(
                f"port={port} is in use, perhaps by namegen itself; give another, or port=0"
            ) from error
        raise NamegenError(
            f"cannot listen on host={host} port={port}; give an address of this machine and a "
            "port above 1023"
        ) from error
