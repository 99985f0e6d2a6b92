"""What the docs point to exists. Their examples run as doctests."""

import re
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
SOURCES = [
    f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}"
    for top in ("src", "tests", "scripts", "benchmarks", ".github")
    for path in (ROOT / top).rglob("*")
]

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def anchors_in(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors_in(target), name


@each_page
def test_named_files_and_modules_exist(page):
    text = page.read_text("utf-8")
    for name in re.findall(r"`([a-z][\w/-]*/[a-z_-]+(?:/|\.(?:py|js|json|txt)))`", text):
        assert any(source.endswith(f"/{name}") for source in SOURCES), name
    for module in re.findall(r"-m ((?:scripts|benchmarks)(?:\.\w+)+)", text):
        assert find_spec(module), module
