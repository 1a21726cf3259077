import contextlib
import os
import shutil
import socket
import threading

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from namegen.web.app import create_app

NO_NETWORK = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# The page's seeds are the same in every run of a test, and go on changing after a reload.
SAME_LUCK = """Math.random = () => {
    sessionStorage.rolls = Number(sessionStorage.rolls ?? 0) + 1;
    return (sessionStorage.rolls * 0.618034) % 1;
}"""


@contextlib.contextmanager
def _serving():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(create_app(), log_config=None))
        thread = threading.Thread(target=server.run, args=[[listener]])
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def serving():
    """Starts a server in the test's folder, as often as a test likes."""
    return _serving


@pytest.fixture(scope="module")
def browser():
    program = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if program is None:
        leave = pytest.fail if os.environ.get("NAMEGEN_REQUIRE_BROWSER") else pytest.skip
        leave("the page's tests need Chromium on the PATH")
    expect.set_options(timeout=40_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=NO_NETWORK)


@pytest.fixture
def page(browser, serving):
    """The page, open and showing names. It may raise no error and ask no other server."""
    trouble = []
    with (
        serving() as address,
        browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context,
    ):
        context.add_init_script(SAME_LUCK)
        page = context.new_page()
        page.on("pageerror", trouble.append)
        page.on("request", lambda r: r.url.startswith("http://127.0.0.1:") or trouble.append(r.url))
        page.goto(address)
        expect(page.locator("#names .name")).to_have_count(20)
        yield page
    assert trouble == []
