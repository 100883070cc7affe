"""Ladders made from a week's words, and a teacher's own."""

import random
from dataclasses import replace
from itertools import pairwise

import networkx as nx
import pytest
from sheet_support import WEEK, boxed, printed, saved, sheet_of, texts
from support import RULE_SETS, peer_of, rule_between, run, strings

from doublets import InputError, PuzzleWords, UnsatisfiableError, WordGraph, load
from doublets.bundled.languages import word_set
from doublets.publish.worksheet import guided_ladders, own_ladders, worksheet
from doublets.publish.worksheet.chains import chains_through
from doublets.publish.worksheet.clues import childs_clue
from doublets.publish.worksheet.layout import pages_of

CHILD = load(tier="child")
COMMON = load(tier="common")
SPELLING_LISTS = [
    "light night bright sight might high fight right tight flight",
    "make cake lake name game gate late snake plane grape",
    "badge edge bridge dodge fudge age huge change charge village",
    "door floor poor find kind mind child wild climb most only both old cold gold hold told",
    "the said was were you they come some one once ask friend school put push pull full house",
    "hopping hoping running making sitting baking clapped smiled dropped liked",
    "accident actual address answer appear arrive believe bicycle breath breathe friends",
    "station nation motion fiction fraction section listen silent",
]


def written(ladders):
    return [word for ladder in ladders for word in ladder[1:]]


@pytest.mark.parametrize("week", [WEEK, *map(str.split, SPELLING_LISTS)])
def test_pupils_write_the_weeks_words_among_words_that_a_child_knows(week):
    made = guided_ladders(week)
    ladders = [each.solution for each in made]
    practised = [word for word in written(ladders) if word in week] + list(made.spellings)
    assert sorted(practised) == sorted(week) and not made.left_out
    for ladder in ladders:
        assert ladder[0] not in week and not any(word in ladder[0] for word in ladder[1:])
        assert ladder[0][-1] == ladder[1][-1] and len(ladder[0]) <= len(ladder[1])
        assert all(a in week or b in week for a, b in pairwise(ladder))
        assert all(rule_between(a, b) != "anagram" or len(a) <= 4 for a, b in pairwise(ladder))
    others = {word for ladder in ladders for word in ladder} - set(week)
    assert all(word in (CHILD if len(word) < 6 else COMMON) for word in others)
    assert not others & word_set("en", "grim")
    assert all(rule_between(*move) for ladder in ladders for move in pairwise(ladder))
    assert guided_ladders(week[::-1]) == made


@pytest.mark.parametrize("allow", RULE_SETS)
def test_chains_are_valid_and_leave_out_no_word_that_has_a_free_head(allow):
    chance = random.Random(1)
    for _ in range(40):
        words = chance.sample(strings("abc", *([3, 4] if "resize" in allow else [4])), 25)
        week, peer = words[:7], peer_of(words, allow)
        ladders = chains_through(week, WordGraph(words[7:], allow), len)
        assert all(nx.is_simple_path(peer, list(ladder)) for ladder in ladders)
        shown = [word for ladder in ladders for word in ladder]
        assert len(set(shown)) == len(shown)
        assert all(ladder[-1] in week and ladder[1] in week for ladder in ladders)
        for word in set(week) - set(shown):
            heads = [h for h in peer[word] if len(h) == len(word) and h[-1] == word[-1]]
            assert all(h in shown or h in week or rule_between(h, word) != "change" for h in heads)


def test_two_words_are_joined_by_the_fewest_others():
    chance, joined = random.Random(2), 0
    for _ in range(150):
        words = chance.sample(strings("abc", 4), 30)
        week, peer = words[:2], peer_of(words)
        ladders = chains_through(week, WordGraph(words[2:]), len)
        for ladder in (each for each in ladders if set(week) <= set(each[1:])):
            joined += 1
            shortest = list(nx.all_shortest_paths(peer, *week))
            ways = [way for path in shortest for way in (path, path[::-1])]
            has_head = any(h not in w and h[-1] == w[0][-1] for w in ways for h in peer[w[0]])
            assert len(ladder) <= 4 and (len(ladder) - 1 == len(shortest[0]) or not has_head)
    assert joined > 30


def test_one_word_is_borrowed_to_join_two_long_ones():
    made = guided_ladders(["nation", "fiction", "fraction", "accident"])
    assert [each.solution[1:] for each in made] == [("fiction", "friction", "fraction")]
    assert made.spellings == ("nation", "accident")


