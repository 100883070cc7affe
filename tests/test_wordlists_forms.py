"""Lists as people keep them give the clean list's words, or a refusal that offers each reading."""

import json
import re

import pytest

from doublets.errors import InputError
from doublets.wordlists import read_word_list

WORDS = "bold card cold cord null true ward warm wold worm"
PETS = "cat dog hamster horse mouse parrot"


@pytest.fixture
def read(tmp_path):
    def read(text, name="list.txt", **options):
        path = tmp_path / name
        path.write_bytes(text.encode())
        return read_word_list(path, **options)

    return read


def lines(pattern, words=WORDS, end="\n"):
    """Write each word by a pattern: w, W and T are its cases, n counts up and s is a score."""
    return "".join(
        pattern.format(w=w, W=w.upper(), T=w.title(), n=n, s=900 - 7 * n) + end
        for n, w in enumerate(words.split(), 1)
    )


GRID = "bold card cold cord null\ntrue ward warm wold worm\n"
BODIES = [
    lines("{w}"),
    lines("{W}", end="\r"),
    lines("{T}", end="\r\n\r\n"),
    lines("\t{w}\xa0\u200b "),
    lines("{w}  # note"),
    lines("{w},"),
    lines('"{w}",'),
    lines("'{w}'"),
    lines("“{w}”"),
    *(lines(marker + "{w}") for marker in ("{n}. ", "{n})", "({n}) ", "{n} ", "{n}\t", "{n}: ")),
    *(lines(marker + "{w}") for marker in ("- ", "* ", "•\t", "-", "  - [ ] ", "a) ", "{n} - ")),
    *(lines(pattern) for pattern in ("{n}- {w}", "#{n} {w}", "{n}. {T}.", "{w} ({s})")),
    lines("{n}. {w}", end="  "),
    lines("{w}", end=", "),
    lines("{w}", end=";"),
    lines("{w}", end="\t"),
    lines("{w}", end=" "),
    WORDS.replace(" ", ", ") + ".",
    WORDS.replace(" ", " - "),
    WORDS.replace(" ", " / "),
    "bold, card, cold, cord, null, true, ward, warm, wold and worm",
    GRID,
    GRID.replace(" ", " / "),
    GRID.upper(),
    GRID.replace(" ", ","),
    GRID.replace(" ", "\t"),
    "bold card cold\ncord\nnull true\nward warm wold worm\n",
    "worm, bold, card,\ncold, cord, null,\ntrue, ward, warm,\nwold\n",
    "bold\ncard cold cord null\ntrue\nward warm wold worm\n",
    "1 bold 2 card 3 cold 4 cord 5 null\n6 true 7 ward 8 warm 9 wold 10 worm\n",
    GRID + "End of list\n",
    "bold, card, cold, cord, null, true, ward, warm, wold, and worm.",
    lines("**{w}** - brave"),
    lines("{w} adj"),
    "bold card\ncold cord\nnull true\nward warm\nwold worm\n",
    lines("{W} some plain sense, with more [n -S]"),
    lines("{W} brave"),
    lines("{w} a plain sense of the word"),
    lines("{w} some plain sense, daring"),
    lines("{w} (adj.) brave"),
    lines("{w} (adj.) - brave"),
    lines("{w} - brave, daring"),
    lines("{w}—very brave"),
    lines("{T}: a plain sense; or another"),
    lines("{w} = sense {n}"),
    lines('{w}\t"a stray quote'),
    lines("{n}. {w} - a sense, or two"),
    lines("{n}. {W} a sense, or two"),
    lines("{n} {W} a sense, or two"),
    lines("{n}\t{w}\ta sense, or two"),
    lines("a sense of {n} kinds\t{w}"),
    lines('{w},"a sense,\nwith ""more""\nlines"'),
    lines("{w},a sense, unquoted, too"),
    lines("{W};{s}"),
    lines("{W};{s};a clue, of sorts"),
    lines("{w} {s}"),
    lines("{s:7} {w}"),
    lines("{n} {w} {s}"),
    lines("{w} noun {s}"),
    lines("{w}: {s}"),
    lines("{w} {s} a sense of the word"),
    lines("{w},noun,{s}"),
    lines("Week 1,{w},{s}"),
    lines("| {w} | {s} |"),
    lines("{w} {s},000"),
    lines("{w} 0,{s}"),
]
TITLES = [
    "",
    "Club List (2024). 10 words. Words only.\n\n",
    "Spelling list\n",
    "Week 3\n\n",
    "My favourite things\n\n",
    "Club list, second edition, 2024\nCompiled by A. Smith\n\n",
    "Animals\n=======\n",
    "Things to learn:\n",
    "Name: ________\n\n",
    "# a comment, with; marks\n\n",
]


