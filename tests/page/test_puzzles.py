from playwright.sync_api import expect

from josephine.deals.puzzles.board import board_of, board_rules
from josephine.deals.puzzles.chapters import COURSE, chapters
from josephine.deals.puzzles.collection import COUNT, numbered_puzzle
from scripts.mining.greedy import greedy_move
from tests.support.puzzles import first_with_goal

PHONE = (360, 640)


def test_a_linked_puzzle_is_failed_retried_and_solved(visit):
    puzzle = numbered_puzzle(number := first_with_goal("card"))
    player = visit(query=f"?puzzle={number}", size=PHONE)
    page, panel = player.page, player.page.locator("#puzzle")
    player.sees(puzzle.position)
    expect(page.locator("[data-sought]")).to_have_attribute("data-card", puzzle.card)
    expect(panel).to_contain_text("Dig out a card")
    player.tap("s")
    expect(player.notice).to_contain_text("without drawing")

    player.play(greedy_move(board_rules("josephine"), board_of(puzzle.position))[0])
    expect(panel).to_contain_text("stays buried under")
    page.reload()
    page.click("#puzzle-help")
    expect(panel).to_contain_text(f"from column {puzzle.solution[0].source}.")
    expect(page.locator("[data-hinted]")).to_have_count(0)
    player.wait()
    player.play(*puzzle.solution)
    expect(panel).to_contain_text("Solved! Choose the card for a gap")
    page.click("#puzzle-main")
    expect(page.locator("#game-deal")).not_to_have_text(f"Puzzle {number}")


def test_the_solution_of_an_ending_is_tapped_through_and_the_game_waits(visit):
    number = first_with_goal("win")
    player = visit(query="?deal=7")
    page = player.page
    player.tap("s")
    player.open(f"?puzzle={number}")
    for pointed_at, label in ((0, "Solution"), (1, "Hide"), (0, "Which card?"), (0, "Solution")):
        page.click("#puzzle-help")
        expect(page.locator("#puzzle-help")).to_contain_text(label)
        expect(page.locator("[data-hinted]")).to_have_count(pointed_at)
        page.mouse.move(0, 0)
        player.wait()
    page.click("#puzzle-help")
    for _ in numbered_puzzle(number).solution:
        hinted = page.locator("[data-hinted]")
        pile, at = hinted.get_attribute("data-in"), int(hinted.get_attribute("data-at"))
        player.tap(pile, player.count(pile) - at)
    expect(page.locator("#puzzle")).to_contain_text("solve it yourself")
    expect(page.locator("#win")).to_be_hidden()
    page.click("#puzzle .close")
    expect(page.locator("#game-deal")).to_contain_text("Deal 7")
    expect(page.locator("#moves")).to_have_text("1")


def test_a_number_that_no_puzzle_has_leads_to_the_school(visit):
    player = visit(query=f"?puzzle={COUNT + 1}")
    page = player.page
    expect(player.notice).to_contain_text("There is no such puzzle")
    player.press("school")
    page.get_by_label("Puzzle number").fill(str(COUNT))
    page.keyboard.press("Enter")
    expect(page.locator("#game-deal")).to_have_text(f"Puzzle {COUNT}")
    player.wait()
    player.sees(numbered_puzzle(COUNT).position)


def test_a_chapter_leads_from_its_demonstration_through_its_puzzles_to_its_deal(visit):
    chapter = chapters()[COURSE[0]]
    player = visit(query="?deal=7", size=PHONE)
    page, panel = player.page, player.page.locator("#puzzle")
    player.press("school")
    page.click(f"[data-chapter={chapter.idea}]")
    player.wait()
    page.click(".demonstration")
    moves = len(numbered_puzzle(chapter.example).solution)
    for words in ("looks tempting", "from column 8", *["The right way"] * moves, "Now you try"):
        expect(panel).to_contain_text(words)
        player.wait()
        page.click("#puzzle-main")
    expect(panel).to_contain_text("1/5")

    player.open(f"?puzzle={chapter.puzzles[-1]}")
    player.play(*numbered_puzzle(chapter.puzzles[-1]).solution)
    page.click("#puzzle-main")
    expect(page.locator("#school .steps .solved")).to_have_count(1)
    player.wait()
    page.get_by_role("button", name="Use it in a game").click()
    expect(page.locator("#game-deal")).to_contain_text(f"Deal {chapter.deal}")
    expect(player.notice).to_contain_text("a short column can be cleared")
