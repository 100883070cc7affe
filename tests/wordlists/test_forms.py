"""Each form gives its words in any order and at any length, or a refusal whose options work."""

import json
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doublets.errors import InputError
from doublets.wordlists.forms import FORMS, own_form

WORDS = ["cat", "horse", "mouse"]


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
def test_each_example_has_its_own_form_and_is_in_the_docs(form):
    assert own_form(form.example) is form
    docs = (Path(__file__).parents[2] / "docs/word-lists.md").read_text(encoding="utf-8")
    assert f"`{form.example}`".replace("|", r"\|").replace("\t", "⇥") in docs


@pytest.mark.parametrize(
    "text",
    [
        "  Cat \r\n\r\nHORSE\t\rmouse\xa0\u200b\ncat\x1a",
        "# pets\ncat  # small\n// more\nhorse\n;;; yet more\n```\nmouse",
        '"cat",\n“horse”\n**mouse**;',
        "1. Cat.\n2) horse\n(3) mouse",
        "1. cat  2. horse  3. mouse",
        "- cat\n•\thorse\n  - [x] mouse",
        "-cat\n-horse\n-mouse",
        "cat\nhorse\nmouse\nguinea pig\ncan't\ncat\ntit for tat\nvitamin B",
        "a. cat\nb)\thorse\niii. mouse",
        "Year 3 spellings\ncat\nhorse\nYear 4\nmouse\nPage 1 of 2",
        "Monday 5 May\n\nCat (noun)\nHorse (noun)\nMouse (noun)",
        "cat /kæt/\nhorse [hɔːs]\nmouse",
        "word\tfreq\n1\tcat\t5\n2\thorse\t7\n3\tmouse\t2",
        "module Pets\n  ALL = %w[cat horse\n    mouse].freeze\nend",
        "my @pets = qw(cat horse mouse);",
        "qw(cat horse mouse)",
        'PETS = """\ncat\nhorse\nmouse\n"""',
        "const pets = `cat\nhorse\nmouse`;",
        "cat%\nhorse#\nmouse (rodent)",
        "cat\n    horse -> [pony, nag], mouse",
        "cat, horse and mouse.",
        "cat, guinea pig, horse,\nmouse, cat",
        "cat;horse;mouse",
        "Week 1: cat, horse\nWeek 2: mouse",
        "Club list, second edition (2024)\nName: ______\n\ncat\nhorse\nmouse",
        "Pets\n====\ncat\nhorse\nmouse",
        "Source: the club\n\ncat: a pet\nhorse: a steed\nmouse: a pest",
        "Week 1\ncat 50\nhorse 7\nguinea pig 8\nWeek 2\nmouse 9",
        "CAT;50\nHORSE;45;steed\nMOUSE",
        "CAT\nHORSE a steed, or nag [n -S]\nMOUSE <mice=n>",
        ";;; sounds\nCAT  K AE1 T\nHORSE  HH AO1 R S\nHORSE(1)  HH AO1 S\nMOUSE  M AW1 S",
        "cat n. A1\nhorse n., v. A2\nmouse noun",
        "#separator:tab\n#deck column:1\nPets\tcat\tchat\nPets\thorse\tcheval\nPets\tmouse\tsouris",
        "cat,a pet;horse,a steed;mouse,a pest",
        'cat,"a pet,\nwith ""fur"""\nhorse,"a stray quote\nmouse,a pest',
        '11111\tcat\n11112\thorse\n11113\tmouse\n66666\t"',
        "Clue\tWord\na pet, with fur\tcat\na steed, or nag\thorse\na pest, in short\tmouse",
        "cat 50\n&amp;x 7\nhorse 9\na|b 2\nmouse 3",
        "-cat - a pet\n-horse - a steed\n-mouse - a pest",
        "cat,noun,5\nhorse,noun,70\nmouse,verb,9",
        "word count\ncat 5\nhorse 70\nmouse 9",
        "Author,Smith\n\nMeaning,Word\npet,cat\nsteed,horse\nMeaning,Word\npest,mouse",
        "sep=;\nSana;Määrä\ncat;5\nhorse;70\nmouse;9\nTotal;84",
        "Animal,What it does\ncat,purrs a lot\nhorse,runs fast\nmouse,hides away",
        '"","x"\n"1","cat"\n"2","horse"\n"3","mouse"',
        (
            "| Word | Kind |\n|---|---|\n| cat | pet |\n\n| Kind | Term |\n|-|-|\n| big | horse |\n"
            "| pest | mouse |"
        ),
        '"""Pets."""\n\nPETS = ["cat", "horse", "mouse"]',
        "export const pets: string[] = [\n  'cat', // it's small\n  'horse',\n  'mouse',\n];",
        'class A { String[] PETS = new String[] {"cat", "horse", "mouse"}; }',
        'data = open("file")\npets = "cat horse mouse".split()',
        'module.exports = {11111: "cat", "11112": "horse", 11113: "mouse"}',
        'pets: ["cat", "horse", "mouse"]',
        "[cat, horse, mouse]",
        'cat\ta pet, as in x = ["tom", "tib"]\nhorse\ta steed\nmouse\ta pest',
        '```json\n["cat", "horse", "mouse",]\n```',
        '// pets\n{"word": "cat"}\n{"word": "horse"}\n{"word": "mouse"}',
    ],
)
def test_texts(read, text):
    assert read(text).words == WORDS


