import json
import re
from typing import get_args

import pytest

from josephine.app.coach.payoffs import Gain
from josephine.app.coach.purpose import Purpose
from josephine.app.coach.review.harm import Harm
from josephine.app.coach.review.tries import TryVerdict
from josephine.app.records.garden import Medal, Plant
from josephine.app.records.skill import Trend
from josephine.app.table.lessons import LESSONS
from josephine.formats.errors import LayoutFault
from josephine.formats.ideas import Idea
from josephine.formats.layout.spelling import variant_named
from josephine.formats.settings import CardBack, Language
from josephine.rules.cards import RANKS, SUITS
from josephine.rules.dead_end import Status
from josephine.rules.errors import Code
from josephine.rules.levels import LEVELS
from josephine.rules.score import Standing
from josephine.rules.variants import VARIANTS
from tests.support.player import PAGE_FOLDER

CATALOGUES = {
    language: json.loads((PAGE_FOLDER / f"messages/{language}.json").read_text("utf-8"))
    for language in get_args(Language)
}
PLURAL_FORMS = """(language) => {
  const rules = new Intl.PluralRules(language);
  return Array.from({length: 200}, (_, count) => rules.select(count));
}"""
PAGE = (PAGE_FOLDER / "index.html").read_text("utf-8")


def placeholders(entry):
    return set(re.findall(r"\{(\w+)(?::acc)?\}", str(entry)))


def test_all_languages_say_the_same_things():
    assert {path.stem for path in PAGE_FOLDER.glob("messages/*")} == CATALOGUES.keys()
    english, *others = (
        {key: placeholders(entry) for key, entry in catalogue.items()}
        for catalogue in CATALOGUES.values()
    )
    assert others == [english] * len(others)


@pytest.mark.journey
def test_plurals_have_every_form_that_the_browser_asks_for(browser):
    with browser.new_page() as page:
        for language, catalogue in CATALOGUES.items():
            forms = {frozenset(entry) for entry in catalogue.values() if isinstance(entry, dict)}
            assert forms == {frozenset(page.evaluate(PLURAL_FORMS, language))}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_layout_may_name_a_variant_as_the_page_does(language):
    for variant in VARIANTS:
        assert variant_named(CATALOGUES[language][f"variant.{variant}.name"]) == variant


def test_every_message_that_the_page_can_need_exists():
    scripts = "".join(path.read_text("utf-8") for path in PAGE_FOLDER.glob("**/*.js"))
    needed = {
        *re.findall(r'data-(?:text|label|title)="(.+?)"', PAGE),
        *re.findall(r'\b(?:text|phrase|tell|offer)\("(.+?)"', scripts),
        *re.findall(r'data-site-text="(.+?)"', (PAGE_FOLDER / "site/site.html").read_text("utf-8")),
        *(f"error.layout.{fault}" for fault in LayoutFault),
        *(f"rank.{rank}{form}" for rank in RANKS for form in ("", ".acc")),
        *(f"suit.{suit}" for suit in SUITS),
        *(
            f"tutorial.{lesson.name}.{stage}"
            for lesson in LESSONS
            for stage in range(len(lesson.moves.split()) + 1)
        ),
        *(f"purpose.{purpose}" for purpose in Purpose),
        *(f"goal.{gain}" for gain in Gain),
        *(f"harm.{harm}" for harm in Harm),
        *(f"idea.{idea}{part}" for idea in get_args(Idea) for part in ("", ".text")),
        *(f"manual.idea.{idea}" for idea in get_args(Idea)),
        *(f"trial.{verdict}" for verdict in get_args(TryVerdict)),
        *re.findall(r'\blabel: "(\w+\.[\w.]+)"', scripts),
        *(f"level.{level}{part}" for level in (*LEVELS, "any") for part in ("", ".note")),
        *(key for level in LEVELS for key in (f"level.{level}.line", f"offer.{level}")),
        *(f"{use}.{standing}" for standing in get_args(Standing) for use in ("history", "today")),
        *(f"medal.{medal}{part}" for medal in get_args(Medal) for part in ("", ".won")),
        *(f"garden.{plant}" for plant in (*get_args(Plant), "late")),
        *(f"skill.trend.{trend}" for trend in (*get_args(Trend), "early")),
        *(f"settings.card_back.{back}" for back in get_args(CardBack)),
        *(f"refusal.{code}" for code in Code),
        *(f"ending.{status}" for status in Status if status is not Status.PLAYING),
        *(f"long_work.{kind}" for kind in ("opening", "import", "export")),
    }
    assert needed - CATALOGUES["en"].keys() == set()


def test_the_page_holds_no_words_of_its_own():
    assert re.sub(r"<.*?>", "", PAGE[PAGE.index("<body") :], flags=re.S).strip() == ""


def test_no_russian_message_is_left_in_english():
    latin_on_purpose = {"settings.indices.latin"}
    for key, entry in CATALOGUES["ru"].items():
        words = re.sub(r"\{.*?\}", "", entry if isinstance(entry, str) else entry["one"])
        is_latin = re.search("[a-z]", words, re.I) and not re.search("[а-я]", words, re.I)
        assert not is_latin or key in latin_on_purpose, key
