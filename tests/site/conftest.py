"""Checks of the built site in real browsers. They run only when named: `pytest tests/site`."""

from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.site import FileHost, Visitor, built_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return built_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(site):
    with closing(FileHost(site)) as serving:
        yield serving


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with chromium.launch_light(playwright) as launched:
        yield launched


def new_device(browser):
    size = {"width": 360, "height": 640}
    device = browser.new_context(viewport=size, reduced_motion="reduce", locale="en-GB")
    device.add_init_script(chromium.UNPAINTED)
    return device


@contextmanager
def visiting(context, url):
    """Give a function that opens a new tab. A script error or a call elsewhere fails the test."""
    faults, hosts = [], set()

    def open_tab(query="", script="", url=url, waits=True):
        page = context.new_page()
        page.on("pageerror", lambda fault: faults.append(fault))
        page.on("console", lambda line: is_own_violation(line.text) and faults.append(line.text))
        page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
        page.add_init_script(script)
        page.goto(f"{url}/{query}", wait_until="commit")
        visitor = Visitor(page, url)
        if waits:
            visitor.wait_for_python()
        return visitor

    yield open_tab
    assert faults == []
    assert len(hosts - {"added.invalid"}) == 1


def is_own_violation(line):
    return "Security Policy" in line and "added.invalid" not in line


@pytest.fixture
def context(browser):
    """A phone that has never seen the site."""
    with new_device(browser) as opened:
        yield opened


@pytest.fixture
def visit(context, host):
    """Opens the site in a new tab of that phone."""
    with visiting(context, host.url) as open_tab:
        yield open_tab


@pytest.fixture(scope="session")
def used_device(browser, site):
    """A phone that keeps the site's files and Python's memory image, and whose host is gone."""
    with new_device(browser) as context:
        with closing(FileHost(site)) as host, visiting(context, host.url) as open_tab:
            open_tab().wait_until_kept_offline()
        yield context, host.url


@pytest.fixture
def revisit(used_device):
    """Opens the site offline on the used phone, with no saves. It is five times as quick."""
    context, url = used_device
    for page in context.pages:
        page.close()
    with context.new_page() as page:
        origin = "{}://{}".format(*urlsplit(url))
        wipe = {"origin": origin, "storageTypes": "indexeddb,local_storage"}
        context.new_cdp_session(page).send("Storage.clearDataForOrigin", wipe)
    with visiting(context, url) as open_tab:
        yield open_tab
    for page in context.pages:
        page.close()