@pytest.mark.parametrize(
    "value",
    [
        [*WORDS, None, 3, False, "ice cream"],
        dict.fromkeys(WORDS, "pet"),
        {word: {"count": 3, "pos": "noun"} for word in WORDS},
        dict(enumerate(WORDS)),
        [{"id": 1, "pos": "noun", "Word": word} for word in WORDS],
        [{word: 2} for word in WORDS],
        [["word", "count"], *([word, 2] for word in WORDS)],
        [{"week": "first", "words": WORDS[:2]}, {"week": "last", "words": WORDS[2:]}],
        {"title": "Animals", "tags": ["easy", "short"], "words": WORDS},
        {"meta": {"author": "smith"}, "data": {"items": WORDS}},
        {"word": WORDS, "count": [1, 2, 3]},
        {word[0]: [word] for word in WORDS},
    ],
)
def test_json(read, value):
    assert read(json.dumps(value, indent=2)).words == WORDS


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        ("word\nwork\nworm", "a.txt", "word work worm"),
        ("word\nwork\nworm", "a.csv", "work worm"),
        ("word\ncard\ncold", "a.txt", "card cold"),
        ("word\nward\ncard", "a.txt", "card ward word"),
        ("Pets\n\nWord\ndog\ncat", "a.csv", "cat dog"),
        ("Word\ncat\nWord\ndog", "a.csv", "cat dog"),
        ("Bold Card Cold\nWarm", "a.txt", "bold card cold warm"),
        ("ox\n\n| Word |\n|---|\n| cat |\n| dog |\n|---|", "a.md", "cat dog ox"),
        ("name\nrank\nterm", "a.csv", "name rank term"),
        ("word,50\ncold,40", "a.csv", "cold word"),
        ("word\ta unit of speech\ncold\tnot warm", "a.tsv", "cold word"),
        ("word name term\ncold warm card", "a.txt", "card cold name term warm word"),
        ("cold,5\nwarm,7\ntotal,3", "a.csv", "cold total warm"),
        ("null,5\nnan,7\nnone,3", "a.csv", "nan none null"),
        ("Paris: a city\n\ncold: icy\n\nwarm: hot", "a.txt", "cold paris warm"),
        ("Cold\tNot warm\nWord\tA promise\nOx\tA beast", "a.tsv", "cold ox word"),
        ("cold\nTV set\nwarm", "a.txt", "cold warm"),
        ("Fuß\nİZ\nกิน\nकाम\n中文", "a.txt", "fuß iz काम กิน 中文"),
    ],
)
def test_words_that_look_like_something_else(read, text, name, words):
    assert read(text, name).words == words.split()


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("cat,chat\ndog,chien", {"1": "cat dog", "2": "chat chien", "all": "cat chat chien dog"}),
        (
            "ox, os, bue\ncat, chat, gato",
            {"1": "cat ox", "2": "chat os", "3": "bue gato", "all": "bue cat chat gato os ox"},
        ),
        (
            "Week 1,Week 2\ncold,card",
            {"Week 1": "cold", "Week 2": "card", "all": "card cold"},
        ),
        ("UK | US\ngaol jail", {"UK": "gaol", "US": "jail", "all": "gaol jail"}),
        (
            "cold not hot\nox a beast\ncat",
            {
                "1": "cat cold ox",
                "2": "a not",
                "all": "a beast cat cold hot not ox",
                "lines": "cat",
            },
        ),
        ("pet: cat, dog", {"1": "pet", "2": "cat", "all": "cat dog pet"}),
        ("cat horse mouse", {"1": "cat", "2": "horse", "all": "cat horse mouse"}),
        ("cat\n-ing\ndog", {"lines": "cat dog", "1": "cat dog ing", "all": "cat dog ing"}),
        (
            "cat\ndog\nNote: revise",
            {"lines": "cat dog", "1": "cat dog note", "all": "cat dog note revise"},
        ),
        ("cat,5,dog\nox,7,ass", {"1": "cat ox", "3": "ass dog", "all": "ass cat dog ox"}),
        (
            "1.\tcat\t3.\tdog\n2.\tox\t4.\tass",
            {"1": "cat ox", "2": "ass dog", "all": "ass cat dog ox"},
        ),
        ("cold;50\nwarm;40\nox,7", {"1": "cold ox warm", "all": "cold ox warm"}),
        (
            "cat\ncatch 22\ndog",
            {"1": "cat catch dog", "all": "cat catch dog", "lines": "cat dog"},
        ),
        (
            '{"easy": ["cat"], "hard": ["gnu"]}',
            {"keys": "easy hard", "easy": "cat", "hard": "gnu", "all": "cat gnu"},
        ),
        (
            'const easy = ["cat"];\nconst hard = ["gnu"];',
            {"keys": "easy hard", "easy": "cat", "hard": "gnu", "all": "cat gnu"},
        ),
    ],
)
def test_every_option_that_a_refusal_names_works(read, text, readings):
    with pytest.raises(InputError) as refusal:
        read(text)
    columns = [
        choice.fields["column"] for choice in refusal.value.fields["cause"].fields["choices"]
    ]
    assert {column: " ".join(read(text, column=column).words) for column in columns} == readings


