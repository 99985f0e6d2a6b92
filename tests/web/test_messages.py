import json
import re

import pytest

from josephine.core.dead_end import Status
from josephine.core.errors import Code
from josephine.core.purpose import Purpose
from josephine.core.rules import VARIANTS
from josephine.service.review import Blame
from josephine.solver.catalogue import LEVELS
from josephine.solver.result import Verdict
from josephine.web.app import STATIC

PLURALS = {"en": {"one", "other"}, "ru": {"one", "few", "many"}}
CATALOGUES = {
    language: json.loads((STATIC / "messages" / f"{language}.json").read_text("utf-8"))
    for language in PLURALS
}
PAGE = (STATIC / "index.html").read_text("utf-8")


def placeholders(entry):
    return set(re.findall(r"\{(\w+)\}", str(entry)))


def test_both_languages_say_the_same_things():
    english, russian = (
        {key: placeholders(entry) for key, entry in catalogue.items()}
        for catalogue in CATALOGUES.values()
    )
    assert english == russian


@pytest.mark.parametrize("language", PLURALS)
def test_plurals_have_every_form(language):
    forms = [set(entry) for entry in CATALOGUES[language].values() if isinstance(entry, dict)]
    assert forms
    assert all(given == PLURALS[language] for given in forms)


def test_every_message_that_the_page_can_need_exists():
    scripts = "".join(path.read_text("utf-8") for path in STATIC.glob("js/**/*.js"))
    needed = {
        *re.findall(r'data-(?:text|label)="(.+?)"', PAGE),
        *re.findall(r'\b(?:text|phrase)\("(.+?)"', scripts),
        *(f"purpose.{purpose}" for purpose in Purpose),
        *(f"review.blame.{blame}" for blame in Blame),
        *(f"{use}.{verdict}" for verdict in Verdict for use in ("outlook", "review.place")),
        *(f"level.{level}{part}" for level in (*LEVELS, "any") for part in ("", ".note")),
        *(f"refusal.{code}" for code in Code),
        *(f"ending.{status}" for status in Status if status is not Status.PLAYING),
        *(f"variant.{name}.{part}" for name in VARIANTS for part in ("name", "line", "odds")),
    }
    assert needed - CATALOGUES["en"].keys() == set()


def test_the_page_holds_no_words_of_its_own():
    assert re.sub(r"<.*?>", "", PAGE[PAGE.index("<body") :], flags=re.S).strip() == ""