@pytest.mark.parametrize("body", BODIES)
def test_each_form_gives_the_words_under_any_title(read, body):
    for title in TITLES:
        assert read(title + body).words == WORDS.split(), title


@pytest.mark.parametrize(
    "text",
    [
        "word\n" + lines("{w}"),
        "Words\n\n" + lines("{w}"),
        "Week 3 words\n\nWORD\n" + lines("{W}"),
        "Animals\n\n" + lines("{w}"),
        "Animals\n\nWord\n" + lines("{w}"),
        "10\n" + lines("{w}"),
        "[Week 3]\n" + lines("{w}"),
        "```\n" + lines("{w}") + "```\n",
        "words:\n" + lines("  - {w}"),
        "Words: " + WORDS.replace(" ", ", "),
        "Week 1: bold, card, cold, cord, null\nWeek 2: true, ward, warm, wold, worm\n",
        "Week 1\nbold card cold cord null\n\nWeek 2\ntrue ward warm wold worm\n\n10 words\n",
        "ice cream\n" + lines("{w}") + "hot dog\nout of date\ncatch 22\nhello, world\n3rd\n",
        lines("{w}\nice cream{n}"),
        lines("{w} {s}") + "ice cream 50\n",
        lines("{W};{s}") + "ICE CREAM;50\nR2D2;25\n",
        "word count\n" + lines("{w} {s}"),
        "word definition\n" + lines("{w} a sense of it"),
        "Rank  Word  Frequency\n----  ----  ---------\n" + lines("{n}  {w}  {s}"),
        "sep=;\nMot;Fréquence\n" + lines("{w};{s}"),
        "Sana;Määrä\n" + lines("{w};{s}"),
        "Animals,\n,\nWord,Count\n" + lines("{w},{s}"),
        "Animals\n" + lines("{w},{s}"),
        "Author,Smith\nDate,2024-01-01\n\nword,count\n" + lines("{w},{s}"),
        "word,count\n,(times)\n" + lines("{w},{s}"),
        "word,count\n" + lines("{w},10") + "total,100\n",
        "word,count\n" + lines("{w},{s}") + "word,count\n" + lines("{w},{s}"),
        "#,word\n" + lines("{n},{w}"),
        ",word\n" + lines("{n},{w}"),
        "pos,word,lemma\n" + lines("noun,{w},x{w}"),
        "Meaning,Word\n" + lines("x{w},{w}"),
        "Word,What it means\n" + lines("{w},a sense"),
        "word,french\n" + lines("{w},x{w}"),
        "| Word | Score |\n|---|---|\n" + lines("| {w} | {s} |"),
        f"const words = {json.dumps(WORDS.split())};",
        f"// mine\n{json.dumps(dict.fromkeys(WORDS.split(), 1))}",
        f"```json\n{json.dumps(WORDS.split())}\n```\n",
        str(WORDS.split()),
        lines("{w}") * 3 + "\x1a",
        "; a comment\n" + lines("{w}"),
        "Animals:\n" + lines("{w}").replace("null", "\nOthers:\nnull"),
        "ortho\tfreqfilms2\n" + lines("{w}\t{s}"),
        "Front,Back\n" + lines("{T},a plain sense"),
        "Week 4\n" + lines("{T} a plain sense"),
        "Monday 5 May\n\n" + lines("{T} (noun)"),
    ],
)
@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_headers_headings_and_phrases_are_not_words(read, text, name):
    assert read(text, name).words == WORDS.split()


