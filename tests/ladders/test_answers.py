"""Ladders to order, as the library and the command answer them."""

import json

import pytest
from support import run

import doublets
from doublets.bundled.definitions import base_of

WORDS = doublets.load()


def test_an_order_is_met():
    found = doublets.answer(WORDS, "COLD", "warm", moves=8, rungs={3: "_A.E"}, via=["farm"])
    assert doublets.check(WORDS.graph(4), found.ladder, start="cold", end="warm").valid
    assert (len(set(found.ladder)), found.ladder[3][1::2], found.count) == (9, "ae", None)
    assert "farm" in found.ladder


def test_inflections_are_kept_out_unless_they_are_asked_for():
    assert any(map(base_of, doublets.answer(WORDS, "bread", "toast").ladder))
    ladder = doublets.answer(WORDS, "bread", "toast", inflections=False).ladder
    assert ladder and not any(map(base_of, ladder))
    asked = doublets.answer(WORDS, "cart", "bats", rungs={2: "cats"}, inflections=False)
    assert asked.ladder == () and asked.message.code == "no_such_order"
    assert doublets.answer(WORDS, "cots", "bats", rungs={1: "cats"}, inflections=False).moves == 2


def test_a_word_that_no_definition_knows_is_judged_by_its_ending():
    words = doublets.load(["cold", "cord", "card", "warm", "zorb", "zorbs", "zorbed"])
    assert [word for word in words if words.is_inflection(word)] == ["zorbed", "zorbs"]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("solve cold warm --moves 3", 1, "no ladder. The shortest takes 4 moves."),
        ("solve cold warm --moves 6", 0, "6 moves. The shortest such ladder takes 4."),
        ("solve cold warm --rung 1=zz??", 1, "No listed word fits ZZ??."),
        ("solve cold warm --rung 2=wram", 1, "Did you mean WARM"),
        ("solve cold warm --rung 9=cord --moves 5", 1, "of 5 moves has no rung 9"),
        ("solve cold warm --rung 0=bold", 1, "Rung 0 is COLD itself"),
        ("solve cold warm --rung 5=ward --moves 5", 1, "Rung 5 is WARM itself"),
        ("solve cold warm --rung 2=evil", 1, "EVIL cannot be reached from COLD"),
        ("solve cold warm --rung 1=card", 1, "at least 2 moves from COLD"),
        ("solve cold warm --rung 4=bold --moves 5", 1, "at least 4 moves to WARM"),
        ("solve cold warm --rung 1=cord --rung 2=cord", 1, "none fits"),
        ("solve evil good --moves 6", 1, "EVIL is isolated"),
        ("solve cold warm --rung 3", 2, "such as 3=?a?e"),
        ("solve cold warm --rung 3=?a?", 2, "has 3 letters"),
        ("solve cold warm --rung 3=?a*e", 2, "not a pattern"),
        ("solve cold warm --rung 1=bold --rung 1=cord", 2, "given twice"),
        ("solve cold warm --moves 5 --all", 2, "cannot be used"),
        ("words --pattern QU?Z", 0, "quiz\n"),
        ("check cold cord card ward --start cold --end warm", 1, "ends on WARD, not WARM"),
        ("check cord card --start cold", 1, "begins on CORD, not COLD"),
        ("check cold cat", 1, "which is not one move"),
        ("solve calf lilt --via whys --moves 16", 1, "would use some word twice"),
        ("check cold --end warm", 1, "The shortest takes 4 moves"),
    ],
)
def test_the_command(arguments, status, said):
    done = run(*arguments.split())
    assert done.exit_code == status and said in done.output


def test_an_entry_that_is_no_word_is_named_as_such():
    faults = json.loads(run("check", "ten", "e'en", "hen", "--json").stdout)["faults"]
    message = "E'EN is not a plain word."
    assert faults == [{"move": 1, "message": message, "codes": ["not_a_plain_word"]}]


def test_a_fault_has_the_code_of_each_of_its_reasons():
    asked = ["check", "cold", "cxxd", "cold", "--start", "bold", "--end", "warm", "--json"]
    faults = json.loads(run(*asked).stdout)["faults"]
    assert [(fault["move"], fault["codes"]) for fault in faults] == [
        (0, ["begins_elsewhere"]),
        (1, ["changes_letters", "not_listed"]),
        (2, ["changes_letters"]),
        (2, ["ends_elsewhere"]),
    ]


def test_check_says_when_a_ladder_repeats_a_word():
    repeating = run("check", "cold", "cord", "cold", "cord", "card")
    assert repeating.exit_code == 0
    assert "The ladder repeats COLD and CORD." in repeating.stdout
    assert "repeats" not in run("check", "cold", "cord", "card").stdout


def test_a_misspelt_keyword_blames_the_function_that_was_called():
    with pytest.raises(TypeError, match=r"^answer\(\) .* 'famliar'"):
        doublets.answer(WORDS, "cold", "warm", famliar=True)
    with pytest.raises(TypeError, match=r"^answer_rows\(\) .* 'famliar'"):
        doublets.answer_rows(WORDS, [("cold", "warm")], famliar=True)


def test_a_plural_with_a_sense_of_its_own_is_still_an_inflection():
    words = ["lots", "guts", "faded", "news", "need", "baker"]
    assert list(filter(WORDS.is_inflection, words)) == ["lots", "guts", "faded"]


def test_a_batch_gives_the_reason_that_one_answer_gives():
    words = doublets.load(["cart", "cars", "bars", "bark", "evil"])
    pairs = [("CART", "bark"), ("cart", "evil"), ("cart", "zzzz")]
    rows = doublets.answer_rows(words, pairs, inflections=False, avoid=iter(["oars"]))
    alone = [doublets.answer(words, *pair, inflections=False) for pair in pairs]
    reasons = ["no_such_order", "not_connected", "end_not_listed"]
    assert [row.reason for row in rows] == [found.reason for found in alone] == reasons
    assert alone[0].message.code == "needs_an_inflection"


@pytest.mark.parametrize(
    "call",
    [
        lambda: doublets.answer_rows(None, [("cold", "warm")]),
        lambda: doublets.answer_rows(WORDS, ("cold", "warm")),
        lambda: doublets.answer_rows(WORDS, ("at", "it")),
        lambda: doublets.answer_rows(WORDS, [("cold", float("nan"))]),
        lambda: doublets.answer_rows(WORDS, "pairs.csv"),
        lambda: doublets.answer_rows(WORDS, [("cold", "warm")], moves=2.5),
        lambda: doublets.answer_rows(WORDS, [("cold", "warm")], allow=["swap"]),
        lambda: doublets.answer(WORDS, "cold", "warm", inflections="no"),
        lambda: doublets.answer(WORDS, "cold", "warm", rungs=["cord"]),
        lambda: doublets.check(WORDS.graph(4), ["cold", ""]),
        lambda: doublets.check(WORDS.graph(4), ["cold", "cord"], end=""),
        lambda: doublets.load(ignore_accents=float("nan")),
        lambda: doublets.load(["cat"], spelling="au"),
    ],
)
def test_a_wrong_argument_is_refused_at_once(call):
    with pytest.raises(doublets.InputError):
        call()
