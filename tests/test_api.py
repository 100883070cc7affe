"""The library as its user meets it: data in, results out, and clear errors for wrong arguments."""

import copy
import datetime
import io
import json
import pickle

import pytest
from support import run

import doublets
from doublets.publish.worksheet import chosen_pairs, guided_ladders, scheduled_days
from doublets.wordlists import read_pairs

NAN = float("nan")
WORDS = doublets.load()
GRAPH = WORDS.graph(4)
DAY = datetime.date(2127, 3, 1)


class Missing:
    """As pandas.NA does, it refuses to be true or false."""

    def __bool__(self):
        raise TypeError("boolean value of NA is ambiguous")


class Whole:
    """A whole number that is no int, as NumPy's are."""

    ndim = 0

    def __init__(self, value):
        self.item = lambda: value

    def __index__(self):
        return self.item()


class NoDate(datetime.datetime):
    """As pandas.NaT is."""

    year = float("nan")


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
        ("word care", lambda: doublets.look_up(WORDS, "CARE")),
        ("word tone --allow anagram", lambda: doublets.look_up(WORDS, "tone", allow=["anagram"])),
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
    assert chosen_pairs([("cold", "warm")]).to_dict()["puzzles"][0]["par"] == 4


@pytest.mark.parametrize(
    "words",
    [
        lambda: None,
        lambda: doublets.load(WORDS.words(4)),
        lambda: doublets.load(doublets.load(language="fr").words(4), language="fr"),
        lambda: doublets.PuzzleWords(doublets.load(tier="common"), ["yeet"]),
    ],
)
def test_puzzles_and_games_pickle(words):
    puzzles = doublets.generate(words(), count=2, seed=1, allow=["anagram"])
    again = pickle.loads(pickle.dumps(puzzles))
    assert again == puzzles and again.to_dict() == puzzles.to_dict()
    game = doublets.Game(puzzles.words, puzzles[0].start, puzzles[0].end, allow=["anagram"])
    other = pickle.loads(pickle.dumps(game))
    assert other.hint() == game.hint() and other.board.rule == game.board.rule


def test_a_copy_of_a_game_is_another_game():
    game = doublets.Game(WORDS, "cold", "warm")
    copy.copy(game).hint()
    assert (game.hints, repr(game)) == (0, "<Game: COLD to WARM, par 4, playing>")


def test_a_rule_takes_words_in_any_case():
    rule = GRAPH.rule
    assert (rule.move("COLD", "cord"), rule.lower_bound("COLD", "cold")) == (("change", 2), 0)


def test_pairs_may_be_any_sequences_and_rules_any_iterable():
    assert doublets.distances(GRAPH, iter([["cold", "warm"], {"lead", "gold"}])) == [4, 3]
    made = chosen_pairs([("cat", "dog"), ("cat", "act")], allow=iter(["anagram"]))
    assert made[1].par == 1


def test_numbers_from_numpy_are_numbers(tmp_path):
    scored = doublets.load({word: n for n, word in enumerate(GRAPH)}, top=Whole(2000))
    assert len(doublets.extend_schedule(tmp_path / "a.json", scored, days=Whole(2)).new) == 2
    assert len(scheduled_days(days=Whole(2))) == 2


def test_advice_names_the_librarys_own_functions(tmp_path):
    with pytest.raises(doublets.InputError, match=r"`extend_schedule\(\)`, with the same words"):
        doublets.DailyGame(doublets.load(["cat", "cot"]))
    with pytest.raises(doublets.UnsatisfiableError, match=r"`audit\(\)` says more"):
        doublets.put_day(tmp_path / "a.json", None, DAY, "head", "tail")


@pytest.mark.parametrize("value", [NAN, "no", Missing()], ids=["nan", "no", "missing"])
@pytest.mark.parametrize(
    "call",
    [
        lambda v: doublets.load(ignore_accents=v),
        lambda v: doublets.solve(GRAPH, "cold", "warm", familiar=v),
        lambda v: doublets.answer(WORDS, "cold", "warm", inflections=v),
        lambda v: doublets.compare(GRAPH, GRAPH, carriers=v),
        lambda v: doublets.generate(or_fewer=v),
        lambda v: doublets.generate(or_lesser=v),
        lambda v: doublets.built_in_calendar("fr", v),
        lambda v: doublets.built_in_calendar().listed(days=v),
        lambda v: doublets.put_day("a.json", None, DAY, "head", "tail", allow_shortcuts=v),
        lambda v: doublets.put_days("a.json", None, io.StringIO("x"), allow_shortcuts=v),
        lambda v: doublets.extend_schedule("a.json", new_words=v),
        lambda v: doublets.extend_schedule("a.json", related=v),
        lambda v: doublets.extend_schedule("a.json", length=v),
        lambda v: scheduled_days(begin=v),
        lambda v: doublets.write_export(GRAPH, "a.csv", centrality=v),
        lambda v: doublets.write_report(WORDS, "a.md", unveil=v),
        lambda v: doublets.write_worksheet(guided_ladders(["cat"]), "a.pdf", key=v),
        lambda v: doublets.write_worksheet(guided_ladders(["cat"]), "a.pdf", lower_case=v),
        lambda v: doublets.write_site(None, "public", replace_past=v),
        lambda v: doublets.write_site(None, "public", daily=v),
    ],
)
def test_a_missing_value_or_text_does_not_pass_for_true(call, value, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(doublets.InputError):
        call(value)
    assert not list(tmp_path.iterdir())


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
        lambda: doublets.distances(GRAPH, [{"start": "cold", "end": "warm"}]),
        lambda: doublets.answer_rows(WORDS, [{"start": "cold", "end": "warm"}]),
        lambda: GRAPH.rule.move("cold", NAN),
        lambda: GRAPH.rule.lower_bound("cat", "cats"),
        lambda: doublets.load(io.BytesIO(b"cat"), encoding=NAN),
        lambda: doublets.look_up(GRAPH, "care"),
        lambda: doublets.look_up(WORDS, ""),
        lambda: doublets.generate(start=[]),
        lambda: doublets.built_in_calendar(["fr"]),
        lambda: doublets.DailyGame(date=NoDate(2027, 1, 1)),
        lambda: doublets.put_days("a.json", None, [(DAY, "cold", "warm")]),
        lambda: chosen_pairs([("cold", "warm", Missing())]),
        lambda: doublets.write_worksheet(guided_ladders(["cat"]), "a.pdf", title=Missing()),
        lambda: doublets.write_site(None, "public", lengths=4),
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
