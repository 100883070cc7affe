"""In French, Œ is read as OE, unless a user's own list writes it."""

import datetime
import json

from support import run

from doublets import load, put_day, read_schedule

DATE = datetime.date(2127, 1, 1)


def test_the_bundled_words_may_be_typed_either_way():
    french = load(language="fr", add=["œnone"], remove=["BŒUF"])
    assert "CŒUR" in french and "oenone" in french.words(6) and "boeuf" not in french
    assert french.matching("?œur") == ["coeur", "soeur"]
    done = run("solve", "cœur", "SŒUR", "--language", "fr", "--json")
    assert done.exit_code == 0 and '"coeur"' in done.stdout and "œ" not in done.stdout


def test_a_hand_written_schedule_may_have_it(tmp_path):
    path = tmp_path / "daily.json"
    days = {str(DATE): {"start": "cœur", "end": "soeur"}}
    path.write_text(json.dumps({"format": 1, "days": days}))
    assert read_schedule(path, load(language="fr")).days[DATE].ends == ("coeur", "soeur")


def test_an_own_list_that_writes_oe_takes_the_ligature_for_it():
    assert "cœur" in load(["coeur", "soeur", "cæcum"], language="fr")


def test_an_own_list_that_writes_the_ligature_keeps_it_as_a_letter(tmp_path):
    words = load(["CŒUR", "cour", "pour"], language="fr")
    assert words.words() == ["cour", "cœur", "pour"]
    path = tmp_path / "daily.json"
    put_day(path, words, DATE, "pour", "cour")
    stored = json.loads(path.read_text("utf-8"))
    stored["days"][str(DATE)] = {"start": "cœur", "end": "pour"}
    path.write_text(json.dumps(stored))
    assert read_schedule(path).days[DATE].ends == ("cœur", "pour")


def test_other_languages_keep_it():
    assert load(["cœur"], language="da").words() == load(["cœur"]).words() == ["cœur"]
