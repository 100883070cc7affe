"""The solver's exact lengths, set rungs and other moves, in Chromium."""

import re

from support import href

import doublets
from doublets.ladders.beam import ladder_to_order
from doublets.ladders.shortest import count_ladders


def test_the_solver_takes_an_order_and_keeps_it_in_the_address(visit, expect, graph):
    page = visit("solver.html#v=1&from=head&to=tail")
    page.get_by_text("Length, rungs and other moves").click()
    page.get_by_label("Exact number of moves").fill("9")
    page.get_by_role("button", name="Set a rung").click()
    page.keyboard.type("?E??")
    page.get_by_label("Rung", exact=True).fill("3")
    ladder = ladder_to_order(graph, ["head", "tail"], moves=9, rungs={3: "?e??"})
    assert href(page).endswith("#v=1&from=head&to=tail&moves=9&rungs=3-_e__")
    for each in (page, visit(href(page))):
        expect(each.locator("#answer .tiles")).to_have_text([word.upper() for word in ladder])
        expect(each.get_by_label("Word or pattern")).to_have_value(re.compile(r"\?[Ee]\?\?"))
    page.get_by_role("button", name="Remove this rung").click()
    assert href(page).endswith("&moves=9")


def test_the_solver_says_what_is_wrong_with_an_order(visit, expect):
    page = visit("solver.html")
    reasons = {
        "moves=2": "The shortest ladder in the standard tier has 5 moves",
        "moves=201": "a whole number from 1 to 200",
        "moves=six": "a whole number from 1 to 200",
        "moves=6&rungs=7-ta__": "A ladder of 6 moves has no rung 7",
        "rungs=2-t___+2-h___": "Rung 2 is set twice",
        "rungs=2-t__": "needs 4 letters",
        "rungs=2-t4__": "only letters and question marks",
        "rungs=2-qq__": "No word in the standard tier matches QQ??",
        "rungs=1-zero": "No ladder in the standard tier fits",
        "rungs=1-heal&avoid=heal": "cannot both use HEAL and avoid it",
    }
    for order, reason in reasons.items():
        page.goto(f"solver.html#v=1&from=head&to=tail&{order}")
        expect(page.locator("#summary")).to_contain_text(reason)


def test_the_other_moves_need_only_the_words_that_could_matter(visit, expect, whole_site):
    page, fetched = visit("solver.html", site=whole_site), set()
    page.on("request", lambda r: fetched.update(re.findall(r"words-\w+/(\d+)\.json", r.url)))
    graph = doublets.load().graph(allow=["anagram", "resize"])
    for start, end in [("day", "train"), ("zzar", "stone"), ("cat", "tiger")]:
        page.goto(f"solver.html#v=1&from={start}&to={end}&allow=anagram+resize")
        ladder = doublets.solve(graph, start, end)
        expect(page.locator("#answer .tiles")).to_have_text([word.upper() for word in ladder])
        expect(page.locator("#summary")).to_contain_text(f" {count_ladders(graph, start, end)} ")
    expect(page.locator("#answer")).to_contain_text("letter added")
    expect(page.locator(".gloss").last).to_contain_text(doublets.load().definition("tiger"))
    page.goto("solver.html#v=1&from=cat&to=rhythm&allow=resize")
    expect(page.locator("#summary h2")).to_have_text("No ladder")
    assert max(map(int, fetched)) < 10
