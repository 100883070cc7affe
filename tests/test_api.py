"""The library as its user meets it: data in, results out, and clear errors for wrong arguments."""

import datetime
import io
import json

import pytest
from support import run

import doublets
from doublets.wordlists import read_pairs

NAN = float("nan")
WORDS = doublets.load()
GRAPH = WORDS.graph(4)


@pytest.mark.parametrize(
    "source",
    [
        lambda: ["Cat", "cot", "dot"],
        lambda: iter({"cat", "cot", "dot"}),
        lambda: {"cat": 900, "cot": 5, "dot": 40},
        lambda: io.StringIO("cat\ncot\ndot\n"),
        lambda: io.BytesIO(b"word,count\ncat,9\ncot,1\ndot,4\n"),
    ],
)
def test_words_come_in_any_form(source):
    assert doublets.load(source()).words() == ["cat", "cot", "dot"]
    assert doublets.load(["elf"], add=source()).words() == ["cat", "cot", "dot", "elf"]
    assert doublets.load(["cat", "elf"], remove=source()).words() == ["elf"]
    assert doublets.load(sensitive=source()).ratings.label("cot") == "sensitive"


def test_scores_come_from_a_mapping():
    words = doublets.load({"cat": 900, "cot": 5, "dot": 40}, add={"cut": 700})
    assert [words.ratings.familiarity(word) for word in words] == [900, 5, 700, 40]
    assert doublets.load({"cat": 900, "cot": 5, "dot": 40}, top=2).words() == ["cat", "dot"]


def test_a_list_of_house_changes_holds_words_and_files(listed):
    one, other = listed("zzza", "a.txt")[1], listed("zzzb", "b.txt")[1]
    assert doublets.load(["cat"], add=[one, str(other), "yeet"]).words(4) == [
        "yeet",
        "zzza",
        "zzzb",
    ]
    with pytest.raises(doublets.InputError, match="no such file"):
        doublets.load(remove=["misspelt.txt"])


def test_ladders_and_puzzle_sets_index_and_slice():
    ladder = doublets.solve(GRAPH, "cold", "warm")
    assert (ladder[0], ladder[-1], ladder[1:-1]) == ("cold", "warm", ("cord", "card", "ward"))
    puzzles = doublets.generate(WORDS, count=4, seed=1)
    assert [puzzles[0], *puzzles[1:]] == list(puzzles) and puzzles[:2].seed == "1"


def test_a_dictionary_serves_as_a_puzzles_words(tmp_path):
    common, date = doublets.load(tier="common"), datetime.date(2127, 1, 1)
    assert doublets.audit("cold", "warm", common).fair
    assert doublets.Game(common, "cold", "warm").par == 4
    made = doublets.put_day(tmp_path / "days.json", common, date, "cold", "warm").schedule
    assert (made.faults(common), made.verified(common, date).par) == ([], 4)
    assert doublets.DailyGame(common, made, date).start == "cold"


@pytest.mark.parametrize(
    ("arguments", "result"),
    [
        ("solve cold warm", lambda: doublets.answer(WORDS, "cold", "warm")),
        ("solve cold warm --moves 6", lambda: doublets.answer(WORDS, "cold", "warm", moves=6)),
        ("check cold cord cart", lambda: doublets.check(GRAPH, "cold cord cart", WORDS)),
        ("audit four five", lambda: doublets.audit("four", "five")),
        ("puzzle --count 2 --seed 1", lambda: doublets.generate(count=2, seed=1)),
        ("play cold warm", lambda: doublets.Game(None, "cold", "warm")),
        ("schedule --check", lambda: doublets.built_in_calendar().check()),
    ],
)
def test_to_dict_is_what_the_command_prints(arguments, result):
    assert result().to_dict() == json.loads(run(*arguments.split(), "--json", input="").stdout)


def test_a_part_of_a_result_is_a_part_of_the_document():
    def printed(*arguments):
        return json.loads(run(*arguments, "--json").stdout)

    assert [doublets.analyze(GRAPH).to_dict()] == printed("analyze", "--length", 4)["graphs"]
    ladder = doublets.solve(GRAPH, "cold", "warm")
    assert ladder.to_dict().items() <= printed("solve", "cold", "warm").items()
    assert doublets.profile(GRAPH, "care").to_dict().items() <= printed("word", "care").items()