@pytest.mark.parametrize("spelling", ["us", "uk"])
def test_no_word_is_reached_from_its_other_spelling(spelling):
    pairs = "colour color centre center grey gray tyre tire metre meter mum mom cosy cozy axe ax"
    pairs = pairs.split()
    words = load(tier="child", spelling=spelling)
    for week, theirs in ((pairs[::2], pairs[1::2]), (pairs[1::2], pairs[::2])):
        made = guided_ladders([*week, "tray", "time", "mop", "later"], words)
        assert not {word for each in made for word in each.solution} & set(theirs)


def test_the_nearest_bridge_gives_way_to_a_better_plan():
    # Taking BAT's first two links would strand BIT, which links to nothing else.
    ladders = chains_through(["bad", "bag", "bat", "bit"], WordGraph(["lad"]), len)
    assert ladders == [("lad", "bad", "bag", "bat", "bit")]


def test_the_command_prints_only_first_words_and_tells_each_move(tmp_path):
    week = saved(tmp_path, "week.txt", "\n".join([*WEEK, "because", "can't"]))
    made, notes, (sheet, key) = printed(tmp_path, "--blanks", week)
    practised = written(each["solution"] for each in made["puzzles"]) + made["spellings"]
    assert set(WEEK) <= set(practised)
    assert made["spellings"][-1] == "because" and not made["left_out"]
    assert "BECAUSE" in notes and "CAN'T ·" in key and "for the reason that" in sheet
    for each in made["puzzles"]:
        assert each["par"] is None and len(each["clues"]) == len(each["solution"]) - 1
        assert all(clue in sheet for clue in each["clues"])
        assert " → ".join(each["solution"]).upper() in key
    assert "shortest" not in key and "moves" not in sheet


def test_each_row_has_its_own_boxes_and_instruction():
    ladder = "planet plant plane plate slate stale tale tile time dime dome dose"
    sheet = sheet_of(own_ladders([ladder]), lower_case=True)
    assert [row.instruction for row in sheet.cards[0].rows[1:]] == [
        "Remove a letter.",
        "Change the last letter.",
        "Change the fourth letter.",
        "Change the first letter.",
        "Rearrange the letters.",
        "Remove a letter.",
        "Change the second letter.",
        "Change the third letter.",
        "Change the first letter.",
        "Change the second letter.",
        "Change the third letter.",
    ]
    page = pages_of(sheet)[0]
    squares = [m for m in page.marks if getattr(m, "height", 0)]
    assert len(squares) == len(ladder.replace(" ", "")) and boxed(page) == ["planet"]
    rows = sheet_of(own_ladders(["chance change changed"])).cards[0].rows
    assert [row.instruction for row in rows] == [None, "Change the fifth letter.", "Add a letter."]


@pytest.mark.parametrize(
    ("options", "rules"),
    [(["--changes-only"], {"change"}), (["--allow", "resize"], {"change", "resize"})],
)
def test_moves_may_be_limited(tmp_path, options, rules):
    week = saved(tmp_path, "week.txt", "\n".join([*WEEK, "wrong", "grown"]))
    made, _, _ = printed(tmp_path, "--blanks", week, *options)
    assert {rule_between(*m) for p in made["puzzles"] for m in pairwise(p["solution"])} == rules


def test_a_week_may_be_a_column_with_the_teachers_clues(tmp_path):
    rows = "word,definition\nrain,The rain fell all day\ntrain,It stops at our station\n"
    _, _, (sheet, _) = printed(tmp_path, "--blanks", saved(tmp_path, "a.csv", rows))
    assert "The ____ fell all day" in sheet and "It stops at our station" in sheet
    weeks = saved(tmp_path, "b.csv", "Week 1,Week 2\ncat,ship\nhat,shop\nbat,chip\n")
    made, _, _ = printed(tmp_path, "--blanks", weeks, "--column", "Week 2")
    assert {"ship", "shop", "chip"} <= set(made["puzzles"][0]["solution"])


def test_a_column_that_is_not_taken_for_the_clues_is_named(tmp_path):
    rows = "Word,Sentence\nrain,It fell all day\ntrain,It stops at our station\n"
    _, notes, (sheet, _) = printed(tmp_path, "--blanks", saved(tmp_path, "a.csv", rows))
    assert 'The column "Sentence" is not used' in notes and "fell all day" not in sheet