@pytest.mark.parametrize(
    "text",
    [
        "horse cat mouse\nparrot dog hamster\n",
        "horse cat mouse parrot\ndog hamster\n",
        "horse, cat, mouse\nparrot\ndog, hamster\n",
        "Horse cat mouse\nparrot dog hamster\n",
        "Small animals\nhorse cat mouse\nparrot dog hamster\n",
        "Week 1\nhorse 50\ncat 7\nmouse 9\nWeek 2\nparrot 4\ndog 70\nhamster 3\n",
        "word,count\nhorse,5 or so\ncat,7\nmouse,9\nparrot,4\ndog,70\nhamster,3\n",
        "horse;about 5\ncat;7\nmouse;9\nparrot;4\ndog;70\nhamster;3\n",
        "rank,word\n#DIV/0!,horse\n7,cat\n9,mouse\n4,parrot\n70,dog\n3,hamster\n",
        "horse,a nag, big\ncat,a pet\nmouse,a pest, small\nparrot,a bird\ndog,a pet\nhamster,cute",
        "Word list\nHorse a nag\nCat a pet\nMouse a pest\nParrot a bird\nDog a pet\nHamster a pet",
        "Pets we like\n\nhorse cat mouse\nparrot dog hamster\n",
        "horse\nguinea pig\ncat\nmouse\nstick insect\nparrot\ndog\nhamster\n",
        "horse, guinea pig, cat, mouse, parrot, dog, hamster",
        "Spellings\n\nhorse\ncat\nmouse\nparrot\ndog\nhamster\n",
        "Horse\n\ncat\nmouse\nparrot\ndog\nhamster\n",
        "horse\ncat;50\nmouse\nparrot\ndog\nhamster\n",
        "horse\ncat\ta small pet\nmouse\nparrot\ndog\nhamster\n",
        "horse,\ncat,5\nmouse,n/a\nparrot,7\ndog,1\nhamster,3\n",
        "horse a big animal\ncat a small pet\nmouse\nparrot a bird\ndog a pet\nhamster a rodent\n",
        "horse,steed\ncat,a small pet\nmouse,a pest\nparrot,a bird\ndog,a pet\nhamster,a rodent\n",
    ],
)
def test_unsorted_words_of_many_lengths(read, text):
    assert read(text).words == PETS.split()


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        ("word\nwork\nworm\n", "a.txt", "word work worm"),
        ("word\nwork\nworm\n", "a.csv", "work worm"),
        ("word\nward\ncard\ncold\n", "a.txt", "card cold ward word"),
        ("cold\nword\nwarm\n", "a.csv", "cold warm word"),
        ("Cold\nword\nwarm\n", "a.csv", "cold warm word"),
        ("word\n", "a.txt", "word"),
        ('"","x"\n"1","cat"\n"2","dog"\n', "a.csv", "cat dog"),
        ("x\na\ncat\n", "a.csv", "a cat x"),
        ("cat, dog and hen", "a.txt", "cat dog hen"),
        (
            "DERANGES an old coin (rare)\nASBESTOS to move\nBUS not warm",
            "a.txt",
            "asbestos bus deranges",
        ),
        ("name\nrank\nterm\n", "a.csv", "name rank term"),
        ("word,50\ncold,40\n", "a.csv", "cold word"),
        ("words 500\nthe 400\nof 300\n", "a.txt", "of the words"),
        ("word rank list\ncold warm card\n", "a.txt", "card cold list rank warm word"),
        ("word name term\ncold warm card\n", "a.txt", "card cold name term warm word"),
        ("the of and a\nto in is you\n", "a.txt", "a and in is of the to you"),
        ("WORD a unit of speech\nCOLD not warm\n", "a.txt", "cold word"),
        ("cold,5\nwarm,7\ntotal,3\n", "a.csv", "cold total warm"),
        ("null,5\nnan,7\nnone,3\nna,1\n", "a.csv", "na nan none null"),
        ("cold\nwarm\n", "custom.dic", "cold warm"),
        ("cold\nand/or\nwarm\nworm\n", "a.txt", "cold warm worm"),
        ("Fuß\nİZ\nกิน\nकाम\n中文\nΟΔΟΣ\n", "a.txt", "fuß iz οδος काम กิน 中文"),
    ],
)
def test_words_that_look_like_something_else(read, text, name, words):
    assert read(text, name).words == words.split()


