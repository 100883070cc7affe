"""The solver and the explorer, in Chromium."""

import gzip
from collections import Counter
from itertools import pairwise

import pytest
from support import href, rungs

import doublets
from doublets.ladders.shortest import count_ladders, shortest_layers
from doublets.publish.site.build import build_site


def test_the_solver_answers_as_words_are_typed(visit, expect, graph):
    page = visit("solver.html")
    page.get_by_label("From").press_sequentially("HEAD")
    page.get_by_label("To", exact=True).press_sequentially("tai")
    expect(page.locator("#summary")).to_contain_text("HEAD has 4 letters and TAI has 3")
    page.keyboard.type("l")
    count = count_ladders(graph, "head", "tail")
    expect(page.locator("#summary")).to_contain_text(f"There are {count} shortest ladders")
    best = doublets.solve(graph, "head", "tail").words
    assert rungs(page) == best
    drawn = Counter(page.locator(".diagram .node").all_text_contents())
    on_some = (word for layer in shortest_layers(graph, "head", "tail") for word in layer)
    assert drawn == Counter("••••" if graph.ratings.label(w) else w.upper() for w in on_some)
    expect(page.locator(".gloss").first).to_have_text(doublets.load().definition("head"))

    page.get_by_role("button", name=f"Avoid {best[1]}").click()
    page.get_by_label("Large").check()
    expect(page.locator("#summary")).to_contain_text("large tier")
    assert href(page).endswith(f"#v=1&from=head&to=tail&words=large&avoid={best[1]}")
    again = visit(href(page))
    expect(again.locator("#summary")).to_contain_text("large tier")
    large = doublets.load(tier="large").graph(4)
    assert rungs(again) == doublets.solve(large, "head", "tail", avoid=[best[1]]).words


def test_the_solver_says_why_there_is_no_ladder(visit, expect):
    page = visit("solver.html")
    reasons = {
        "from=cold&to=wram": "WRAM is not in the standard tier. Did you mean WARM",
        "from=cold&to=wald": "It is in the large tier",
        "from=cold&to=ugly&words=common": "UGLY is isolated",
        "from=cold&to=zero&words=common&avoid=hero": "Every ladder between them uses HERO",
        "from=cold&to=void&words=common": "there is a ladder of",
        "from=cold&to=cord&avoid=cord": "cannot both use CORD and avoid it",
        "from=ladder&to=bottom": "no words of 6 letters",
        "from=<img src=x>&to=cold": "only letters",
    }
    for question, reason in reasons.items():
        page.goto(f"solver.html#v=1&{question}")
        expect(page.locator("#summary")).to_contain_text(reason)
        assert rungs(page) == ()
    assert page.locator("main img").count() == 0


def test_the_solver_asks_before_it_solves_todays_pair(visit, expect, play):
    page = visit("solver.html#v=1&from=warm&to=cold")
    expect(page.locator("#summary")).to_contain_text("That is today’s puzzle")
    page.locator("#swap").click()
    expect(page.locator("#from")).to_have_value("cold")
    assert rungs(page) == ()
    page.get_by_role("button", name="Solve it anyway").click()
    expect(page.locator("#summary")).to_contain_text("4 moves")
    page.goto("./")
    play(page, "cord card ward warm")
    page.goto("solver.html#v=1&from=cold&to=warm")
    expect(page.locator("#summary")).to_contain_text("4 moves")


def test_the_explorer_walks_from_word_to_word(visit, expect, graph):
    page = visit("explorer.html#v=1&word=core")
    expect(page.locator(".chip")).to_have_count(len(graph.neighbours("core")))
    for position, row in enumerate(page.locator(".neighbours tbody tr").all()):
        shown = [text[:4].lower() for text in row.locator("a").all_text_contents()]
        assert shown == [w for w in graph.neighbours("core") if w[position] != "core"[position]]
    page.get_by_role("link", name="CORD").click()
    expect(page.locator(".specimen .tiles")).to_have_text("CORD")
    page.locator(".spoke text", has_text="WORD").click()
    expect(page.locator(".walk li")).to_have_text(["CORE", "CORD", "WORD"])
    page.go_back()
    expect(page.locator(".specimen .tiles")).to_have_text("CORD")


def test_blocked_words_are_counted_but_not_shown(visit, expect, host, words_in):
    words = words_in("\n".join(["ship", "shop", "chop", "shit", "suit", "quit", "chip"]))
    site = host(build_site(words, lengths=[4]).files)
    page = visit("solver.html#v=1&from=chop&to=quit", site=site)
    expect(page.locator("#summary")).to_contain_text("5 moves")
    assert "••••" in rungs(page) and "shit" not in page.content().lower()
    page.goto("explorer.html#v=1&word=ship")
    expect(page.locator("#answer")).to_contain_text("Not shown: 1 word that may offend")
    assert "shit" not in page.content().lower()
    page.goto("practice.html#v=1&from=shit&to=chop")
    expect(page.locator("#notice")).to_contain_text("not a word that this site plays")
    assert not any(b"shit" in site.files[n].lower() for n in site.files if n.endswith(".html"))