def test_a_note_of_one_word_is_no_clue(tmp_path):
    rows = "bank (n)\ntank /tæŋk/\nrank (a place in order)\nsank (2)\n"
    assert guided_ladders(saved(tmp_path, "a.txt", rows)).clues == {
        "bank": "",
        "tank": "",
        "rank": "a place in order",
        "sank": "",
    }
    graded = saved(tmp_path, "b.txt", "bank n. A1\nrank n., v. B2\ntank n. B1, v. C1\n")
    bracketed = saved(tmp_path, "c.txt", "bank (n) A1\nrank (n., v.)\n")
    for week in (graded, bracketed):
        assert not any(guided_ladders(week).clues.values())
    assert "word" in guided_ladders(saved(tmp_path, "e.txt", "word (n)\ncord (n)\n")).week
    headed = saved(tmp_path, "d.csv", "word,clue\ncat,(miaow!)\ncot,/bed/crib/\n")
    assert guided_ladders(headed).clues == {"cat": "(miaow!)", "cot": "/bed/crib/"}


def test_a_teachers_ladders_keep_their_order_and_take_their_clues(tmp_path):
    clues = saved(tmp_path, "clues.txt", "cot: A baby’s bed, or crib\nemu: a bird\n", "cp1252")
    ladders = ["--ladder", "Cold -> cord -> card", "--ladder", "cat cot dot dog"]
    made, notes, (sheet, _) = printed(tmp_path, *ladders, "--clue-file", clues)
    assert [each["start"] for each in made["puzzles"]] == ["cold", "cat"]
    assert made["puzzles"][1]["clues"][0] == "A baby’s bed, or crib"
    assert "A baby’s bed, or crib" in sheet and "EMU" in notes


@pytest.mark.parametrize(
    ("ladder", "fault"),
    [("cat dog", "changes 3 letters"), ("cat czt", "CZT is not"), ("cat cot cat", "CAT twice")],
)
def test_an_invalid_ladder_is_named_and_nothing_is_written(tmp_path, ladder, fault):
    done = run("worksheet", "-o", tmp_path / "a.pdf", "--ladder", "hot hat", "--ladder", ladder)
    assert done.exit_code == 1 and fault in done.stderr and not list(tmp_path.iterdir())


def test_a_ladder_in_the_puzzle_form_claims_no_par():
    ladders = own_ladders(["cat bat bag bog dog"])
    assert boxed(pages_of(sheet_of(ladders, form="puzzle"))[0]) == ["CAT", "DOG"]
    assert "shortest" not in texts(worksheet(ladders, form="puzzle"))[-1]


def test_a_rung_with_no_clue_goes_in_a_word_bank():
    made = guided_ladders(["wrap", "wrapp"])
    assert "WRAPP is not in the dictionary" in made.notes[0]
    assert "Word bank WRAPP" in texts(worksheet(made))[0]
    sheet = texts(worksheet(own_ladders(["cat cot dot dog"]), clues=False))[0]
    assert "COT, DOG, DOT" in sheet


def test_no_labelled_word_joins_a_week_unless_the_teacher_typed_it():
    words = load(["cat", "cot", "cut", "hut", "bat"], sensitive=["cut"])
    assert "cut" not in {w for e in guided_ladders(["cot", "hut"], words) for w in e.solution}
    assert "cut" in written(e.solution for e in guided_ladders(["cut", "hut"], words))


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: guided_ladders([]), InputError),
        (lambda: guided_ladders(["cat", float("nan")]), InputError),
        (lambda: guided_ladders(strings("abcde", 3)), InputError),
        (lambda: guided_ladders(["3rd"]), UnsatisfiableError),
        (lambda: worksheet(guided_ladders(WEEK), form="puzzle"), InputError),
        (lambda: guided_ladders({"cat": 4}), InputError),
        (lambda: worksheet(own_ladders(["cat cot"]), clues={"cot": 4}), InputError),
        (lambda: own_ladders("cat cot"), InputError),
        (lambda: own_ladders(["cat"]), InputError),
        (lambda: worksheet(own_ladders(["cat cot"]), lowercase=True), InputError),
        (lambda: worksheet(own_ladders(["cat cot"]), clues={"cot": "zz " * 200}), InputError),
    ],
)
def test_wrong_arguments_are_refused(call, error):
    with pytest.raises(error):
        call()


def test_no_adult_definition_is_printed(tmp_path):
    assert load().definition("catalyst") and not load().grammar.written_clue("catalyst")
    week = saved(tmp_path, "week.txt", "catalyst\nbecause")
    made, notes, (sheet, _) = printed(tmp_path, "--blanks", week)
    assert not made["puzzles"] and "CATALYST has no clue" in notes
    assert "Word bank CATALYST" in sheet and load().definition("catalyst")[:15] not in sheet


