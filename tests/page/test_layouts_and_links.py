import pytest
from playwright.sync_api import expect

from josephine import Game, deal
from tests.support.positions import TWO_TRAP


@pytest.mark.journey
def test_a_mistake_in_a_layout_is_shown_as_text_on_its_line_and_can_be_mended(visit):
    player, text = visit(locale="ru"), TWO_TRAP.to_text()
    player.lay_out(text.replace("2S", "&amp{x}", 1))
    expect(player.page.locator("#layout-error")).to_have_text("Строка 9. «&amp{x}» — это не карта.")
    selected = "area => area.value.slice(area.selectionStart, area.selectionEnd)"
    assert player.page.locator("#layout textarea").evaluate(selected) == "7: KS &amp{x}"
    player.page.keyboard.type("ряд 7: К♠ 2♠")
    player.page.click("#layout .primary")
    player.wait()
    player.sees(TWO_TRAP)


def test_a_draft_outlasts_a_reload_and_its_faults_are_told_in_russian_alone(visit):
    player, text = visit(locale="ru"), '{"columns": 3}'
    player.press("layout")
    player.page.fill("#layout textarea", text)
    player.page.select_option("#layout select", "maria")
    player.page.reload()
    player.wait()
    player.press("layout")
    expect(player.page.locator("#layout textarea")).to_have_value(text)
    expect(player.page.locator("#layout select")).to_have_value("maria")
    for text, words in (
        ('{"columns": 3}', "Значение «columns» в JSON не подходит для этого пасьянса."),
        ('{"columns": }', "Строка 1. В JSON ошибка."),
    ):
        player.page.fill("#layout textarea", text)
        player.page.click("#layout .primary")
        expect(player.page.locator("#layout-error")).to_have_text(words)


def test_a_layout_is_read_from_a_windows_file_as_the_game_chosen(visit):
    player, position = visit(), deal(5, "maria")
    text = position.to_text().partition("\n")[2].replace("stock", "колода")
    player.press("layout")
    player.choose_file("Open a file", b"KH " * 30_000)
    expect(player.page.locator("#layout-error")).to_contain_text("over 64 kB")
    player.choose_file("Open a file", text.replace("\n", "\r\n").encode("cp1251"))
    expect(player.page.locator("#layout textarea")).to_have_value(text)
    player.page.select_option("#layout select", "maria")
    player.page.click("#layout .primary")
    player.wait()
    player.sees(position)


def test_indian_is_never_laid_face_up_in_silence(visit):
    player, dealt = visit(), deal(3, "indian")
    unmarked = str.maketrans("", "", "<>")
    player.lay_out(dealt.to_text().translate(unmarked))
    player.sees(dealt)
    expect(player.notice).not_to_contain_text("face up")
    player.lay_out(dealt.play("s").to_text().translate(unmarked))
    expect(player.notice).to_contain_text("Every card is laid face up")


def test_a_deal_number_is_taken_as_it_was_copied(visit):
    player = visit()
    player.press("pick")
    player.page.fill("#deal-number", "ms40000")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("#deal-error")).to_contain_text("PySolFC shuffles")
    player.page.fill("#deal-number", "# 12,345")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("#picker")).to_be_hidden()
    player.wait()
    player.sees(deal(12345))


def test_a_game_is_shared_as_a_link(visit):
    player, game = visit(permissions=["clipboard-read", "clipboard-write"]), Game(deal(3, "indian"))
    player.lay_out(game.position.to_text())
    for move in ("s", "s"):
        player.play(move)
        game.play(move)
    player.press("share")
    expect(player.page.locator("#share")).to_contain_text("There is no link")
    player.page.check('#share [name="moves"]')
    player.page.get_by_role("button", name="Copy").click()
    expect(player.page.get_by_role("button", name="Copied")).to_be_visible()
    message = player.page.evaluate("navigator.clipboard.readText()")
    link = message.split()[-1]
    player.page.keyboard.press("Escape")
    player.press("new")
    player.open(link)
    player.sees(game.position)
    player.press("new")
    player.lay_out(message)
    player.sees(game.position)
    player.press("new")
    player.lay_out(f"Is the 6♥ any use? (http://127.0.0.1:1/{link}).\nAnna")
    player.sees(game.position)
    player.open("?deal=7#moves=s.1-1")
    expect(player.notice).to_have_text("Move 2, “1-1”, cannot be played.")


def test_a_solution_is_shared_as_text_that_plays_to_a_win(visit):
    player = visit(query="?deal=7")
    player.press("share")
    player.page.get_by_role("button", name="Find a solution").click()
    solution = player.page.input_value("#share-solution")
    player.page.keyboard.press("Escape")
    expect(player.page.locator("#game-deal")).to_contain_text("with the coach")
    player.lay_out(solution)
    player.sees(deal(7))
    player.press("timeline")
    player.page.keyboard.press("End")
    player.page.click("#timeline .primary")
    expect(player.page.locator("#win")).to_be_visible()
