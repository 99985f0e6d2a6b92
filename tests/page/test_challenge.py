"""A result goes to a friend in a link, and comes back beside theirs."""

import re
from urllib.parse import quote, unquote

from playwright.sync_api import expect

from tests.support.positions import NEARLY_WON, TWO_TRAP

SITE = "https://example.org/cards/"
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({text, files: [file]}) => {
  const isFresh = navigator.userActivation.isActive;
  const {width, height} = await createImageBitmap(file);
  window.sent = {text, isFresh, picture: [file.type, width, height]};
};"""
READ_LINKS = """async (links) => {
  const {challengeIn, openingOf} = await import("./js/game/links.js");
  return links.map((link) => new URL(link, location))
    .map((address) => [openingOf(address)[1].deal, challengeIn(address)]);
}"""
WRITE_LINKS = """async (challenges) => {
  const {addressOf} = await import("./js/game/links.js");
  return challenges.map((each) => addressOf("", {variant: "maria", deal: "7"}, each));
}"""
WIN = {"seconds": 1074, "moves": 143, "hints": 2, "undos": 5}
RESULT = {"win": WIN, "home": 0, "assisted": False, "second_try": True}


def test_a_challenge_outlasts_the_visit_and_is_answered_with_a_postcard(visit, server):
    server.lay_out(NEARLY_WON)
    link = "?deal=1#challenge=%3Cb%3EAnna-1074s143m2h0u-again-won"
    player = visit(query=link, size=(360, 640), prints=True)
    page = player.page
    page.add_init_script(SHARE_SHEET)
    page.route("**/site.json", lambda route: route.fulfill(json={"site": SITE}))
    player.open("?tomorrow")
    expect(page.locator("#challenge b")).to_have_text("<b>Anna won this in 17:54. Can you?")
    expect(page.locator("#challenge small")).to_have_text("2 hints, second try")
    player.play("1-f")
    expect(page.locator("#challenge")).to_be_hidden()
    sides = page.locator("#win .versus dl > div")
    expect(sides).to_have_text(["<b>Anna17:54143 moves2 hints, second try", re.compile("^You0:0")])
    expect(page.locator("#win .ahead")).to_contain_text("no help")

    page.locator("#win").get_by_role("button", name="Reply").click()
    page.get_by_label("Your name").fill("Boris")
    page.get_by_role("button", name="Send").click()
    sent = page.wait_for_function("() => window.sent").json_value()
    assert (sent["picture"], sent["isFresh"]) == (["image/jpeg", 1200, 800], True)
    assert re.search(r"/\?variant=josephine&deal=1#challenge=Boris-\d+s1m0h0u-won$", sent["text"])

    # The player taps their own link, to see that it works.
    player.open(sent["text"].split(SITE)[1])
    expect(sides.first).to_contain_text("Anna17:54")

    # An answer meets the win that the player has already, and deals no second try.
    player.open("?deal=1#challenge=Vera-87c-coach-stuck")
    expect(sides.first).to_have_text("Vera87 cardsa dead endwith the coach")
    assert len(server.post("history", {})[1]) == 1


def test_a_pasted_challenge_is_answered_from_a_dead_end(visit, server):
    player = visit(TWO_TRAP)
    page = player.page
    player.lay_out("Смотри: «?variant=josephine&deal=1#challenge=Анна-1074s143m0h0u-won».")
    player.play("7-f")
    expect(page.locator("#dead-end .ahead")).to_have_text("Анна17:54143 movesno help")
    page.locator("#dead-end").get_by_role("button", name="Reply").click()
    code = re.compile(r"\n\?variant=josephine&deal=1#challenge=\d+c-stuck$")
    expect(page.locator("#share-link")).to_have_value(code)
    page.check('#share [name="moves"]')
    expect(page.locator("#share-link")).to_have_value(re.compile("deal=1#moves=[^&]+$"))


def test_a_link_survives_a_chat_and_a_damaged_one_still_names_its_deal(visit):
    page = visit().page
    names = ["", "Анна К.", "<img src=x>", "👩‍👩‍👧 & co #1", "שרה", "a_b*c-(d)+100%", "?deal=8"]
    challenges = [{**RESULT, "name": name} for name in names]
    challenges.append({**RESULT, "name": "Vera", "win": None, "home": 87, "assisted": True})
    links = page.evaluate(WRITE_LINKS, challenges)
    assert all(re.fullmatch(r"[A-Za-z0-9%-]+", link.split("challenge=")[1]) for link in links)
    for mangle in (
        lambda link: link,
        lambda link: f"{link}).»",
        lambda link: link.replace("%", "%25"),
        lambda link: link.split("#")[0] + quote(link[link.index("#") :]),
    ):
        assert page.evaluate(READ_LINKS, list(map(mangle, links))) == [["7", c] for c in challenges]
    assert page.evaluate(READ_LINKS, [unquote(links[1])]) == [["7", challenges[1]]]

    whole = links[1]
    damaged = [whole[:end] for end in range(whole.index("#"), len(whole))]
    damaged += [whole.replace("1074", figure) for figure in ("", "1e9", "9" * 400, "17.5")]
    damaged.append(f"{whole}&moves=s")
    assert page.evaluate(READ_LINKS, damaged) == [["7", None]] * len(damaged)

    tidied = {
        "\u202eAnna\u200f\u2066\x00": "Anna",
        " Anna\n\tK ": "Anna K",
        "\u200b\u3164": "",
        "🌹" * 5000: "🌹" * 24,
        "Z" + "\u0301" * 99: "Z\u0301\u0301\u0301",
    }
    links = [f"?deal=7#challenge={quote(name)}-87c-stuck" for name in tidied]
    assert [read["name"] for _, read in page.evaluate(READ_LINKS, links)] == [*tidied.values()]