def test_a_word_with_no_ladder_shows_some_of_its_letters():
    made = guided_ladders({"because": "", "can't": "I can’t swim.", "3rd": "", "a" * 25: ""})
    assert set(made.left_out) == {"3rd", "a" * 25}
    assert boxed(pages_of(sheet_of(made))[0]) == ["CN", "BCU"]
    assert "I ____ swim." in texts(worksheet(made))[0]
    assert b">BECAUSE<" in worksheet(made, format="svg", key=True)


def test_a_pupil_is_told_that_an_apostrophe_has_a_box():
    made = guided_ladders(["can't", "tree's", "trea's", "because"])
    rows = {row.word: row for row in sheet_of(made).all_cards[0].rows}
    told = {word for word, row in rows.items() if "apostrophe" in (row.instruction or "")}
    assert told == {"CAN'T", "TREE'S", "TREA'S"}
    assert {word for word, row in rows.items() if row.is_banked} == {"TREE'S", "TREA'S"}
    assert [note.fields["words"] for note in made.notes] == [["trea's"]]


def test_first_words_have_gap_sentences_and_months_are_months():
    sheet = sheet_of(guided_ladders(["I", "a", "the", "do", "May", "March"]))
    clues = {row.word: row.clue for card in sheet.all_cards for row in card.rows}
    assert all("____" in clues[word] for word in ("I", "A", "THE", "DO"))
    assert "month" in clues["MAY"] and "month" in clues["MARCH"]


def test_a_gap_sentence_with_a_sensitive_word_is_left_out():
    assert "knife" in childs_clue(PuzzleWords(CHILD), "and")
    assert childs_clue(PuzzleWords(load(tier="child", sensitive=["knife"])), "and") is None


def test_a_name_keeps_its_capital_among_small_letters():
    made = guided_ladders(["february", "I'm", "christmas", "because"])
    assert "I'm · because · February · Christmas" in texts(worksheet(made, lower_case=True))[1]
    assert not made.notes


def follows(instruction, before, word):
    """Say whether a pupil could reach a word by an instruction, judging by its wording alone."""
    if instruction.startswith(("Add", "Remove")):
        is_longer = len(word) > len(before)
        return rule_between(before, word) == "resize" and is_longer == instruction.startswith("Add")
    if instruction.startswith("Rearrange"):
        return word != before and sorted(word) == sorted(before)
    places = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": len(before) - 1}
    place = places[instruction.split()[2]]
    return rule_between(before, word) == "change" and before[place] != word[place]


def fillings(rows, bank, above, *, is_ladder):
    """Yield every way to fill some rows from a word bank."""
    if not rows:
        yield above
        return
    row = rows[0]
    for word in bank - set(above):
        has_letters = len(word) == len(row.word) and all(word[i] == row.word[i] for i in row.given)
        if has_letters and (not is_ladder or follows(row.instruction, above[-1], word)):
            yield from fillings(rows[1:], bank, [*above, word], is_ladder=is_ladder)


def test_a_sheet_with_a_word_bank_has_one_right_answer():
    chance = random.Random(3)
    spellings = strings("abc", 2, 3, 4)
    sheets = [own_ladders(["map mad man mat"]), guided_ladders(["map", "mad", "man", "mat"])]
    for _ in range(60):
        others = load(chance.sample(spellings, 20))
        sheets.append(guided_ladders(chance.sample(spellings, 14), others))
    needed_letters = 0
    for made in sheets:
        sheet = sheet_of(made, clues=False, lower_case=True)
        bank = {row.word for card in sheet.all_cards for row in card.rows if row.is_banked}
        for card in sheet.all_cards:
            answer = [row.word for row in card.rows]
            if card in sheet.cards:
                assert list(fillings(card.rows[1:], bank, answer[:1], is_ladder=True)) == [answer]
                bare = [replace(row, given=frozenset()) for row in card.rows[1:]]
                needed_letters += len(list(fillings(bare, bank, answer[:1], is_ladder=True))) > 1
            else:
                assert list(fillings(card.rows, bank, [], is_ladder=False)) == [answer]
    assert needed_letters > 20


def test_letters_are_printed_only_where_a_row_has_a_rival():
    ladders = own_ladders(["map mad man mat"])
    assert boxed(pages_of(sheet_of(ladders, clues=False))[0]) == ["MAP", "D", "N"]
    assert boxed(pages_of(sheet_of(ladders))[0]) == ["MAP"]
    same_clue = dict.fromkeys(["mad", "man"], "It begins with M.")
    assert boxed(pages_of(sheet_of(ladders, clues=same_clue))[0]) == ["MAP", "D"]
