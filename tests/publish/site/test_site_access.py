"""Every page and dialog passes axe-core and fits its screen, in both themes."""

import pytest
from support import href

AXE = """async () => (await axe.run({rules: {"target-size": {enabled: true}}, preload: false}))
  .violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
SPILL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1200)])
def test_every_state_is_accessible(visit, play, expect, axe_source, scheme, width):
    size = {"width": width, "height": 640}
    page = visit(now="2027-03-14T12:00:00Z", color_scheme=scheme, viewport=size)
    found = {}

    def audit(state):
        page.evaluate(f"() => {{ if (!window.axe) {{ {axe_source}\n}} }}")
        faults = page.evaluate(AXE)
        if page.evaluate(SPILL) > 0:
            faults.append("too wide")
        if faults:
            found[state] = faults

    def audit_dialog(opener):
        page.locator(opener).click()
        page.locator("dialog[open], :popover-open").wait_for()
        audit(opener)
        page.keyboard.press("Escape")

    play(page, "beat boat moat")
    page.locator("#hint").click()
    audit("game")
    audit_dialog("#show-help")
    audit_dialog("#give-up")
    if width < 900:
        audit_dialog(".menu-button")
    play(page, "coat coal coil")
    page.locator("#verdict").wait_for()
    audit("result")
    audit_dialog("#show-statistics")
    pages = {
        "practice.html": "#draft",
        "archive.html": "a.day",
        "history.html#v=1&games=cut": ".problem",
        "./#v=1&day=2028-01-01": "#notice h1",
        "solver.html": "#examples",
        "solver.html#v=1&from=head&to=tail&words=large": ".diagram",
        "explorer.html#v=1&word=care": ".wheel",
        "credits.html": "h1",
        "guide.html": "h1",
        "report.html": "h1",
    }
    for address, sign in pages.items():
        page.goto(address)
        expect(page.locator(sign).first).to_be_visible()
        audit(address)
        if address == "practice.html":
            page.keyboard.type("a")  # so that the game is listed as unfinished
            page.goto("practice.html#v=1&from=head&to=tail")
            expect(page.locator("#heading")).to_have_text("Challenge")
            audit_dialog("#choose")
    assert found == {}


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_honoured(visit, play, motion, moves):
    page = visit(reduced_motion=motion)
    play(page, "cord corz")
    names = (
        "[...document.querySelectorAll('#content *')].map((e) => getComputedStyle(e).animationName)"
    )
    assert ({*page.evaluate(names)} != {"none"}) == moves


def test_the_skip_link_keeps_the_question_in_the_address(visit, expect):
    page = visit("solver.html#v=1&from=head&to=tail")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("#from")).to_be_focused()
    assert href(page).endswith("#v=1&from=head&to=tail")
