"""Links as they arrive, finding the way among practice games, and sharing."""

from urllib.parse import quote

import pytest
from support import href

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
CHALLENGE = "practice.html#v=1&from=head&to=tail"


def test_a_link_survives_what_mail_does_to_it(visit, expect):
    page = visit("credits.txt")
    for fields in [
        "v=1&amp;from=head&amp;to=tail",
        "v%3D1%26from%3Dhead%26to%3Dtail",
        "v=1%26amp%3Bfrom=head%26amp%3Bto=tail",
        "v=1&from=head&to=tail.",
        "v=1&from=head&to=tail),",
        "V=1&FROM=HEAD&TO=TAIL",
        "v=1&from=head&to=tail?utm_source=x&utm_medium=y",
        "v%3D1%26from%3Dhead%26to%3Dtail%3Futm_source%3Dx",
        "v=1&from=head&to=tail.%20Sent%20from%20my%20phone",
        "v=1&from=head&to=tail%0A--%0AAnn%20&%20Bob",
    ]:
        page.goto(f"practice.html#{fields}")
        page.wait_for_url(f"**/{CHALLENGE}")
        expect(page.locator("#goal .tiles")).to_have_text("TAIL")


def test_an_escaped_link_keeps_its_accents(visit, expect, french):
    fields = quote("v=1&from=p%C3%A2le&to=g%C3%A2t%C3%A9", safe="")
    for escaped in (fields, quote(fields)):
        page = visit(f"practice.html#{escaped}", site=french, **PHONE)
        expect(page.locator("#goal .tiles")).to_have_text("GÂTÉ")


def test_a_days_link_opens_that_day_or_says_that_it_is_damaged(visit, expect):
    page = visit("credits.txt", now="2027-03-15T12:00:00Z", **PHONE)
    for address, shown in {
        "./#V=1&DAY=2027-03-13": "No. 1",
        "index.html#v=1&day=2027-03-14?utm_source=x": "No. 2",
        "index.html#v=1&day=2027-03-13Sent": "damaged",
        f"{CHALLENGE}Sent%20from%20my%20phone": "damaged",
    }.items():
        page.goto(address)
        expect(page.locator("main")).to_contain_text(shown, use_inner_text=True)


def test_the_game_links_to_no_folder(visit, play, expect):
    page = visit("index.html#v=1&day=2027-03-13", now="2027-03-14T12:00:00Z")
    for address in ("index.html#v=1&day=2027-03-13", "archive.html"):
        page.goto(address)
        expect(page.locator("main a[href^='index.html']").first).to_be_visible()
        expect(page.locator("main a[href^='./']")).to_have_count(0)


def test_an_unfinished_game_can_be_dismissed_and_is_not_lost(visit, player, play, expect):
    page = visit(CHALLENGE, **PHONE)
    play(page, "heal")
    page.goto("practice.html#v=1&from=lair&to=bike")
    page.reload()
    page.locator("#choose").tap()
    page.get_by_role("button", name="Dismiss HEAD to TAIL").press("Enter")
    expect(page.locator("#unfinished")).to_be_hidden()
    page.reload()
    page.locator("#choose").tap()
    expect(page.locator("#unfinished")).to_be_hidden()
    page.goto(CHALLENGE)
    expect(page.locator("#rungs .tiles")).to_have_text(["HEAD", "HEAL"])


def test_a_length_that_does_not_load_leaves_practice_playable(visit, expect):
    page = visit("practice.html", **PHONE)

    def deal_three_letters():
        page.locator("#choose").press("Enter")
        page.get_by_label("3", exact=True).check()
        page.get_by_role("button", name="Deal a puzzle").press("Enter")

    page.route("**/words-*/3.json", lambda route: route.abort(), times=1)
    deal_three_letters()
    expect(page.locator("#wish-problem")).to_contain_text("did not load")
    page.keyboard.press("Escape")
    expect(page.locator("#draft-tiles .tile")).to_have_count(4)
    deal_three_letters()
    expect(page.locator("#draft-tiles .tile")).to_have_count(3)
    page.route("**/words-*/3.json", lambda route: route.abort())
    page.goto("practice.html")
    expect(page.locator("#draft-tiles .tile")).to_have_count(4)


def test_a_link_that_is_cut_short_says_so(visit, expect):
    page = visit(CHALLENGE)
    fields = CHALLENGE.partition("#")[2]
    for cut in range(1, len(fields)):
        page.evaluate("document.querySelector('#notice').replaceChildren()")
        page.goto(f"practice.html#{fields[:cut]}")
        expect(page.locator("#notice")).to_contain_text("damaged or cut short")


def test_a_new_deal_strands_no_game(visit, player, play, expect):
    page = visit(CHALLENGE)
    play(page, "heal")

    def deal():
        page.locator("#choose").click()
        page.get_by_role("button", name="Deal a puzzle").click()
        expect(page.locator("#heading")).to_have_text("Practice")

    deal()
    page.go_back()
    expect(page.locator("#rungs .tiles")).to_have_text(["HEAD", "HEAL"])
    deal()
    page.locator("#choose").click()
    page.get_by_role("link", name="HEAD to TAIL 1 move").click()
    expect(page.locator("#heading")).to_have_text("Challenge")
    play(page, "teal tell tall tail")
    page.get_by_role("button", name="Play again").click()
    expect(page.locator("#rungs .tiles")).to_have_text(["HEAD"])
    assert player.totals(page)[:2] == [1, 1]


def test_the_new_puzzle_dialog_behaves(visit, expect):
    page = visit(CHALLENGE)
    page.locator("#choose").click()
    page.fill("#own-start", "cat")
    field = page.locator("#own-start").bounding_box()
    page.mouse.move(field["x"] + 60, field["y"] + 20)
    page.mouse.down()
    page.mouse.move(5, 5)
    page.mouse.up()
    page.keyboard.press("Enter")
    expect(page.locator("#own-problem")).to_contain_text("two words")
    page.mouse.click(5, 5)
    page.locator("#choose").click()
    expect(page.locator("#own-problem")).to_be_empty()
    page.route("**/3.json", lambda route: route.abort())
    page.fill("#own-end", "dog")
    page.keyboard.press("Enter")
    expect(page.locator("#own-problem")).to_contain_text("did not load")


SHEET = "navigator.share = async (data) => { window.sent = data.text; %s }"
NO_CLIPBOARD = ";Object.defineProperty(navigator, 'clipboard', {value: undefined})"


@pytest.mark.parametrize(
    ("script", "shown"),
    [
        (SHEET % "", None),
        (SHEET % "throw new DOMException('', 'AbortError')", None),
        (SHEET % "throw new DOMException('', 'NotAllowedError')", "Copied"),
        ("delete Navigator.prototype.share", "Copied"),
        ("delete Navigator.prototype.share" + NO_CLIPBOARD, "Copy this"),
    ],
    ids=["sent", "cancelled", "refused", "absent", "no clipboard"],
)
def test_a_challenge_is_shared_before_it_is_played(visit, expect, script, shown):
    page = visit(CHALLENGE, script=script, permissions=["clipboard-write"], **PHONE)
    page.get_by_role("button", name="Share this puzzle").tap()
    if shown:
        expect(page.locator("#sharing")).to_be_visible()
        expect(page.locator("#shared")).to_contain_text(shown)
        text = page.text_content("#shared samp")
    else:
        text = page.evaluate("window.sent")
        expect(page.locator("#sharing")).to_be_hidden()
    assert text == f"Doublets, HEAD to TAIL: can you do it in 4 moves?\n{href(page)}"