def test_the_solver_asks_before_any_stretch_joins_todays_pair(visit, expect):
    page = visit("solver.html")
    for pair in ["from=colt&to=warm", "from=harm&to=gold"]:
        page.goto("guide.html")
        page.goto(f"solver.html#v=1&{pair}")
        expect(page.locator("#summary")).to_contain_text("may give away today’s puzzle")
        assert rungs(page) == ()
    page.goto("solver.html#v=1&from=cold&to=card")
    expect(page.locator("#summary")).to_contain_text("2 moves")


@pytest.mark.parametrize("typed", ["cord. card.", "cord+card", "“CORD”/card!"])
def test_the_avoid_field_takes_words_however_they_are_parted(visit, expect, graph, typed):
    page = visit("solver.html#v=1&from=cold&to=hard")
    page.get_by_label("Words to avoid").fill(typed)
    ladder = doublets.solve(graph, "cold", "hard", avoid=["cord", "card"])
    expect(page.locator("#answer .tiles")).to_have_text([word.upper() for word in ladder])
    assert href(page).endswith("avoid=cord+card")


def test_the_offer_of_a_larger_tier_heeds_the_avoided_words(visit, expect):
    large = doublets.load(tier="large").graph(4)
    ladder = doublets.solve(large, "cold", "void", avoid=["foid"])
    assert ladder.moves > doublets.solve(large, "cold", "void").moves
    page = visit("solver.html#v=1&from=cold&to=void&avoid=foid")
    expect(page.locator("#summary")).to_contain_text(f"there is a ladder of {ladder.moves} moves")
    page.get_by_role("button", name="Use the").click()
    expect(page.locator("#summary h2")).to_have_text(f"{ladder.moves} moves")


def test_an_isolated_word_is_so_only_in_a_named_tier(visit, expect):
    page = visit("explorer.html#v=1&word=ugly")
    expect(page.locator("#summary")).to_contain_text("UGLY is isolated in the standard tier")
    page.get_by_role("button", name="Use the large tier").click()
    expect(page.locator(".chip").first).to_be_visible()


def test_the_guide_counts_as_the_explorer_does_and_its_detour_gives_up_a_letter(visit, expect):
    page = visit("guide.html")
    hub, count = page.locator(".bars tr").first.inner_text().split()
    detour = page.locator("section:has-text('Expect detours') .tiles").all_text_contents()
    assert any(
        was == goal != now
        for before, after in pairwise(detour)
        for was, now, goal in zip(before, after, detour[-1], strict=True)
    )
    page.get_by_role("link", name="Explore the words").click()
    expect(page.locator(".specimen .tiles")).to_have_text(hub)
    expect(page.locator("#summary")).to_contain_text(f"{count} neighbours")


def held(page, pattern):
    """Keep the page's requests for some files waiting, and return them as they come."""
    waiting = []

    def hold(route):  # Playwright cannot take a built-in method as a handler
        waiting.append(route)

    page.route(pattern, hold)
    return waiting


@pytest.mark.parametrize(
    ("address", "field", "answer"),
    [
        ("solver.html#v=1&from=cat&to=dot", "#to", "2 moves"),
        ("explorer.html#v=1&word=cat", "#word", "neighbours"),
    ],
)
def test_an_earlier_answer_comes_down_while_words_are_slow(visit, expect, address, field, answer):
    page = visit(address)
    expect(page.locator("#summary")).to_contain_text(answer)
    waiting = held(page, "**/words-*/4.json")
    page.evaluate("() => { if (window.from) window.from.value = 'cats'; }")
    page.locator(field).fill("dots")
    expect(page.locator("#outcome")).to_have_text("Loading the words…", use_inner_text=True)
    waiting[0].continue_()
    expect(page.locator("#summary")).to_contain_text(answer)


@pytest.mark.parametrize("calendar", [lambda route: route.abort(), lambda route: None])
def test_the_solver_answers_without_the_calendar(visit, expect, calendar):
    page = visit("solver.html")
    page.route("**/days-*/*", calendar)
    page.goto("solver.html#v=1&from=cold&to=card")
    expect(page.locator("#summary h2")).to_have_text("2 moves")


def test_long_words_fit_the_fields_of_a_small_phone(visit):
    page = visit("solver.html#v=1&from=mammoth&to=wallowed", viewport={"width": 320, "height": 600})
    for field in ("#from", "#to"):
        assert page.locator(field).evaluate("(input) => input.scrollWidth <= input.clientWidth")


def test_the_history_keeps_each_word_and_its_walk(visit, expect):
    page = visit("explorer.html#v=1&word=core")
    for word in ("CORD", "WORD"):
        page.get_by_role("link", name=word, exact=True).click()
        expect(page.locator(".specimen .tiles")).to_have_text(word)
    page.locator("#word").fill("")
    page.keyboard.type("lamp")
    expect(page.locator(".specimen .tiles")).to_have_text("LAMP")
    page.go_back()
    expect(page.locator(".walk li")).to_have_text(["CORE", "CORD", "WORD"])
    page.reload()
    expect(page.locator(".walk li")).to_have_text(["CORE", "CORD", "WORD"])
    page.go_back()
    expect(page.locator(".walk li")).to_have_text(["CORE", "CORD"])


