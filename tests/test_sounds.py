"""Words linked by sound, against NetworkX, RapidFuzz and brute force."""

import csv
import io
import json
import pickle
import random
import subprocess
import sys
from collections import Counter
from itertools import combinations, pairwise, product
from pathlib import Path

import networkx as nx
import pytest
from rapidfuzz.distance import Levenshtein
from support import RULE_SETS, cut_off, pairs_by_distance, rule_between, run, tally

import doublets
from doublets import InputError, load

# Among these are capitals, signs, and letters that folding would change or give a final form.
SOUNDS = ["S", "s", "@", "σ", "tʃ"]
FEW = "word,phon\nship,SH IH1 P\ndip,D IH0 P\ndeep,D IY2 P\nsee,S IY1\nsea,S IY1\n"
FEW += "seep,S IY1 P\nzed,\n"
OWN = ("--words", "few.csv", "--by-sound", "--sounds", "phon")
each_case = pytest.mark.parametrize(("seed", "allow"), list(product(range(6), RULE_SETS)))


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("few.csv").write_text(FEW)


def lexicon(seed, allow=(), size=45):
    """Return a dictionary with many homophones, each word's sounds as a string, and the graph."""
    chance = random.Random(seed)
    lengths = (2, 3, 4) if "resize" in allow else (3 + seed % 2,)
    words = chance.sample(["".join(each) for each in product("bcdfg", repeat=3)], size)
    alphabet = "01234"[: 3 + seed % 3]
    said = {word: "".join(chance.choices(alphabet, k=chance.choice(lengths))) for word in words}
    rows = [f"{word},{' '.join(SOUNDS[int(n)] for n in said[word])}" for word in words]
    Path("made.csv").write_text("\n".join(["word,phon", *rows]), encoding="utf-8")
    peer = nx.empty_graph(sorted(words))
    for a, b in combinations(peer, 2):
        if rule_between(said[a], said[b]) in ("change", *allow):
            peer.add_edge(a, b)
    return load("made.csv", by_sound=True, sounds="phon"), said, peer


