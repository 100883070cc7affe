"""The explorer's map, in Chromium. It is a picture, so it is judged by the words that it gives."""

import re

import pytest
from support import href

import doublets
from doublets.publish.maps import word_map

AXE = """async () => (await axe.run({rules: {"target-size": {enabled: true}}, preload: false}))
  .violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
SPILL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
MAP = "explorer.html#v=1&word=care&map=1"


@pytest.fixture(scope="module")
def dots(graph):
    layout = word_map(graph)
    return layout, {word: layout.dots[dot] for word, dot in zip(graph, layout.dot_of, strict=True)}


class Chart:
    """A page's map, set to show the whole, and where each word then is on the screen."""

    def __init__(self, page, expect, layout, dots):
        self.page, self.expect, self.layout, self.dots = page, expect, layout, dots
        expect(page.locator("#map-caption")).to_contain_text("words of 4 letters")
        page.get_by_role("button", name="Show the whole map").click()
        page.locator("#map-marks").scroll_into_view_if_needed()
        box = page.locator("#map-marks").bounding_box()
        self.middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.scale = 0.96 * min(box["width"] / layout.width, box["height"] / layout.height)

    def spot(self, word):
        (x, y), (left, top) = self.dots[word], self.middle
        width, height = self.layout.width, self.layout.height
        return left + (x - width / 2) * self.scale, top + (y - height / 2) * self.scale

    def has_picked(self, word):
        self.expect(self.page.locator(".specimen .tiles")).to_have_text(word.upper())


