"""The page keeps to Safari 16, Firefox 100 and Chrome 103. The versions are from MDN's tables."""

import re

import pytest

from tests.support.player import PAGE_FOLDER

# findLastIndex and inert are supplied by built-ins.js, and OffscreenCanvas is used only if present.
NEWER_SCRIPT = (
    r"\.(toReversed|toSorted|toSpliced|with|findLast|groupBy|fromAsync|withResolvers)\(",
    r"\.(union|intersection|difference|isSubsetOf|isSupersetOf|isDisjointFrom)\(",
    r"\.(checkVisibility|showPopover|startViewTransition|roundRect|requestClose)\(",
    r"\.(keys|values|entries)\(\)\s*\.(map|filter|find|some|every|reduce|forEach|toArray)\(",
    r"AbortSignal\.any|URL\.(canParse|parse)|Promise\.try|RegExp\.escape|\bTemporal\.",
    r"\.(role|aria[A-Z]\w+) =|\(\?<[=!]|\bstatic \{|:has\(",
    # These exist only on localhost or HTTPS, so not on a phone in the home network.
    r"crypto\.(randomUUID|subtle)|navigator\.locks",
)
NEWER_STYLE = (
    r":has\(|:popover-open|:user-(in)?valid|&",
    r"\b(color-mix|light-dark|oklch|oklab|round|mod)\(",
    r"\d([dsl]v[hw]|cq[whib]|r?lh)\b",
    r"@(container|scope|property|starting-style)|\bsubgrid\b",
    r"@media[^{]*[<>]",
    r'\bcontent:[^;]*/ "',
)
SUPPORTS_BLOCK = re.compile(r"^@supports .*?^}", re.M | re.S)


def found(patterns, text):
    return [match[0] for pattern in patterns for match in re.finditer(pattern, text)]


@pytest.mark.parametrize(("files", "newer"), [("**/*.js", NEWER_SCRIPT), ("**/*.css", NEWER_STYLE)])
def test_the_page_needs_nothing_newer(files, newer):
    uses = {
        str(path.relative_to(PAGE_FOLDER)): found(
            newer, SUPPORTS_BLOCK.sub("", path.read_text("utf-8"))
        )
        for path in PAGE_FOLDER.glob(files)
        # Only the static site loads these, and Pyodide sets a higher floor there.
        if path.parent != PAGE_FOLDER / "site"
    }
    assert uses
    assert {name: features for name, features in uses.items() if features} == {}


def test_a_browser_without_modules_can_read_the_script_that_turns_it_away():
    assert '<script defer src="js/too-old.js">' in (PAGE_FOLDER / "index.html").read_text("utf-8")
    after_es5 = (r"=>|`|\?\.|\?\?|\.\.\.|,\s*\)|\b(let|const|class|import|export|await)\b",)
    assert found(after_es5, (PAGE_FOLDER / "js/too-old.js").read_text("utf-8")) == []
