"""Every dictionary option survives a command line, a house file, a record and a schedule."""

import inspect
import json
import shlex
from pathlib import Path

import pytest
from support import run

from doublets import InputError, WordChoice, load, read_house_file, read_schedule
from doublets.cli.choices import DICTIONARY_OPTIONS
from doublets.dictionary.choice import OPTIONS

LIST = {"path": "list.csv"}
TABLE = "word,other,count,rank\ncat,cat,9,1\ncot,cot,8,2\ndot,dot,7,3\ndog,dog,6,4\nDon,Don,1,5\n"
CHOICES = [
    *({"tier": tier} for tier in ("child", "common", "standard", "large")),
    {"spelling": "uk"},
    {"language": "fr"},
    {"language": "es", "ignore_accents": True},
    {"add": ["a.txt", "b.txt"]},
    {"remove": ["a.txt", "lists/a.txt"]},
    {"sensitive": ["a.txt"], "encoding": "cp1250"},
    {"accept": "b.txt"},
    LIST,
    LIST | {"language": "en", "encoding": "cp1252"},
    LIST | {"column": "other", "score": "rank"},
    LIST | {"column": "2", "capitalized": False},
    LIST | {"top": 4},
    LIST | {"min_score": 5.5},
]
BY_SOUND = [{"by_sound": True}, {"path": "said.csv", "by_sound": True, "sounds": "ipa"}]
each_choice = pytest.mark.parametrize("options", CHOICES, ids=" ".join)


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("lists").mkdir()
    files = {"a.txt": "zog", "lists/a.txt": "zug", "b.txt": "zig", "list.csv": TABLE}
    files["said.csv"] = "word,ipa\ncat,kat\ncot,kQt\nknot,nQt\n"
    for name, text in files.items():
        Path(name).write_text(text)


def flags(options):
    """The command line for some options, written without the code under test."""
    found = []
    for name, value in options.items():
        flag = "--" + {"path": "words"}.get(name, name).replace("_", "-")
        if isinstance(value, bool):
            found.append(flag if value else "--no-capitalized")
        else:
            for each in value if isinstance(value, list) else [value]:
                found += [flag, str(each)]
    return found


def test_load_and_the_command_have_just_the_options_of_a_choice():
    assert {name for options in CHOICES + BY_SOUND for name in options} == set(OPTIONS)
    assert set(inspect.signature(load).parameters) | {"accept"} == set(OPTIONS)
    named = {option.name for option in DICTIONARY_OPTIONS}
    assert named - {"by_letter", "config", "no_config"} | {"accept"} == set(OPTIONS)


@pytest.mark.parametrize("options", CHOICES + BY_SOUND, ids=" ".join)
def test_a_choice_saves_compares_and_prints_itself(options):
    choice = WordChoice(**options)
    restored = WordChoice.from_dict(json.loads(json.dumps(choice.to_dict())))
    assert not restored.left_out_of(choice) and not choice.left_out_of(restored)
    assert choice.left_out_of(WordChoice()) == choice
    assert hash(choice) == hash(WordChoice(**options))
    expected = [Path(part).name for part in flags(options)]
    assert sorted(shlex.split(str(choice))) == sorted(expected)


@each_choice
def test_a_house_file_says_what_the_command_line_does(options):
    keys = {"path": "words", "capitalized": "no_capitalized"}
    lines = [
        f"{keys.get(name, name)} = {json.dumps(True if name == 'capitalized' else value)}"
        for name, value in options.items()
    ]
    Path("doublets.toml").write_text("\n".join(["[dictionary]", *lines]))
    assert read_house_file().words == WordChoice(**options)
    ask = ("puzzle", "--length", 3, "--seed", 1, "--json")
    housed, typed = run(*ask), run(*ask, "--no-config", *flags(options))
    assert housed.exit_code == 0 and housed.stdout == typed.stdout
    assert "Using doublets.toml" in housed.stderr and "doublets.toml" not in typed.stderr


@pytest.mark.parametrize(
    "options", [each for each in CHOICES + BY_SOUND if "accept" not in each], ids=str
)
def test_a_record_remembers_every_option(options):
    made = run("analyze", "--length", 3, "--json", *flags(options))
    Path("record.json").write_text(made.stdout)
    settings = json.loads(made.stdout)["settings"]
    assert settings.items() >= WordChoice(**options).without("path").to_dict().items()
    files = {name: options[name] for name in ("path", "add", "remove") if name in options}
    assert run("analyze", "--check", "record.json", *flags(files)).exit_code == 0


@each_choice
def test_a_schedule_remembers_every_option(options):
    made = run("schedule", "daily.json", "--days", 1, "--length", 3, *flags(options))
    assert made.exit_code == 0
    assert not WordChoice(**options).left_out_of(read_schedule("daily.json").citation.choice)
    assert run("schedule", "daily.json", "--check", *flags(options)).exit_code == 0
    for name in options.keys() - {"language", "ignore_accents"}:  # which the schedule supplies
        rest = {key: value for key, value in options.items() if key != name}
        is_default = options[name] == "common"
        status = run("schedule", "daily.json", "--check", *flags(rest)).exit_code
        assert status == (0 if is_default else 2)