def test_the_map_loads_only_when_wanted_and_may_fail_alone(visit, expect):
    page, fetched = visit("guide.html"), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("explorer.html")
    expect(page.locator(".wheel")).to_be_visible()
    assert not any(re.search("/map[/.]", url) for url in fetched)
    page.route("**/map.json", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Show the map").click()
    expect(page.locator("#map-state")).to_contain_text("The map did not load")
    page.get_by_role("link", name="CART").click()
    expect(page.locator("#map-caption")).to_contain_text("words of 4 letters in the standard tier")


def test_the_mouse_picks_drags_and_zooms(visit, expect, dots):
    page = visit(MAP, viewport={"width": 1200, "height": 1000})
    chart = Chart(page, expect, *dots)
    page.mouse.click(*chart.spot("wolf"))
    chart.has_picked("wolf")
    x, y = chart.spot("lamb")
    page.mouse.move(x, y)
    page.mouse.wheel(0, -250)
    page.mouse.down()
    page.mouse.move(x + 60, y + 30, steps=3)
    page.mouse.up()
    chart.has_picked("wolf")
    # Twice as close now, about LAMB, which has moved with the mouse.
    u, v = chart.spot("lamp")
    page.mouse.click(x + 60 + 2 * (u - x), y + 30 + 2 * (v - y))
    chart.has_picked("lamp")
    page.go_back()
    chart.has_picked("wolf")


def test_fingers_pinch_and_pick(visit, expect, dots):
    page = visit(MAP, viewport={"width": 390, "height": 800}, has_touch=True)
    chart = Chart(page, expect, *dots)
    (x, y), (u, v) = chart.spot("lamb"), chart.spot("lamp")
    screen = page.context.new_cdp_session(page)
    for kind, apart in [("touchStart", 20), ("touchMove", 40), ("touchMove", 80), ("touchEnd", 0)]:
        fingers = [{"x": x, "y": y + side * apart} for side in (-1, 1) if apart]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.touchscreen.tap(x + 4 * (u - x), y + 4 * (v - y))
    chart.has_picked("lamp")


def test_keys_move_the_map_and_pick_the_word_that_is_announced(visit, expect, dots):
    page = visit(MAP)
    chart = Chart(page, expect, *dots)
    page.locator("#map-marks").focus()
    passed = []
    for key in ["+", "ArrowLeft", "ArrowLeft", "ArrowLeft"]:
        page.keyboard.press(key)
        passed.append(page.locator("#map-pointed").text_content())
    assert chart.dots[passed[-1]][0] < chart.dots[passed[0]][0]
    page.keyboard.press("Enter")
    chart.has_picked(passed[-1])
    expect(page.locator("#map-marks")).to_be_focused()


SPY = """window.written = new Set();
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
  written.add(text.toLowerCase().split(" ").at(-1));
  fillText.call(this, text, ...place);
};"""


def test_the_solvers_ladder_is_named_on_the_map(visit, expect, graph):
    page = visit("solver.html#v=1&from=wolf&to=lamb", script=SPY)
    page.get_by_role("link", name="See it on the map").click()
    expect(page.locator("#map-caption")).to_contain_text("words of 4 letters")
    assert set(doublets.solve(graph, "wolf", "lamb")) <= set(page.evaluate("[...written]"))
    page.get_by_role("button", name="Clear the ladder").click()
    assert href(page).endswith("#v=1&word=wolf&map=1")


PRINTED = """window.printed = [];
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
  if (this.canvas.id === "map-marks") printed.push([text, x + this.measureText(text).width / 2, y]);
  fillText.call(this, text, x, y);
};
const scale = CanvasRenderingContext2D.prototype.scale;
CanvasRenderingContext2D.prototype.scale = function (...factors) {
  if (this.canvas.id === "map-marks") printed = []; // a new picture begins
  scale.apply(this, factors);
};"""


def test_tapping_a_printed_name_opens_that_word(visit, expect):
    page = visit(MAP, script=PRINTED, viewport={"width": 390, "height": 800}, has_touch=True)
    expect(page.locator("#map-caption")).to_contain_text("words of 4 letters")
    for turn in range(1, 9):
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        names = page.evaluate("printed")
        name, x, y = names[turn * len(names) // 9]
        page.locator("#map-marks").tap(position={"x": x, "y": y})
        expect(page.locator(".specimen .tiles")).to_have_text(name)
        expect(page.locator("#map-state")).to_be_empty()


def test_the_map_asks_before_it_draws_todays_route(visit, expect):
    page = visit("explorer.html#v=1&word=cold&map=1&ladder=cold+cord+card+ward+warm", script=SPY)
    expect(page.locator("#map-caption")).to_contain_text("words of 4 letters")
    expect(page.locator("#map-spoiler")).to_contain_text("may give away today’s puzzle")
    expect(page.locator("#map-clear")).to_be_hidden()
    page.get_by_role("button", name="Show it").click()
    expect(page.locator("#map-clear")).to_be_visible()
    page.wait_for_function("() => written.has('ward') && written.has('warm')")


def test_the_map_neither_names_nor_picks_a_veiled_word(visit, expect, graph, dots):
    page = visit("explorer.html#v=1&word=moon&map=1", script=SPY)
    chart = Chart(page, expect, *dots)
    page.mouse.move(*chart.spot("coon"))
    for _ in range(6):
        page.mouse.wheel(0, -250)
    page.mouse.click(*chart.spot("coon"))
    page.wait_for_function("() => written.size > 60")
    assert not any(map(graph.ratings.veiled.__contains__, page.evaluate("[...written]")))
    assert "coon" not in href(page)


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1200)])
def test_maps_and_orders_are_accessible(visit, expect, axe_source, scheme, width):
    page = visit("guide.html", color_scheme=scheme, viewport={"width": width, "height": 640})
    states = {
        "explorer.html#v=1&word=moon&map=1&ladder=moon+mood": "#map-caption:not(:empty)",
        "explorer.html#v=1&word=cold&map=1&ladder=cold+warm": "#map-spoiler",
        "solver.html#v=1&from=good&to=look": ".with-veiled > summary",
        "solver.html#v=1&from=cat&to=lion&allow=resize&moves=8&rungs=2-c___+4-____": "li >> nth=8",
    }
    for address, sign in states.items():
        page.goto(address)
        expect(page.locator(sign)).to_be_visible()
        page.evaluate(f"() => {{ if (!window.axe) {{ {axe_source}\n}} }}")
        assert (page.evaluate(AXE), page.evaluate(SPILL)) == ([], 0)