def test_a_refusal_names_the_first_line_that_does_not_fit(read):
    with pytest.raises(InputError, match=r'semicolons, but line 4 \("ox,7"\) looks like .* commas'):
        read("cold;50\n\nwarm;40\nox,7\nax;9")


def test_a_row_that_may_be_a_header_is_pointed_out(read):
    text = "banned,kept\ngaol,jail\n"
    assert 'first row ("banned, kept") was read as words' in read(text, column=1).notes[1]
    for found in (read(text, column="banned"), read(f"#{text}", column=1)):
        assert found.words == ["gaol"]


def test_two_words_a_line_are_refused_in_every_order(read):
    for rows in permutations(["ant bee", "cat dog", "eel fox", "gnu horse"]):
        with pytest.raises(InputError, match='column="all"'):
            read("\n".join(rows))


def test_a_column_is_chosen_by_name_or_number(read):
    text = "Title of it\nfoo,Bar Baz,count\ncold,froid,5\nwarm,chaud,7\n"
    assert read(text, column="bar baz").scores == {"froid": 5, "chaud": 7}
    assert read(text, column=1).words == ["cold", "warm"]
    assert read("pets\ncat\ndog\n", column="Pets").words == ["cat", "dog"]
    for column in ("nope", "0", "4", "-1", "9" * 5000):
        with pytest.raises(InputError, match="names no column"):
            read(text, column=column)


# In a row, w is its word, x and y are other words, and n is a number.
ROWS = [
    ["{w}", "{w}%", "{x} {y}", "{W}"],
    ["{w} {n}", "{w} ({n})", "{x} {y} {n}"],
    ["{n} {w}"],
    ["{n}\t{w}"],
    ["{W};{n}", "{W};{n};{x}", "{W};{n};{x} {y}", "{W}"],
    ["{w},{n}", "{w},", '"{w}","{n},000"'],
    ["{w}\t{x} {y}, {x}", "{w}"],
    ["{w},{x} {y}"],
    ["{w} - {x}", "{w}: {x} {y}", "{w} (adj.) {x}", "{w}"],
    ["{W} {x} {y}", "{W} {x}", "{W}"],
    ["{W}  K OW1 L D", "{W}(1)  W AO1 R M"],
    ["{n}. {w}", "- {w}"],
    ["{w}", "    {w}, {x}", "    {w}, {x}, {y}"],
    ["{w} {x}", "{w}\t{x}"],
    ["-{w}", "{w}"],
    ["{w} not very {x}", "{w} {x}"],
    ["{w},{x} {y},{y} {x}", "{w},{x} {y}"],
]
WORD = st.text("abekoré", min_size=2, max_size=5) | st.sampled_from(["true", "null", "the", "list"])


@st.composite
def lists(draw):
    """Draw rows of one form, each with the words that it must give if the list is read."""
    rows = []
    for row in draw(st.lists(st.sampled_from(draw(st.sampled_from(ROWS))), min_size=1, max_size=8)):
        w, x, y = draw(st.tuples(WORD, WORD, WORD))
        words = {w, x, y} if "{y}" in row else {w, x}
        words = words if row[0] == " " else {w} if "{w}" in row.lower() else set()
        rows.append((row.format(w=w, W=w.upper(), x=x, y=y, n=draw(st.integers(1, 999))), words))
    return rows


@settings(max_examples=300, derandomize=True, deadline=None)
@given(lists(), st.randoms(use_true_random=False))
def test_no_order_or_length_makes_a_row_give_other_words(read, rows, rng):
    def outcome(rows):
        try:
            found = set(read("\n".join(text for text, _ in rows)).words)
        except InputError:
            return "refused"
        assert found == set().union(*(words for _, words in rows))
        return "read"

    assert outcome(rows) == outcome(rng.sample(rows, len(rows)))
    for length in range(1, len(rows)):
        outcome(rows[:length])
        outcome([rows[length]])
