import pytest
from playwright.sync_api import expect

from tests.support.positions import layout


def test_foundations_are_on_top_and_the_stock_at_the_left(visit):
    for size in ((1366, 768), (360, 640)):
        player = visit(size=size)
        assert player.on_pile("f")[1] < player.on_pile("1")[1]
        assert player.on_pile("s")[0] < size[0] / 4
        assert player.count("s") == 72


def test_the_whole_waste_can_be_looked_through(visit):
    position = layout("5H", waste="3D 4S TH", rest="waste")
    player = visit(position, size=(360, 640))
    player.page.click("#browse")
    cards = player.page.locator("#waste-cards li")
    expect(cards).to_have_count(103)
    assert [cards.nth(n).get_attribute("aria-label") for n in range(3)] == [
        "ten of hearts",
        "four of spades",
        "three of diamonds",
    ]
    cards.last.scroll_into_view_if_needed()
    expect(cards.last).to_be_in_viewport()


@pytest.mark.parametrize(
    ("locale", "undo"), [("ru-RU", "Отменить"), ("en-US", "Undo"), ("fr-FR", "Undo")]
)
def test_the_language_follows_the_browser(visit, locale, undo):
    expect(visit(locale=locale).page.locator('[data-action="undo"]')).to_have_text(undo)


@pytest.mark.journey
def test_the_language_switch_is_remembered_and_reaches_refusals(visit):
    player = visit(layout("QH", "KS", waste="2C 3C"))
    with player.page.expect_response("**/api/settings"):
        player.page.click("#language")
    player.open()
    assert player.page.get_attribute("html", "lang") == "ru"
    player.play("1-2")
    expect(player.notice).to_have_text("Д♥ нельзя положить на К♠: нужна та же масть.")


def test_the_rules_and_the_language_button_leave_the_table_after_three_games(visit):
    player = visit(query="?deal=1")
    rules, language = player.page.locator("#rules"), player.page.locator("#language")
    for number in (2, 3, 4):
        expect(rules).to_be_visible()
        expect(language).to_be_visible()
        player.tap("s")
        expect(rules).to_be_hidden()
        expect(language).to_be_hidden()
        player.open(f"?deal={number}")
    expect(rules).to_be_hidden()
    expect(language).to_be_hidden()


def test_a_switch_that_is_on_differs_in_colour_from_one_that_is_off_in_every_theme(visit):
    player = visit()
    player.press("settings")
    contrasts = player.page.evaluate("""() => ["green", "night", "contrast"].map((theme) => {
      document.documentElement.dataset.theme = theme;
      const [darker, lighter] = [":checked", ":not(:checked)"].map((state) => {
        const input = document.querySelector(`dialog[open] .setting > [type=checkbox]${state}`);
        const [red, green, blue] = getComputedStyle(input).backgroundColor.match(/\\d+/g)
          .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      }).sort();
      return lighter / darker;
    })""")
    assert min(contrasts) > 1.5
    assert contrasts[-1] > 7


def test_the_deck_settings_change_only_the_cards_they_should(visit):
    player = visit(layout("QD", "QH", "5D", "5H"), prints=True)

    def faces():
        # Faces start as drawings and are then swapped for prints, which are a card's size.
        player.page.wait_for_function("""() => {
          const face = document.querySelector("[data-card] .face");
          const src = face.style.backgroundImage.slice(5, -2);
          if (window.probe?.src !== src) window.probe = Object.assign(new Image(), {src});
          return probe.naturalWidth === face.offsetWidth;
        }""")
        return player.page.evaluate("""() => Promise.all([..."1234"].map((pile) => {
          const face = document.querySelector(`[data-in="${pile}"] .face`);
          const image = new Image();
          image.src = face.style.backgroundImage.slice(5, -2);
          return image.decode().then(() => {
            const canvas = Object.assign(document.createElement("canvas"), {width: 50, height: 70});
            canvas.getContext("2d").drawImage(image, 0, 0, 50, 70);
            return canvas.toDataURL();
          });
        }))""")

    player.press("settings")
    for label, changed in (
        ("Four-colour", [1, 0, 1, 0]),
        ("Т К Д В", [1, 1, 0, 0]),
        ("Large ranks and suits", [1, 1, 1, 1]),
    ):
        before = faces()
        player.page.get_by_label(label).check()
        assert [old != new for old, new in zip(before, faces(), strict=True)] == changed


def test_each_card_back_is_a_design_of_its_own(visit):
    player = visit(prints=True)
    player.press("settings")
    drawings = player.page.locator(".card_back img")
    expect(drawings).to_have_count(4)
    assert len({back.screenshot() for back in drawings.all()}) == 4
    stock = {"clip": player.page.locator('[data-pile="s"]').bounding_box()}
    before = player.page.screenshot(**stock)
    player.page.get_by_role("radio", name="Sapphire").check()
    assert player.page.screenshot(**stock) != before


def test_every_face_in_every_style_is_a_distinct_drawing_without_fonts(visit):
    assert (
        visit().page.evaluate("""async () => {
      const {faceSvg} = await import("/art/deck.js");
      const counts = [];
      for (let bits = 0; bits < 8; bits++) {
        const style = {fourColour: bits & 1, russian: bits & 2, largeIndex: bits & 4};
        const sound = [..."CDHS"]
          .flatMap((suit) => [..."A23456789TJQK"].map((rank) => faceSvg(rank + suit, style)))
          .filter((svg) => !/undefined|NaN/.test(svg))
          .filter((svg) => !new DOMParser().parseFromString(svg, "image/svg+xml")
            .querySelector("parsererror, text"));
        counts.push(new Set(sound).size);
      }
      return counts;
    }""")
        == [52] * 8
    )
