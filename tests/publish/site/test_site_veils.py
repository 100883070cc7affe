"""The solver and the explorer spell no veiled word unasked."""

import json
import re
from itertools import combinations

from support import rungs

import doublets

# Fill in the form for each question in turn, and give the page's whole source once it has answered.
SOURCES = """async (questions) => {
  const [form, summary, content] = ["question", "summary", "content"].map((id) => window[id]);
  const sources = [];
  content.hidden = true;  // which spares the browser from laying each answer out
  for (const question of questions) {
    await new Promise((done) => {
      const watcher = new MutationObserver(() => done(watcher.disconnect()));
      watcher.observe(summary, {childList: true});
      for (const id in question) document.getElementById(id).value = question[id];
      form.dispatchEvent(new Event("input"));
    });
    sources.push(content.outerHTML + location.hash);
  }
  return sources;
}"""


def spelt_in(source):
    """Return the words of some HTML: in its attributes, and in its text, be that split in tiles."""
    joined = re.sub(r'</span><span class="tile[^>]*>|</?tspan>', "", source)
    return set(re.findall(r"[a-z]+", joined.lower()))


def test_no_walk_from_a_neighbour_of_a_veiled_word_spells_it(visit, whole_site):
    standard = doublets.load()
    veiled = set(filter(standard.ratings.veiled.__contains__, standard.words()))
    graphs = {length: standard.graph(length) for length in set(map(len, veiled))}
    pairs = {("good", "look"), ("black", "white")}
    for word in veiled:
        near = [other for other in graphs[len(word)].neighbours(word) if other not in veiled]
        # A neighbour by another letter is two moves away, with the veiled word between.
        pairs |= {(each, max(near, key=lambda w: sum(map(str.__ne__, each, w)))) for each in near}
    assert {"moon", "book", "duke", "milk", "hobo", "maggot"} <= {start for start, _ in pairs}
    walks = {
        "explorer.html": [{"word": word} for word in sorted({start for start, _ in pairs})],
        "solver.html": [{"from": start, "to": end} for start, end in sorted(pairs)],
    }
    for name, questions in walks.items():
        page = visit(name, site=whole_site)
        page.wait_for_load_state("networkidle")
        sources = page.evaluate(SOURCES, questions)
        assert sum("offen" in source for source in sources) > len(sources) / 2
        assert not veiled & spelt_in(" ".join(sources))


def test_no_page_or_definition_holds_a_veiled_word(whole_site):
    is_veiled = doublets.load().ratings.veiled.__contains__
    for name, content in whole_site.files.items():
        if re.fullmatch(r"words-\w+/\d+/\d+\.json", name):
            assert not any(map(is_veiled, spelt_in(" ".join(json.loads(content)))))
        elif name in ("solver.html", "explorer.html", "guide.html"):
            assert not any(map(is_veiled, spelt_in(content.decode())))


def test_veiled_words_are_spelt_when_typed_or_asked_for(visit, expect, whole_site):
    page = visit("explorer.html#v=1&word=moon", site=whole_site)
    page.get_by_role("button", name="Show it").click()
    page.get_by_role("link", name="COON").click()
    expect(page.locator(".specimen .tiles")).to_have_text("COON")
    page.goto("solver.html#v=1&from=black&to=white")
    expect(page.locator("#summary")).to_contain_text("large tier there is a ladder of 7 moves and")
    page.get_by_text("With a word that may offend: 7 moves").click()
    page.get_by_role("button", name="Show those words").click()
    expect(page.locator(".diagram")).to_contain_text("CHINK")
    page.goto("solver.html#v=1&from=good&to=gook")
    expect(page.locator("#answer .tiles")).to_have_text(["GOOD", "GOOK"])


def a_veiled_shortcut(graph, veiled):
    """Return a shortest ladder that needs a veiled word, and the longer one that avoids them."""
    for word in veiled:
        for pair in combinations(sorted(set(graph.neighbours(word)) - set(veiled)), 2):
            shortest = doublets.solve(graph, *pair)
            discreet = doublets.solve(graph, *pair, avoid=veiled)
            if discreet and shortest.moves < discreet.moves:
                return shortest, discreet
    raise AssertionError("No pair needs a veiled word.")


def test_a_ladder_that_needs_a_veiled_word_comes_with_one_that_does_not(visit, expect, graph):
    veiled = [word for word in graph if word in graph.ratings.veiled]
    shortest, discreet = a_veiled_shortcut(graph, veiled)
    page = visit(f"solver.html#v=1&from={shortest.words[0]}&to={shortest.words[-1]}")
    expect(page.locator("#summary h2")).to_have_text(f"{shortest.moves} moves")
    expect(page.locator("#summary")).to_contain_text(f"standard tier has {discreet.moves} moves")
    assert rungs(page) == (*discreet, *("••••" if w in veiled else w for w in shortest))
    expect(page.locator("#answer .tiles:visible")).to_have_count(len(discreet.words))
    expect(page.locator(".tile.changed", has_text="•")).to_have_count(0)
