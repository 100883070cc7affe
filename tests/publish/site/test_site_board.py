"""The board under a thumb, and on small screens. On 13 March 2027 the puzzle is COLD to WARM."""

import random
from datetime import date

import pytest

from doublets.publish.site.build import build_site
from doublets.puzzles.game import Game
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.day import Day

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAIR = "practice.html#v=1&from=lair&to=bike"
ROWS = """() => [...document.querySelectorAll("#rungs .tiles, #draft-tiles")]
  .map((row) => row.textContent)"""
CLICK_KEY = """(name) => [...document.querySelectorAll(".key")]
  .find((key) => (key.ariaLabel ?? key.textContent) === name).click()"""
# No time passes between taps, however busy the machine is.
QUICK_FINGER = """() => {
  window.tapTime = 0;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {get: () => window.tapTime});
}"""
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


def double_tap(page, selector):
    box = page.locator(selector).bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_one_letter_takes_the_place_of_a_tapped_one(visit, player, expect):
    page = visit(LAIR, **PHONE)
    page.locator(".here .tile").first.tap()
    tap(page, "B", "Enter")
    expect(page.locator("#message")).to_contain_text("BAIR is not a word")
    tap(page, "F")
    assert draft(page) == "[F]AIR"
    page.locator("#draft-tiles .tile").nth(2).tap(force=True)
    tap(page, "X")
    assert draft(page) == "FA[X]R"
    tap(page, "Backspace")
    assert draft(page) == "FA[I]R"
    tap(page, "Enter", "Enter")
    assert player.ladder(page) == ["lair", "fair"]
    assert "refusal" not in page.get_attribute("#message", "class")


def test_the_same_with_real_keys(visit):
    page = visit(LAIR)
    page.keyboard.type("lair")
    for key, row in [("ArrowLeft", "LAI[R]"), ("Home", "[L]AIR"), ("b", "[B]AIR")]:
        page.keyboard.press(key)
        assert draft(page) == row
    page.keyboard.type("\np")
    assert draft(page) == "[P]AIR"
    for row in ["[L]AIR", "[_]___"]:
        page.keyboard.press("Backspace")
        assert draft(page) == row


def test_the_word_typed_is_the_word_played(visit, player):
    page = visit("practice.html#v=1&from=ball&to=belt", **PHONE)
    for hints, word in [(1, "BALE"), (0, "BALM"), (2, "CALL")]:
        page.locator(".here .tile").nth(1).tap()
        for _ in range(hints):
            page.locator("#hint").press("Enter")
        tap(page, *word, "Enter")
        assert player.ladder(page) == ["ball", word.lower()]
        page.locator("#undo").tap()


class Row:
    """The row as How to play describes it, for a word of four letters."""

    def __init__(self, typed="", marked=None, *, starts_again=False):
        self.typed, self.marked, self.starts_again = typed, marked, starts_again

    @property
    def word(self):
        if not self.marked:
            return self.typed
        word, at = self.marked
        return word[:at] + (self.typed or word[at]) + word[at + 1 :]

    def after_letter(self, letter):
        typed = letter if self.starts_again else (self.typed + letter)[:4]
        return Row(typed, self.marked if len(typed) == 1 else None)

    def after_backspace(self):
        return Row(self.typed[:-1], self.marked) if self.typed else Row()


