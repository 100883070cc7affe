"""The board under a thumb, and on small screens. On 13 March 2027 the puzzle is COLD to WARM."""

import pytest

from doublets.publish.site.build import build_site

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAIR = "practice.html#v=1&from=lair&to=bike"
HIDDEN_ROWS = """() => {
  const board = document.querySelector("#board").getBoundingClientRect();
  return [".here", "#draft-tiles", "#goal .tiles"].filter((name) => {
    const row = document.querySelector(name).getBoundingClientRect();
    return row.top < Math.max(0, board.top) - 1 || row.right > innerWidth ||
      row.bottom > Math.min(innerHeight, board.bottom) + 1;
  }).concat(document.documentElement.scrollHeight > innerHeight + 1 ? ["the page scrolls"] : []);
}"""


def tap(page, *names):
    for name in names:
        page.locator("#keyboard").get_by_role("button", name=name, exact=True).tap()


def draft(page):
    """Return the typed row, with _ for an empty box and the cursor's box in brackets."""
    return page.locator("#draft-tiles .tile").evaluate_all(
        """(tiles) => tiles.map((tile) => [tile.textContent || "_", tile.matches(".next")])
          .map(([face, next]) => next ? `[${face}]` : face).join("")"""
    )


def test_a_tapped_box_keeps_the_cursor_and_no_letter_slides(visit, player, expect):
    page = visit(LAIR, **PHONE)
    page.locator(".here .tile").first.tap()
    tap(page, "B", "Enter")
    expect(page.locator("#message")).to_contain_text("BAIR is not a word")
    tap(page, "F")
    assert draft(page) == "[F]AIR"
    page.locator("#draft-tiles .tile").nth(2).tap(force=True)
    tap(page, "Backspace")
    assert draft(page) == "FA[_]R"
    tap(page, "Backspace")
    assert draft(page) == "F[_]_R"
    tap(page, "A", "I", "Enter", "Enter")
    assert player.ladder(page) == ["lair", "fair"]
    assert "refusal" not in page.get_attribute("#message", "class")


def test_the_same_with_real_keys(visit):
    page = visit(LAIR)
    page.keyboard.type("lair")
    for key, row in [("ArrowLeft", "LAI[R]"), ("Home", "[L]AIR"), ("Backspace", "[_]AIR")]:
        page.keyboard.press(key)
        assert draft(page) == row
    page.keyboard.type("b\np")
    assert draft(page) == "[P]AIR"


def test_a_hint_puts_the_cursor_in_its_box_but_a_whole_word_may_be_typed(visit, player, play):
    page = visit()
    play(page, "cord")
    page.locator("#hint").click()
    assert draft(page) == "C[O]RD"
    page.keyboard.type("a\n")
    page.locator("#hint").click()
    page.keyboard.type("ward\n")
    assert player.ladder(page) == ["cold", "cord", "card", "ward"]


@pytest.mark.parametrize(
    ("width", "height", "text"), [(360, 640, 150), (512, 330, 100), (320, 480, 100)]
)
def test_the_last_word_the_typing_row_and_the_goal_are_in_view(visit, play, width, height, text):
    size = {"width": width, "height": height}
    page = visit("./#v=1&day=2027-03-14", now="2027-03-15T12:00:00Z", viewport=size)
    play(page, "beat boat moat most")
    page.locator("#hint").click()
    page.reload()
    page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
    page.locator("#offer a").wait_for()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.evaluate(HIDDEN_ROWS) == []


def test_zoom_never_makes_long_words_smaller(visit, host, words_in):
    site = host(build_site(words_in("zubzubzub\nzybzubzub\nzydzubzub")).files)

    def tile(zoom):
        page = visit(site=site, viewport={"width": 1280 // zoom, "height": 720 // zoom})
        return zoom * page.locator(".here .tile").first.bounding_box()["width"]

    assert tile(2) > tile(1)


def test_after_giving_up_the_answer_comes_first(visit, play, expect):
    page = visit(**PHONE)
    play(page, "bold gold told toll tall")
    page.locator("#give-up").tap()
    page.locator("#really-give-up").tap()
    answer = page.locator("#result section").first
    expect(answer).to_contain_text("A best route")
    expect(answer.locator(".tiles").last).to_be_in_viewport()


def test_a_game_that_is_won_cannot_be_given_up(visit, play, expect):
    page = visit(reduced_motion="no-preference")
    play(page, "cord card ward warm")
    page.locator("#give-up").dispatch_event("click")
    assert not page.locator("#giving-up").is_visible()
    expect(page.locator("#verdict")).to_have_text("Perfect!")