def test_a_step_on_a_phone_brings_the_new_word_into_view(visit, expect):
    page = visit("explorer.html#v=1&word=care", viewport={"width": 360, "height": 640})
    page.get_by_role("link", name="CART").click()
    expect(page.locator(".specimen .tiles")).to_have_text("CART")
    expect(page.locator(".specimen")).to_be_in_viewport(ratio=0.99)


def test_definitions_from_a_list_stay_text(visit, expect, host, words_in):
    markup = "<img src=x> & </script> of a sort"
    rows = ["word\tdefinition", *(f"{word}\t{markup}" for word in ("zub", "zab", "zad"))]
    site = host(build_site(words_in("\n".join(rows))).files)
    page = visit("solver.html#v=1&from=zub&to=zad", site=site)
    expect(page.locator(".gloss")).to_have_text([markup] * 3)
    page.goto("report.html")
    assert page.locator("main img").count() == 0


def test_the_first_move_needs_under_150_kb(visit, english):
    page, fetched = visit("credits.txt"), set()
    page.on("request", lambda request: fetched.add(request.url.removeprefix(english.url)))
    page.goto("index.html")
    page.locator("#draft").wait_for()
    assert [name.partition("/")[2] for name in fetched if name.startswith("words-")] == ["4.json"]
    assert sum(len(gzip.compress(english.files[name])) for name in fetched) < 150_000


def test_a_wide_diagram_shows_the_whole_picked_ladder(visit, expect):
    page = visit("solver.html#v=1&from=wolf&to=lamb")
    for width in (1100, 390):
        page.set_viewport_size({"width": width, "height": 2000})
        page.reload()
        expect(page.locator(".node.best")).to_have_count(6)
        for node in page.locator(".node.best").all():
            expect(node).to_be_in_viewport(ratio=0.99)


def test_a_turkish_solver_keeps_the_two_letters_i_apart(visit, expect, host, words_in):
    words = words_in("sıra\nsira\nkira\nkara\npara\npark", language="tr")
    page = visit("solver.html", site=host(build_site(words).files))
    page.locator("#from").fill("SIRA")
    page.locator("#to").fill("KİRA")
    expect(page.locator("#answer .tiles")).to_have_text(["SIRA", "SİRA", "KİRA"])


def test_a_rated_list_offers_its_everyday_words_and_the_whole(visit, expect, host, words_in):
    french = doublets.load(language="fr", tier="large").words(4)
    words = words_in("\n".join(french), language="fr")
    assert words.answers.count(4) < len(french)
    page = visit("guide.html", site=host(build_site(words).files))
    hub, count = page.locator(".bars tr").first.inner_text().split()
    page.locator("a[href^='explorer.html#']").click()
    expect(page.locator("#summary")).to_contain_text(f" {count} voisins")
    choices = page.locator("input[name=words]")
    assert [choice.input_value() for choice in choices.all()] == ["everyday", "list"]
    choices.last.check()
    count = len(words.dictionary.graph(4).neighbours(hub))
    expect(page.locator("#summary")).to_contain_text(f" {count} voisins")


def test_the_solver_says_when_the_large_tier_has_a_shorter_ladder(visit, expect):
    page = visit("solver.html#v=1&from=head&to=tail")
    expect(page.locator("#summary h2")).to_have_text("5 moves")
    expect(page.locator("#summary")).to_contain_text("a ladder of 4 moves. The game accepts")
    page.get_by_role("button", name="Use the large tier").click()
    expect(page.locator("#summary h2")).to_have_text("4 moves")
    page.goto("solver.html#v=1&from=cold&to=card")
    expect(page.locator("#summary h2")).to_have_text("2 moves")
    expect(page.locator("#summary button")).to_have_count(0)


def test_the_explorer_defines_a_word_of_another_tier(visit, expect, words):
    page = visit("explorer.html#v=1&word=larn")
    expect(page.locator("#summary")).to_contain_text("It is in the large tier")
    expect(page.locator(".meaning")).to_have_text(words.definition("larn"))


def test_each_page_that_names_a_tier_says_what_that_is(english, french):
    for name in ("solver.html", "explorer.html", "guide.html"):
        assert b'tiers-note">A tier is' in english.files[name]
        assert b"tiers-note" not in french.files[name]


def test_a_word_without_its_accents_is_offered_with_them(visit, expect, french):
    page = visit("explorer.html#v=1&word=ete", site=french)
    expect(page.locator("#summary")).to_contain_text("Did you mean ÉTÉ?")
    for pair, meant in [
        ("tete&to=fête", "TÊTE"),
        ("fête&to=bete", "BÊTE"),
        ("pere&to=fête", "PÈRE"),
    ]:
        page.goto(f"solver.html#v=1&from={pair}")
        expect(page.locator("#summary")).to_contain_text(f"Did you mean {meant}?")
    page.goto("practice.html#v=1&from=tete&to=fête")
    expect(page.locator("#notice")).to_contain_text("Did you mean TÊTE?")
