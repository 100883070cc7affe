"""Sites in other languages: their text, their keys and their rules of case."""

import re
from datetime import date

import pytest
from babel.dates import get_day_names, get_month_names

import doublets
from doublets.bundled.languages import language_of
from doublets.messages.catalogue import catalogue, read_catalogue
from doublets.publish.site import make_site, pages
from doublets.publish.site.build import build_site
from doublets.puzzles.schedules.calendars import default_schedule

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
ALL_TEXT = """() => {
  const copy = document.documentElement.cloneNode(true);
  const unread = "script, noscript, samp, [translate=no], svg";
  for (const each of copy.querySelectorAll(unread)) each.remove();
  const texts = [];
  for (const each of copy.querySelectorAll("*")) {
    for (const name of ["aria-label", "title", "placeholder"]) texts.push(each.getAttribute(name));
    texts.push(each.matches("[name=description]") ? each.content : "");
    for (const node of each.childNodes) texts.push(node.nodeValue);
  }
  return texts.join(" ");
}"""
ONLY_MOVES = r"""
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\n"

msgctxt "moves"
msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} coup"
msgstr[1] "{count} coups"
"""


def words_of(text):
    return set(re.findall(r"[^\W\d]{2,}", text.lower()))


def rows(page):
    """Return the keyboard's rows of letters."""
    keys = page.locator(".keys").all()
    return ["".join(row.locator(".key:not(.wide)").all_text_contents()) for row in keys]


def test_a_daily_game_on_the_french_site_has_no_english(visit, play, expect, host):
    words = doublets.PuzzleWords(doublets.load(language="fr", tier="common"))
    site = make_site(words, lengths=[4], schedule=default_schedule(words).between(days=200))
    text = catalogue("fr")
    today = max(site.schedule.first, date(2027, 3, 13))
    day = site.schedule.days[today]
    page = visit(site=host(site.files), now=f"{today}T12:00:00Z", **PHONE)
    assert page.get_attribute("html", "lang") == "fr" and "AZERTYUIOP" in rows(page)
    assert "credits.txt" in site.files
    seen = words_of(page.evaluate(ALL_TEXT))
    play(page, "z")
    seen |= words_of(page.evaluate(ALL_TEXT))
    page.locator("#hint").tap()
    seen |= words_of(page.evaluate(ALL_TEXT))
    play(page, " ".join(words.board(len(day.start)).solution(day.start, day.end)[1:]))
    expect(page.locator("#verdict")).to_have_text(text.say("verdict.on_par"))
    page.locator(".verdict .primary").tap()
    seen |= words_of(page.text_content("samp").rpartition("\n")[0] + page.evaluate(ALL_TEXT))
    for address in ("practice", "archive", "history", "solver", "explorer", "guide", "worksheets"):
        page.goto(f"{address}.html")
        page.locator("#loading").wait_for(state="hidden")
        seen |= words_of(page.evaluate(ALL_TEXT))
        assert page.evaluate("document.documentElement.scrollWidth") == 320, address
    page.get_by_role("link", name=text.say("menu.credits")).click()
    expect(page.locator("main .lead")).to_have_text(text.say("credits.lead"))
    expect(page.locator("main [lang=en]")).to_contain_text("Copyright 2000-2018 by Kevin Atkinson")
    assert not re.search(r"##|```|\]\(", page.inner_text("main"))
    assert "(https://creativecommons.org/licenses/by-sa/4.0/)" in page.inner_text("main")
    english = catalogue("en").files
    translated = [
        re.sub(r"{\w+}", "", form)
        for name, entries in text.files.items()
        for code, forms in entries.items()
        if forms != english[name][code] or len(forms[0].split()) < 3
        for form in forms
    ]
    dates = []
    for width in ("wide", "abbreviated"):
        dates += get_day_names(width, locale="fr").values()
        dates += get_month_names(width, locale="fr").values()
    french = words_of(" ".join([*translated, *dates, "doublets et ou"]))
    assert {word for word in seen - french if word not in words.accepted} == set()


def test_text_with_no_translation_takes_english_plurals(
    visit, host, words_in, tmp_path, monkeypatch
):
    folder = tmp_path / "fr"
    folder.mkdir()
    (folder / "game.po").write_text(ONLY_MOVES, encoding="utf-8")
    texts_of = pages._texts
    monkeypatch.setattr(pages, "_texts", lambda _, *rest: texts_of(read_catalogue(folder), *rest))
    page = visit(site=host(build_site(words_in("zub\nzyb\nzyd")).files))
    said = page.evaluate("""async () => {
      const script = document.querySelector("script[type=module]").src;
      const { say } = await import(new URL("../say.js", script));
      return ["moves", "review.lost"].map((code) => [0, 1, 2].map((count) => say(code, { count })));
    }""")
    assert said == [
        ["0 coup", "1 coup", "2 coups"],
        ["lost 0 moves", "lost 1 move", "lost 2 moves"],
    ]


@pytest.mark.parametrize(
    ("options", "listed", "pair", "taps"),
    [
        ({"language": "el"}, "καλος κακος καβος", "καλος&to=ΚΑΒΟΣ", "ΚΑΒΟΣ"),
        ({"language": "tr"}, "sıra sıla sila", "SIRA&to=SİLA", "SILA SİLA"),
        ({"language": "de"}, "fuß muß maß", "fuß&to=maß", "MUẞ MAẞ"),
    ],
)
def test_a_language_is_typed_in_its_own_capitals(visit, expect, host, options, listed, pair, taps):
    chain = ["zzzzzzaa", "zzzzzzab", "zzzzzzbb"]  # so that there is something to practise
    listed = [*listed.split(), *chain]
    words = doublets.load(dict.fromkeys(listed, 1), **options)
    page = visit(f"practice.html#v=1&from={pair}", site=host(build_site(words).files), **PHONE)
    for word in taps.split():
        for letter in word:
            page.locator(".key", has_text=re.compile(f"^{letter}$")).tap()
        page.locator(".key.enter").tap()
    expect(page.locator("#verdict")).to_be_visible()


def test_accents_may_be_typed_where_they_are_ignored(visit, play, expect, host):
    words = doublets.load(["pâle", "pâte", "gâte", "gâté", "rate"], ignore_accents=True)
    site = host(build_site(words, lengths=[4]).files)
    page = visit("practice.html#v=1&from=PÂLE&to=gâté", site=site)
    play(page, "pâté GÂTE")
    expect(page.locator("#verdict")).to_have_text("Perfect!")


@pytest.mark.parametrize(
    ("language", "used", "expected"),
    [
        ("de", "abcdefghiklmnoprstuwzäöüß", ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"]),
        ("sv", "öäåzba", ["abzåäö"]),
        ("en", "яґїєгіа", ["агґєіїя"]),
        ("el", "ςσωάα", ["αάσω"]),
    ],
)
def test_the_keys_are_the_languages_or_else_in_its_order(in_browser, language, used, expected):
    own = language_of(language)
    case = [list(used), {"rows": own.keys, "alphabet": own.alphabet}]
    (found,) = in_browser("(js, _, each) => js.keyRows(...each).map((row) => row.join(''))", [case])
    assert found == expected