@pytest.mark.parametrize("options", BY_SOUND, ids=" ".join)
def test_a_house_file_may_go_by_sound(options):
    lines = [f"{key.replace('path', 'words')} = {json.dumps(options[key])}" for key in options]
    Path("doublets.toml").write_text("\n".join(["[dictionary]", *lines]))
    assert read_house_file().words == WordChoice(**options)
    ask = ("solve", "cat", "knot", "--json")
    housed, typed = run(*ask), run(*ask, "--no-config", *flags(options))
    assert housed.exit_code == 0 and housed.stdout == typed.stdout
    assert "CAT has 3 letters" in run(*ask, "--by-letter").stderr
    refused = run("words")
    assert refused.exit_code == 2 and "doublets.toml: add --by-letter" in refused.stderr
    assert "knot" in run("words", "--by-letter", "--length", 4).stdout


def test_a_house_files_column_of_sounds_waits_to_be_asked_for():
    Path("doublets.toml").write_text('[dictionary]\nwords = "said.csv"\nsounds = "ipa"')
    assert run("words").stdout.split() == ["cat", "cot", "knot"]
    assert "/k Q t/" in run("word", "cot", "--by-sound").stdout


def test_a_check_names_the_house_files_that_a_record_had():
    Path("record.json").write_text(run("analyze", "--length", 3, "--json", "--add", "a.txt").stdout)
    done = run("analyze", "--check", "record.json")
    assert done.exit_code == 2 and '--add "a.txt"' in done.stderr
    Path("other.txt").write_text("qqq\n")
    done = run("analyze", "--check", "record.json", "--add", "other.txt")
    assert done.exit_code == 1 and '--add "a.txt"' in done.stderr


def test_the_command_line_wins_but_adds_to_the_house_changes():
    house = '[dictionary]\nwords = "../list.csv"\nmin_score = 7\nadd = "a.txt"\n'
    Path("lists/house.toml").write_text(house, encoding="utf-8-sig", newline="\r\n")
    ask = ("words", "--config", "lists/house.toml", "--length", 3)
    assert run(*ask).stdout.split() == ["cat", "cot", "dot", "zug"]
    assert run(*ask, "--min-score", 9, "--add", "b.txt").stdout.split() == ["cat", "zig", "zug"]
    assert {"ant", "zug"} < set(run(*ask, "--tier", "child").stdout.split())
    assert run(*ask, "--no-config").exit_code == 2


def test_the_library_reads_no_house_file_unasked():
    Path("doublets.toml").write_text('[dictionary]\nadd = ["a.txt"]\n')
    assert "zog" not in load() and "zog" in read_house_file().words.load()


def test_each_command_takes_its_schedule_and_settings_from_the_house_file():
    Path("list.csv").write_text("cat\ncot\ndot\ndog\n")
    house = 'schedule = "daily.json"\n[dictionary]\nwords = "list.csv"\n[site]\ntitle = "Rungs"\n'
    house += "length = 3\n"
    Path("doublets.toml").write_text(house)
    assert run("schedule", "--put", "today", "cat", "dog").exit_code == 0
    assert json.loads(run("play", "--json", input="").stdout)["end"] == "dog"
    printed = run("worksheet", "--from", "today", "-o", "day.svg", "--json")
    assert json.loads(printed.stdout)["puzzles"][0]["date"]
    assert json.loads(run("site", "public", "--json").stdout)["daily"]["days"] == 1
    assert "Rungs</title>" in Path("public/index.html").read_text("utf-8")
    assert json.loads(run("site", "other", "--no-daily", "--json").stdout)["daily"] is None
    assert run("compare", "child", "common", "--length", 2).exit_code == 0
    assert run("export", "-o", "list.csv").exit_code == 2


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[dictionary]\nspeling = "uk"', "dictionary.speling. Did you mean spelling"),
        ("[dictionary]\nmin-score = 5", "Did you mean min_score"),
        ('spelling = "uk"', "It belongs under [dictionary]"),
        ('[site]\nschedule = "a.json"', "It belongs at the top"),
        ("[dictonary]", "Did you mean dictionary"),
        ("[site]\nzzz = 1", "The keys under [site] are title"),
        ('[dictionary]\ntier = "comon"', 'Did you mean "common"?'),
        ('[dictionary]\nspelling = "british"', "dictionary.spelling. There is no spelling"),
        ('[dictionary]\nignore_accents = "yes"', "true or false"),
        ("[dictionary]\nremove = [1]", "dictionary.remove. Give the path"),
        ('[dictionary]\nremove = ["moist"]', "dictionary.remove. It must name a file"),
        ("[dictionary]\ntop = 0", "dictionary.top"),
        ("[dictionary]\nmin_score = nan", "dictionary.min_score"),
        ('[dictionary]\nwords = "a.txt"\ntier = "large"', "but not both"),
        ('dictionary = "a.txt"', "[dictionary] on a line of its own"),
        ("[site]\nlength = [4, 0]", "site.length"),
        ("schedule = daily.json", "line 1"),
    ],
)
def test_a_slip_in_a_house_file_is_refused_by_name(text, said):
    Path("doublets.toml").write_text(text)
    done = run("solve", "cat", "dog")
    assert done.exit_code == 2 and "doublets.toml" in done.stderr and said in done.stderr
    with pytest.raises(InputError):
        read_house_file()