def answered(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


@each_case
def test_figures(seed, allow):
    dictionary, said, peer = lexicon(seed, allow)
    graph = dictionary.graph(allow=allow)
    assert sorted(graph.links()) == sorted(peer.edges)
    found = doublets.analyze(graph)
    largest = peer.subgraph(min(nx.connected_components(peer), key=lambda c: (-len(c), min(c))))
    moves = pairs_by_distance(largest)
    assert found.degree_counts == tally(degree for _, degree in peer.degree)
    assert found.largest.distance_counts == tally(moves.values())
    assert found.largest.bridge_words == tuple(sorted(nx.articulation_points(largest)))
    assert found.largest.centre == tuple(sorted(nx.center(largest)))
    if not allow:
        changed = [[x != y for x, y in zip(said[a], said[b], strict=True)] for a, b in peer.edges]
        assert found.links_by_position == tuple(map(sum, zip(*changed, strict=True)))
        assert found.length == len(changed[0])
        detours = Counter(
            min(3, away - sum(map(str.__ne__, said[a], said[b]))) for (a, b), away in moves.items()
        )
        assert list(found.largest.detour_counts.values()) == [detours[n] for n in range(4)]


@each_case
def test_each_words_figures(seed, allow):
    dictionary, said, peer = lexicon(seed, allow, size=25)
    graph = dictionary.graph(allow=allow)
    between = nx.betweenness_centrality(peer, normalized=False)
    for row, central in zip(
        doublets.word_figures(graph), doublets.centralities(graph), strict=True
    ):
        word = row.word
        entry = doublets.look_up(dictionary, word, allow=allow)
        changes = [
            other for other in peer[word] if rule_between(said[word], said[other]) == "change"
        ]
        by_position = [
            tuple(sorted(other for other in changes if said[other][i] != sound))
            for i, sound in enumerate(said[word])
        ]
        assert list(entry.neighbours_by_position) == by_position
        assert list(row.degree_by_position) == list(map(len, by_position))
        assert {word, *entry.homophones} == {other for other in said if said[other] == said[word]}
        assert row.cuts_off == len(entry.cuts_off) == cut_off(peer, word)
        assert central.betweenness == pytest.approx(between[word])
        assert central.clustering == pytest.approx(nx.clustering(peer, word))


@each_case
def test_ladders(seed, allow):
    dictionary, _, peer = lexicon(seed, allow)
    graph = pickle.loads(pickle.dumps(dictionary.graph(allow=allow)))
    chance = random.Random(seed)
    for _ in range(12):
        start, end, avoided = chance.sample(sorted(peer), 3)
        rest = peer.subgraph(set(peer) - {avoided})
        best = []
        if nx.has_path(rest, start, end):
            best = sorted(map(tuple, nx.all_shortest_paths(rest, start, end)))
        found = doublets.answer(dictionary, start, end, allow=allow, avoid=[avoided])
        assert found.count == len(best) and found.ladder == (best[0] if best else ())
        assert [
            each.words for each in doublets.all_ladders(graph, start, end, avoid=[avoided])
        ] == best
        assert doublets.check(graph, [start, end]).valid == peer.has_edge(start, end)
        if through := doublets.solve(graph, start, end, via=[avoided]):
            assert avoided in through and all(peer.has_edge(*move) for move in pairwise(through))
        ways = nx.all_simple_paths(peer, start, end, cutoff=3)
        assert bool(doublets.solve(graph, start, end, moves=3)) == any(len(w) == 4 for w in ways)


@pytest.mark.parametrize("seed", range(3))
def test_stimuli(seed):
    dictionary, said, _ = lexicon(seed, ["resize"])
    asked = said | {"/S s @ S S/": "01200", "/s/": "1"}
    for row in doublets.stimuli(dictionary, asked):
        edits = {word: Levenshtein.distance(asked[row.word], said[word]) for word in sorted(said)}
        assert row.neighbours == tuple(word for word in edits if edits[word] == 1)
        assert (row.n, row.listed) == (len(row.neighbours), row.word in said)
        assert row.pld20 == sum(sorted(filter(None, edits.values()))[:20]) / 20


@pytest.mark.parametrize(
    ("odd", "named"), [("butter,ˈbʌ.tə", "'bæt', in BAT"), ("butter,ˈbʌ tə", "'stɹiːt', in STREET")]
)
def test_syllables_or_a_stray_space_do_not_make_whole_words_into_sounds(odd, named):
    Path("few.csv").write_text(f"word,phon\nbat,bæt\n{odd}\nstreet,stɹiːt\n", encoding="utf-8")
    done = run("word", "bat", *OWN)
    assert done.exit_code == 2
    assert named in done.stderr and odd.split(",")[1] in done.stderr


def test_long_sounds_are_kept():
    Path("few.csv").write_text("word,phon\nliang,l iang3\nwho,t͡ʃʰʷː aɪə\n", encoding="utf-8")
    assert load("few.csv", by_sound=True, sounds="phon").sounds_of("who") == ("t͡ʃʰʷː", "aɪə")


def test_a_wide_table_says_how_many_columns_are_not_named():
    header = ",".join(["word", *(f"c{n}" for n in range(34))])
    Path("few.csv").write_text(f"{header}\ncat{',1' * 34}\n")
    assert "c28 and 5 more" in run("word", "cat", *OWN).stderr


def test_stimuli_with_unknown_sounds():
    done = run("stimuli", "sea", "blick", "/S IH1 P/", *OWN, "--csv")
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    assert [(row["sounds"], row["n"]) for row in rows] == [("S IY", "1"), ("", ""), ("S IH P", "3")]
    assert "BLICK" in done.stderr and "pld20" in rows[0]
    assert (
        "no sound 'Q' in these words, but '/Q IY/' has it" in run("stimuli", "/Q IY/", *OWN).stderr
    )
    Path("items.csv").write_text("item,set\n/S IH P/,1\nsea,1\n/D IY/,2\n")
    found = answered("stimuli", "--file", "items.csv::item", *OWN)["stimuli"]
    assert [row["n"] for row in found] == [3, 1, 3]


@pytest.mark.parametrize("allow", RULE_SETS)
def test_exports(allow):
    dictionary, said, peer = lexicon(1, allow)
    for name in ("out.graphml", "out.csv"):
        doublets.write_export(dictionary.graph(allow=allow), name)
    saved = nx.read_graphml("out.graphml")
    assert nx.utils.edges_equal(saved.edges, peer.edges)
    assert all(rule == rule_between(said[a], said[b]) for a, b, rule in saved.edges(data="rule"))
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    for row in csv.DictReader(io.StringIO(Path("out.csv").read_text("utf-8-sig"))):
        sounds = " ".join(SOUNDS[int(n)] for n in said[row["word"]])
        assert saved.nodes[row["word"]]["sounds"] == row["sounds"].lstrip("'") == sounds
        assert int(row["length"]) == len(said[row["word"]]) and not row["sounds"].startswith("@")


def test_labels_tiers_and_house_changes_go_by_spelling():
    ask = ("solve", "knight", "boat", "--by-sound")
    assert answered(*ask)["sounds"]["knight"] == ["N", "AY", "T"]
    Path("these.txt").write_text("bite\nnote\n")
    for option in (("--avoid", "bite", "--avoid", "note"), ("--remove", "these.txt")):
        assert answered(*ask, *option)["ladder"][1] == "byte"
    assert answered(*ask, "--sensitive", "these.txt")["ladder"][1] == "byte"
    assert answered(*ask, "--via", "bight")["ladder"][1] == "bight"
    assert answered(*ask, "--rung", "1=?ight")["ladder"][1] == "bight"
    assert "add --tier standard" in run("word", "bight", "--by-sound", "--tier", "common").stderr
    assert "zog" not in load(by_sound=True, add=["zog"]).words(3)
    assert "paris" in load(by_sound=True, add=["paris"]).words(5)
    english = load(by_sound=True)
    assert (
        english.definition("knight") == load().definition("knight") != english.definition("night")
    )


def test_a_veiled_word_is_neither_spelt_nor_transcribed():
    veiled = min(load().ratings.labels.veiled)
    Path("v.csv").write_text(f"word,phon\ncat,A B C\n{veiled},A B QQ\ndog,A D QQ\n")
    done = run("solve", "cat", "dog", "--words", "v.csv", "--by-sound", "--sounds", "phon")
    assert "•" in done.stdout and veiled.upper() not in done.stdout and "/A B [" not in done.stdout


def test_a_word_that_is_cut_may_still_start_a_ladder():
    Path("these.txt").write_text("ship")
    assert answered("solve", "ship", "seep", *OWN, "--remove", "these.txt")["moves"] == 3


@pytest.mark.parametrize(
    ("words", "codes"),
    [
        ("see sea", ["changes_no_sound"]),
        ("ship seep", ["changes_sounds"]),
        ("see seep", ["add_sound_not_allowed"]),
        ("seep see", ["remove_sound_not_allowed"]),
        ("see dip", ["changes_sound_count"]),
        ("dip zed", ["not_listed"]),
        ("zed dip", ["no_sounds"]),
    ],
)
def test_faults(words, codes):
    (fault,) = answered("check", *words.split(), *OWN)["faults"]
    assert fault["codes"] == codes and "letter" not in fault["message"]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (("solve", "zed", "dip", *OWN), 2, "The sounds of ZED are not known"),
        (("solve", "dip", "zed", *OWN), 1, "The sounds of ZED are not known"),
        (("word", "zed", *OWN), 1, "The sounds of ZED are not known"),
        (("word", "dip", *OWN), 0, "Found 6 sounds in 6 words: D IH IY P S SH\nZED has no sounds"),
        (("solve", "see", "dip", *OWN), 2, "SEE has 2 sounds and DIP has 3"),
        (("analyze", "--length", 4, *OWN), 2, "no words of 4 sounds"),
        (("analyze", "--length", 3, *OWN), 0, "Words of 3 sounds"),
        (("analyze", "--words", "few.csv", "--sounds", "phon"), 2, "--sounds needs --by-sound"),
        (("analyze", "--by-sound", "--sounds", "phon"), 2, "--sounds applies to your own list"),
        (("analyze", *OWN[:-1], "ipa"), 2, "ipa"),
        (("analyze", "--by-sound", "--language", "fr"), 2, "pronunciations are English"),
    ],
)
def test_messages(arguments, status, said):
    done = run(*arguments)
    assert done.exit_code == status and said in done.stdout + done.stderr


