"""Checks of the built site in real browsers. They run only when named: `pytest tests/site`."""

from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.site import FileHost, Visitor, built_site

GRANT_STORAGE = "navigator.storage.persist = async () => true"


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
    with chromium.launch(playwright) as launched:
        yield launched


@pytest.fixture
def context(browser):
    """One device. A script error or a request to elsewhere fails the test."""
    size = {"width": 1100, "height": 700}
    with browser.new_context(viewport=size, reduced_motion="reduce", locale="en-GB") as opened:
        faults, hosts = [], set()
        opened.on("weberror", lambda fault: faults.append(fault.error))
        opened.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
        opened.on("request", lambda request: hosts.add(request.url.split("/")[2]))
        yield opened
    assert faults == []
    assert len(hosts) == 1


@pytest.fixture
def visit(context, host):
    """Opens the site in a new tab."""

    def open_tab(query="", script=GRANT_STORAGE, url=host.url):
        visitor = Visitor(context.new_page(), url)
        visitor.page.add_init_script(script)
        visitor.open(query)
        return visitor

    return open_tab
