import pytest

from tests.support.chromium import LAPTOP, find_chromium, slow_down
from tests.support.forked import serving

CLASSROOM_HOST = "laptop.test"


@pytest.fixture(scope="session")
def chromium():
    sync_api = pytest.importorskip(
        "playwright.sync_api", reason="Playwright is not installed; `make test` installs it"
    )
    path = find_chromium()
    if not path:
        pytest.skip("Chromium is not on the PATH; install it, or name it in CHROMIUM")
    with sync_api.sync_playwright() as playwright:
        # Under any name but localhost, http is an insecure context, as it is in a classroom.
        rules = f"--host-resolver-rules=MAP {CLASSROOM_HOST} 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server"])


@pytest.fixture(scope="session")
def server(chromium, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served")) as url:
        yield url


@pytest.fixture
def classroom_url(server):
    return server.replace("127.0.0.1", CLASSROOM_HOST)


@pytest.fixture
def open_browser(chromium, server, pytestconfig):
    """Opens a browser with cookies of its own. A script error or a blocked load fails the test."""
    contexts, faults = [], []
    lags = [int(lag) for lag in pytestconfig.getoption("lag").split(",")]

    def open_one(device=LAPTOP, **options):
        # With no graphics card, drawing the animations is half of a browser's work.
        usual = {"base_url": server, "reduced_motion": "reduce"}
        contexts.append(chromium.new_context(**usual | device | options))
        contexts[-1].set_default_timeout(20_000)
        page = contexts[-1].new_page()
        if lag := lags[min(len(contexts), len(lags)) - 1]:
            slow_down(page, lag)
        page.on("pageerror", faults.append)
        page.on("console", lambda it: is_fault(it) and faults.append(it.text))
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert faults == []


def is_fault(message):
    return message.type == "error" and "Failed to load resource" not in message.text


@pytest.fixture
def page(open_browser):
    return open_browser()