class Fidget:
    """Someone who plays at random, and who knows what the ladder and the row should then be."""

    def __init__(self, page, game, chance):
        self.page, self.game, self.chance = page, game, chance
        self.row = Row()

    def press(self, name):
        if self.chance.random() < 0.6:
            self.page.keyboard.press(name)
        else:
            self.page.evaluate(CLICK_KEY, name.capitalize())

    def tap_a_tile(self, selector):
        at = self.chance.randrange(4)
        box = self.page.locator(selector).nth(at).bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return at

    def types(self):
        word = self.chance.choice(self.game.board.accepted.neighbours(self.game.ladder[-1]))
        for letter in self.chance.choice([word, word, word[:2], self.chance.choice(word)]):
            self.press(letter)
            self.row = self.row.after_letter(letter)

    def erases(self):
        self.press("Backspace")
        self.row = self.row.after_backspace()

    def taps_the_last_word(self):
        self.row = Row(marked=(self.game.ladder[-1], self.tap_a_tile(".here .tile")))

    def taps_the_row(self):
        at = self.tap_a_tile("#draft-tiles .tile")
        if len(self.row.word) == 4:
            self.row = Row(marked=(self.row.word, at))

    def takes_a_hint(self):
        self.page.dispatch_event("#hint", "click")
        hint = self.game.hint()
        if hint.word:
            self.row = Row(hint.word, starts_again=True)
        else:
            self.row = Row(marked=(self.game.ladder[-1], hint.position))

    def undoes(self):
        self.page.dispatch_event("#undo", "click")
        was_undone = self.game.undo()
        if was_undone:
            self.row = Row()

    def enters(self):
        if self.row.word == self.game.end:
            return
        self.press("Enter")
        refusal = self.game.play(self.row.word)
        if refusal:
            self.row.starts_again = len(self.row.word) == 4
        else:
            self.row = Row()


@pytest.mark.parametrize("seed", range(2))
def test_the_row_keeps_its_rule_through_random_taps_keys_and_hints(visit, words, seed):
    page = visit(LAIR, **PHONE)
    fidget = Fidget(page, Game(words, "lair", "bike"), random.Random(seed))
    often = [fidget.types, fidget.enters, fidget.erases]
    seldom = [fidget.taps_the_last_word, fidget.taps_the_row, fidget.takes_a_hint, fidget.undoes]
    for action in fidget.chance.choices([*often, *often, *seldom], k=100):
        action()
        expected = [*fidget.game.ladder, fidget.row.word]
        assert page.evaluate(ROWS) == list(map(str.upper, expected)), action.__name__


def test_a_double_tap_counts_once(visit, expect):
    page = visit(**PHONE)
    page.evaluate("document.documentElement.style.fontSize = '130%'")
    page.evaluate(QUICK_FINGER)
    double_tap(page, "#hint")
    expect(page.locator("#message")).to_contain_text("Change letter")
    double_tap(page, "#give-up")
    expect(page.locator("#giving-up")).to_be_visible()
    page.evaluate("window.tapTime += 1000")
    page.get_by_role("button", name="Keep playing").tap()
    page.locator("#hint").tap()
    expect(page.locator("#message")).to_contain_text("Try ")
    tap(page, "O", "O")
    assert draft(page) == "OO[_]_"


def test_a_long_caption_is_shown_whole(visit, host, words):
    caption = ("From the COLD of a January morning to the WARM of a kitchen, " * 3)[:165]
    days = {date(2027, 3, 13): Day("cold", "warm", caption=caption)}
    site = host(build_site(words, Schedule("wordy", days), lengths=[4]).files)
    page = visit(site=site, **PHONE)
    assert page.locator("#caption").evaluate("(each) => each.scrollHeight - each.clientHeight") <= 1
    assert page.evaluate(HIDDEN_ROWS) == []


def test_tiles_grow_with_each_zoom(visit):
    page = visit()
    widths = []
    for zoom in (1, 2, 3, 4):
        page.set_viewport_size({"width": 1280 // zoom, "height": 720 // zoom})
        widths.append(zoom * page.locator(".here .tile").first.bounding_box()["width"])
    assert widths == sorted(widths)
    assert widths[-1] >= 2 * widths[0]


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
    page.locator("#really-give-up").press("Enter")
    answer = page.locator("#result section").first
    expect(answer).to_contain_text("A best route")
    expect(answer.locator(".tiles").last).to_be_in_viewport()


def test_a_game_that_is_won_cannot_be_given_up(visit, play, expect):
    page = visit(reduced_motion="no-preference")
    play(page, "cord card ward warm")
    page.locator("#give-up").dispatch_event("click")
    assert not page.locator("#giving-up").is_visible()
    expect(page.locator("#verdict")).to_have_text("Perfect!")
