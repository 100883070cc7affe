import json
import os
import sys

import pytest
from puzzle_support import COMMAND
from support import run

from doublets.puzzles.related import bank_of
from doublets.puzzles.schedules.calendars import CALENDAR_BEGINS, built_in_calendar

needs_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def terminal(*arguments):
    import pexpect

    env = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    env |= {"TERM": "xterm", "PYTHONUTF8": "1"}
    game = pexpect.spawn(COMMAND[0], [*COMMAND[1:], "play", *arguments], env=env, encoding="utf-8")
    game.expect_exact("> ")
    return game


def result(*arguments, typed=""):
    return json.loads(run("play", *arguments, "--json", input=typed).stdout)


@needs_terminal
def test_a_whole_game_in_a_terminal():
    game = terminal("cold", "warm")
    assert "\x1b[" in game.before and "CORD" not in game.before
    for line, reply in [
        ("card", "changes 2 letters"),
        ("xold", "not a word"),
        ("BOLD", "1 move"),
        ("cold", "already used"),
        ("?", "Change letter 2"),
        ("hint", "Try BALD"),
        ("undo", "0 moves"),
        ("-", "nothing to undo"),
        ("/what", "/giveup"),
        ("bold", "1 move"),
        ("bald", "2 moves"),
        ("bard", "3 moves"),
        ("ward", "4 moves"),
    ]:
        game.sendline(line)
        game.expect_exact("> ")
        assert reply in game.before
    game.sendline("warm")
    ending = game.read()
    assert "1 over par" in ending and "lost 1 move" in ending and "COLD → CORD" in ending
    assert game.wait() == 0


@needs_terminal
@pytest.mark.parametrize(("key", "status"), [("c", 130), ("d", 0)])
def test_leaving_gives_nothing_away(key, status):
    import pexpect

    game = terminal("cold", "warm")
    game.sendcontrol(key)
    # Python's readline misses a Ctrl-C that comes just as it has shown the prompt.
    if game.expect([pexpect.EOF, pexpect.TIMEOUT], timeout=5):
        game.sendcontrol(key)
        game.expect(pexpect.EOF)
    rest = game.before
    assert "Traceback" not in rest and "CORD" not in rest
    assert game.wait() == status


def test_a_command_that_is_also_a_move_is_a_move():
    found = result("mint", "hunt", typed="hint\nhunt\n")
    assert (found["ladder"], found["hints"]) == (["mint", "hint", "hunt"], 0)


def test_a_date_and_giving_up():
    day = built_in_calendar().days[CALENDAR_BEGINS]
    left = result("--date", CALENDAR_BEGINS)
    assert (left["start"], left["outcome"], left["solution"]) == (day.start, "unfinished", None)
    ended = result("--date", CALENDAR_BEGINS, typed="give up\n")
    assert (ended["outcome"], len(ended["solution"])) == ("given_up", day.par + 1)


def test_a_day_is_verified_before_it_is_played(listed):
    _, removed = listed(built_in_calendar().days[CALENDAR_BEGINS].end)
    done = run("play", "--date", CALENDAR_BEGINS, "--remove", removed)
    assert (done.exit_code, done.stdout) == (1, "")
    assert "unsolvable" in done.stderr
    assert "--practice" in run("play", "--date", "1999-01-01").stderr


def test_a_list_with_no_schedule_gets_practice(listed):
    found = result(*listed("fête tête tâte"), typed="TÊTE\n")
    assert (found["par"], found["ladder"][1:]) == (2, ["tête"])


def test_a_caption_is_shown_for_a_day_and_for_related_practice():
    caption = "Can you FEEL the LOVE tonight?"
    assert caption in run("play", "--date", "2027-02-14", input="").stdout
    assert result("--date", "2027-02-14")["caption"] == caption
    drawn = result("--related", "--seed", 1)
    caption = bank_of("en")[drawn["start"], drawn["end"]].caption
    assert caption in run("play", "--related", "--seed", 1, input="").stdout


def test_no_hint_or_review_spells_a_veiled_word(listed):
    own = (*listed("moon coon corn cord"), "--accept", listed("moon", "more.txt")[1])
    ask = ("play", "moon", "cord", *own)
    typed = "?\n?\n/giveup\n"
    shown = run(*ask, input=typed).output
    assert "Try ••••" in shown and "coon" not in shown.lower()
    assert "COON" in run(*ask, "--unveil", input=typed).stdout


def test_the_review_names_an_everyday_best_and_defines_its_rare_words():
    printed = run("play", "head", "tail", input="hear\nheir\nhair\nhail\ntail\n").stdout
    review = printed.partition("Your moves:")[2].partition("A best ladder:")[0]
    assert "best in everyday words; a rare word was shorter: HEAD → HEAL → TEAL* → TAAL*" in review
    assert "\n    TAAL  language" in review


def test_the_review_says_which_move_left_the_everyday_route():
    printed = run("play", "lair", "bike", input="?\nlain\nlawn\n/giveup\n").stdout
    assert "the R. Ask again for the word." in printed
    (line,) = (line for line in printed.splitlines() if "1  LAIR → LAIN" in line)
    assert "on course, but only with a rare" in line and "route was LAIR → LAID" in line