def test_a_file_of_pairs_is_answered_row_by_row():
    rows = doublets.answer_rows(WORDS, read_pairs(io.StringIO("cold,warm\ncold,cat\n")))
    assert [(row.moves, row.error and row.error.code) for row in rows] == [
        (4, None),
        (None, "lengths_differ"),
    ]


@pytest.mark.parametrize(
    "call",
    [
        lambda: doublets.load(["cat", NAN]),
        lambda: doublets.load({"cat": NAN}),
        lambda: doublets.load(4),
        lambda: doublets.load(add=[NAN]),
        lambda: doublets.load(language=4),
        lambda: doublets.load({"cat": 2, "cot": 1}, top="1"),
        lambda: doublets.load({"cat": 2, "cot": 1}, min_score=NAN),
        lambda: doublets.WordGraph(["cat", NAN]),
        lambda: doublets.WordGraph("cat"),
        lambda: doublets.WordGraph(None),
        lambda: WORDS.graph("4"),
        lambda: WORDS.graph(4, allow=[None]),
        lambda: WORDS.definition(NAN),
        lambda: GRAPH[NAN],
        lambda: doublets.solve(GRAPH, "cold", NAN),
        lambda: doublets.solve(GRAPH, ["cold"], "warm"),
        lambda: doublets.solve(WORDS, "cold", "warm"),
        lambda: doublets.solve(GRAPH, "cold", "warm", avoid="cord"),
        lambda: doublets.solve(GRAPH, "cold", "warm", via=[NAN]),
        lambda: doublets.solve(GRAPH, "cold", "warm", moves=4.5),
        lambda: doublets.solve(GRAPH, "cold", "warm", rungs=["?a?e"]),
        lambda: doublets.solve(GRAPH, "cold", "warm", rungs={3: "?a?"}),
        lambda: doublets.count_ladders(GRAPH, None, "warm"),
        lambda: doublets.distances(GRAPH, ("cold", "warm")),
        lambda: doublets.distances(WORDS.graph(2), ("at", "it")),
        lambda: doublets.distances(GRAPH, [("cold", NAN)]),
        lambda: doublets.distances(GRAPH, [("cold", "cord", "card")]),
        lambda: doublets.distances(GRAPH, None),
        lambda: doublets.check(GRAPH, ["cold", NAN]),
        lambda: doublets.check(["cold", "cord"], GRAPH),
        lambda: doublets.explain(GRAPH, "cold", "warm", None),
        lambda: doublets.ladder_length("hit", NAN, ["hot"]),
        lambda: doublets.why_no_ladder(GRAPH, GRAPH, "evil", "good"),
        lambda: doublets.analyze(WORDS),
        lambda: doublets.analyze(GRAPH, threads="2"),
        lambda: doublets.profile(GRAPH, NAN),
        lambda: doublets.profile(WORDS, "care"),
        lambda: doublets.vocabulary_steps(WORDS),
        lambda: doublets.generate(GRAPH),
        lambda: doublets.generate(count="3"),
        lambda: doublets.generate(moves=(4, 6)),
        lambda: doublets.generate(start=NAN),
        lambda: doublets.generate(endpoints="snow"),
        lambda: doublets.audit(("cold", "warm"), WORDS),
        lambda: doublets.Game("cold", "warm", WORDS),
        lambda: doublets.Game(WORDS, "cold", "warm").play(NAN),
        lambda: doublets.read_schedule(None),
        lambda: doublets.built_in_calendar().verified(None, "2027-01-01"),
        lambda: doublets.write_export(WORDS, "words.csv"),
        lambda: doublets.write_export(GRAPH, None),
        lambda: doublets.write_report(GRAPH, "report.html"),
        lambda: doublets.write_worksheet(WORDS, "sheet.pdf"),
        lambda: doublets.write_site(GRAPH, "public"),
    ],
)
def test_a_wrong_argument_is_an_input_error(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(doublets.InputError):
        call()
    assert not list(tmp_path.iterdir())