@pytest.mark.parametrize(
    "value",
    [
        WORDS.split(),
        [*WORDS.split(), None, 3, False, "ice cream"],
        dict.fromkeys(WORDS.split(), True),
        dict.fromkeys(WORDS.split(), "brave"),
        {w: ["a sense", "another"] for w in WORDS.split()},
        {w: [] for w in WORDS.split()},
        {w: {"count": 3, "pos": "noun"} for w in WORDS.split()},
        dict(enumerate(WORDS.split())),
        [{"id": 1, "pos": "noun", "Word": w} for w in WORDS.split()],
        [{"w": w, "f": 2} for w in WORDS.split()],
        [{w: 2} for w in WORDS.split()],
        [[w, 2] for w in WORDS.split()],
        [["word", "count"], *([w, 2] for w in WORDS.split())],
        [line.split() for line in GRID.splitlines()],
        [{"week": "first", "words": line.split()} for line in GRID.splitlines()],
        {"title": "Animals", "tags": ["easy", "short"], "words": WORDS.split()},
        {"meta": {"author": "smith"}, "data": {"items": WORDS.split()}},
        {"version": 1, "words": dict.fromkeys(WORDS.split(), 1)},
        {"name": "pets", "words": WORDS.replace(" ", ", ")},
        {"words": WORDS.split()},
        {"word": WORDS.split(), "count": list(range(10))},
        {"word": dict(enumerate(WORDS.split())), "count": dict(enumerate(range(10)))},
        {c: [w for w in WORDS.split() if w[0] == c] for c in "bcntw"},
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_json(read, value, indent):
    assert read(json.dumps(value, indent=indent)).words == WORDS.split()


@pytest.mark.parametrize("pattern", ['{{"word": "{w}", "count": {s}}}', '["{w}", {s}]'])
def test_json_lines(read, pattern):
    found = read(lines(pattern))
    assert (found.words, found.scores["bold"]) == (WORDS.split(), 893)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("cold,froid\nwarm,chaud\n", ["cold warm", "chaud froid", "chaud cold froid warm"]),
        ("Mon,Tue,Wed\ncat,dog,hen\npig,cow,rat", ["cat pig", "cow dog", "hen rat", None]),
        ("english,french\ncold,froid\n", ["cold", "froid", "cold froid"]),
        ("Week 1,Week 2\ncold,card\nwarm,ward", ["cold warm", "card ward", "card cold ward warm"]),
        ("ice cream\nhot dog\nnew moon\nbus stop\ncat", ["bus cat hot ice new", None, "cat"]),
        (
            "pets: cat, dog, rat\nfish: cod, eel, ray",
            ["fish pets", "cat cod dog eel rat ray", None],
        ),
        ('{"easy": ["cat"], "hard": ["gnu"]}', ["easy hard", "cat", "gnu", "cat gnu"]),
    ],
)
def test_a_refusal_names_the_option_for_each_reading(read, text, readings):
    with pytest.raises(InputError, match=r"list\.txt") as refusal:
        read(text)
    choices = re.findall(r'--column "?(\w+)', str(refusal.value))
    for choice, words in zip(choices, readings, strict=True):
        found = read(text, column=choice).words
        assert words is None or found == words.split()


@pytest.mark.parametrize(
    "text",
    [
        "cold having low temperature\ncord a thin rope\ncard stiff paper",
        "warm not very cool\nbridge a way over\nelm tall tree",
        "COLD  K OW1 L D\nWARM  W AO1 R M\nCAT  K AE1 T",
        "cow calf\nduck duckling\nant army",
    ],
)
def test_bare_glosses_are_not_taken_for_a_grid(read, text):
    with pytest.raises(InputError, match="--column 1 takes the first word"):
        read(text)


def test_running_text_is_not_read_as_definitions(read):
    text = (
        "We walked to the river in the morning, and the\nwater was colder than any of us had\n"
        "thought. The dog went in first, as he does, and\nthe rest of us stood on the bank.\n"
    )
    with pytest.raises(InputError, match="--column"):
        read(text)


def test_a_column_is_chosen_by_name_or_number(read):
    text = "Title of it\nfoo,Bar Baz,count\ncold,froid,5\nwarm,chaud,7\n"
    assert read(text, column="bar baz").scores == {"froid": 5, "chaud": 7}
    assert read(text, column="1").words == ["cold", "warm"]
    assert read("pets\ncat\ndog\n", column="Pets").words == ["cat", "dog"]
    for column in ("nope", "0", "4", "-1", "9" * 5000):
        with pytest.raises(InputError, match="names no column"):
            read(text, column=column)