@pytest.mark.parametrize(
    "command",
    [
        "words", "puzzle", "play", "audit cat dog", "explain cat dog", "report -o r.html",
        "compare common large", "schedule s.json", "site public", "worksheet -o w.pdf",
    ],
)  # fmt: skip
def test_other_commands_refuse(command):
    done = run(*command.split(), "--by-sound")
    assert done.exit_code == 2 and "goes by letter" in done.stderr
    assert [path.name for path in Path().iterdir()] == ["few.csv"]


@pytest.mark.parametrize(
    "call",
    [
        doublets.generate,
        lambda words: doublets.audit("ship", "dip", words),
        lambda words: doublets.PuzzleWords(accept=words),
        lambda words: doublets.extend_schedule("s.json", words),
        lambda words: doublets.write_report(words, "r.html"),
        lambda words: doublets.write_site(words, "public"),
        lambda words: doublets.write_worksheet([("ship", "dip")], "w.pdf", words),
        lambda words: doublets.compare(words.graph(3), words.graph(3)),
        lambda words: doublets.explain(words.graph(3), "ship", "dip", "scan"),
    ],
)
def test_other_functions_refuse(call):
    with pytest.raises(InputError, match="go by letter"):
        call(load("few.csv", by_sound=True, sounds="phon"))


def test_a_record_goes_stale_when_a_sound_changes():
    made = run("analyze", *OWN, "--json").stdout
    Path("record.json").write_text(made)
    assert json.loads(made)["words_without_sounds"] == ["zed"]
    ask = ("analyze", "--check", "record.json", "--words", "few.csv")
    assert run(*ask).exit_code == 0
    Path("few.csv").write_text(FEW.replace("SH IH1", "CH IH1"))
    assert [change["figure"] for change in answered(*ask)["changes"]] == ["dictionary: sha256"]


def test_a_ladder_by_letter_loads_nothing_for_sounds():
    program = (
        "import sys; from doublets.cli import doublets\n"
        "doublets(['solve', 'cold', 'warm'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert "doublets.ladders.search" in loaded
    assert not any(name in loaded for name in (".sound", ".spoken", "pronunc", "transcri"))