@pytest.mark.parametrize(
    ("text", "cold", "warm"),
    [
        ("cold 1,234,567\nwarm 89", 1234567, 89),
        ("cold 1 234 567\nwarm 89", 1234567, 89),
        ("cold 1\u202f234\nwarm 89", 1234, 89),
        ("cold,1,234\nwarm,890", 1234, 890),
        ('cold,"1,234"\nwarm,89', 1234, 89),
        ("cold;1.234\nwarm;890", 1234, 890),
        ("cold;1.234,5\nwarm;0,5", 1234.5, 0.5),
        ("cold;1,234\nwarm;0,5", 1.234, 0.5),
        ("cold\t4.123\nwarm\t3.500", 4.123, 3.5),
        ("cold\t1'234\nwarm\t12", 1234, 12),
        ("cold 1e-05\nwarm −2.5", 1e-05, -2.5),
        ("cold 12%\nwarm 7.5%", 12, 7.5),
        ("0.5 cold\n-1.25 warm", 0.5, -1.25),
        ("1 cold 50\n2 warm 70", 50, 70),
        ("cold (1,234)\nwarm (89)", 1234, 89),
        ("Word,Phonemes,FREQcount\ncold,4,50\nwarm,3,70", 50, 70),
        ("cold;41\nwarm;42", 41, 42),
        ("word,score\ncold,1\nwarm,2", 1, 2),
        ("word,length,year,freq\ncold,4,1990,5\nwarm,4,1991,9", 5, 9),
        ("cold 5\nwarm 7\nCOLD 9\ncold 2", 9, 7),
        ('{"cold": 1.234, "warm": 500, "cold": 1}', 1.234, 500),
        ('{"cold": {"count": 5}, "warm": {"count": 7}}', 5, 7),
        ("* File\n* (Checksum)\ncolds*1,2\nwarms\n* End", None, None),
    ],
)
def test_scores(read, text, cold, warm):
    found = read(text)
    expected = {"cold": cold, "warm": warm} if cold else {"colds": 3, "warms": 1}
    assert repr(found.scores) == repr(expected)
    assert not found.ranked


@pytest.mark.parametrize("header", ["rank,word", "# rank,word", "Frequency Rank,Word"])
def test_a_rank_runs_the_other_way(read, header):
    found = read(f"{header}\n1,cold\n2,warm\n3,cold\n")
    assert (found.scores, found.ranked) == ({"cold": 1, "warm": 2}, True)


@pytest.mark.parametrize(
    "text",
    [
        lines("{n} {w}"),
        lines("{n}. {w}"),
        lines("{w},{n}"),
        lines("{w};50"),
        "id,word\n" + lines("{s},{w}"),
        "word,AoA,RT\ncat,3.1,500\ndog,2.8,520\n",
        "101\tcold\n102\twarm\n103\tworm\n",
        "1 cat\n2 dog\n3 rat\n1 cod\n2 eel\n3 ray\n",
        "cat 3\nhorse 5\nhamster 7\n",
        "cold;5\nwarm;1.234\nworm;7\n",
    ],
)
def test_numbers_that_are_no_score(read, text):
    assert read(text).scores == {}


def test_a_score_column_of_no_usual_name_is_named(read):
    assert 'scores from "Lg10WF"' in read("Word,Lg10WF\ncold,3.5\nwarm,2.5").notes[0]


def test_definitions_are_kept_whatever_their_order(read):
    rows = ["COLD not warm, icy", "COLD an illness", "WARM not cold\x1b[2J"]
    expected = {"cold": "an illness; not warm, icy", "warm": "not cold\\x1b[2J"}
    for order in (rows, rows[::-1]):
        assert read("\n".join(order), encoding="utf-8").definitions == expected


def test_capitalised_entries(read):
    text = "Aachen\nNASA\nPolish\ncold\npolish\nwarm\ncan't\n"
    assert "--no-capitalized" in read(text).notes[0]
    assert read(text, capitalized=False).words == ["cold", "polish", "warm"]
    assert read("COLD\nWARM\nParis\n", capitalized=False).words == ["cold", "warm"]
    assert read("Bill 90\nbill 5\ncat 7\n", capitalized=False).scores == {"bill": 5, "cat": 7}
    assert "--no-capitalized" not in read("COLD\nWARM\n").notes[0]


def test_the_summary_says_what_was_read_and_skipped(read):
    assert read("Club list\n\ncold\ncan't\nwarm\n3rd\ncold\n").notes == (
        'Read 2 words from list.txt; skipped the title "Club list", '
        '2 entries that are not plain words ("can\'t", "3rd") and 1 duplicate.',
    )


def test_numbered_headings_name_their_columns(read):
    text = "Week 1,Week 2\nbecause,friend\npeople,school\nwater,again\n"
    assert read(text, column="Week 2").words == ["again", "friend", "school"]
    assert len(read(text, column="all").words) == 6
