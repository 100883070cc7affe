"""Other puzzles that an editor might put on a date."""

import datetime
from collections.abc import Iterator
from dataclasses import replace

from doublets.arguments import checked_number, optional_number
from doublets.errors import InputError, UnsatisfiableError
from doublets.files import Target
from doublets.puzzles.board import AnyWords, puzzle_words
from doublets.puzzles.chance import seed_text
from doublets.puzzles.generator import PuzzleSet
from doublets.puzzles.related import related_pairs
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.calendars import chosen_schedule
from doublets.puzzles.schedules.day import checked_date
from doublets.puzzles.schedules.dealer import Dealer, Deck
from doublets.puzzles.schedules.document import opened_schedule
from doublets.puzzles.schedules.edits import refuse_unlikely_year
from doublets.puzzles.schedules.plan import day_wish, holiday_pairs
from doublets.puzzles.shortfall import shortcomings
from doublets.puzzles.supply import Puzzle, Supply

SUGGESTIONS = 5
MAX_SUGGESTIONS = 100


def suggest_puzzles(
    schedule: Schedule | Target | None,
    words: AnyWords,
    date: datetime.date,
    *,
    count: int = SUGGESTIONS,
    length: int | None = None,
    seed: str | int | None = None,
    new_words: bool = False,
) -> PuzzleSet:
    """Return up to `count` puzzles of the difficulty that a schedule's week asks for on a date.

    Related pairs come first. None is in the schedule, or has an end that is used within a month.
    A date has the same suggestions until the schedule, the words or the `seed` changes.
    """
    date = checked_date(date)
    refuse_unlikely_year(date)
    count = checked_number(count, "count")
    if count > MAX_SUGGESTIONS:
        raise InputError("too_many_suggestions", most=MAX_SUGGESTIONS)
    length = optional_number(length, "length")
    seed = seed_text(str(date) if seed is None else seed)
    if schedule is not None:
        schedule, words = opened_schedule(schedule, words, new_words=new_words)
    words = puzzle_words(words)
    schedule = chosen_schedule(words, schedule)

    supply = Supply(words, seed)
    difficulty = schedule.week.difficulty(date)
    dealer = Dealer(words, schedule, barred=holiday_pairs(words))
    is_free = dealer.free_on([date])
    near = dealer.near(date)
    scores = dealer.scores([date])[date]
    found: list[Puzzle] = []
    for deck in _decks(supply, difficulty, length, _length_near(schedule, date)):
        while len(found) < count:
            puzzle = deck.take(is_free, near, scores)
            if puzzle is None:
                break
            found.append(puzzle)
            near |= puzzle.pair
    if not found:
        raise UnsatisfiableError("nothing_to_suggest", difficulty=difficulty, date=date)
    unrelated = [puzzle for puzzle in found if puzzle.caption is None]
    notes = (*words.label_notes, *shortcomings(supply, day_wish(words, related=False), unrelated))
    return PuzzleSet(tuple(found), seed, {}, notes, words)


def _decks(
    supply: Supply, difficulty: str, length: int | None, usual_length: int | None
) -> Iterator[Deck]:
    """Yield the related pairs of a difficulty, if the words have any, and then the other pairs."""
    if related_pairs(supply.words):
        wish = replace(day_wish(supply.words, related=True), difficulty=difficulty)
        yield Deck(supply, supply.anchors(wish, length), wish)
    wish = replace(day_wish(supply.words, related=False), difficulty=difficulty)
    yield Deck(supply, supply.anchors(wish, length or usual_length), wish)


def _length_near(schedule: Schedule, date: datetime.date) -> int | None:
    """Return the length of the words on a date, or else on the nearest date that has a puzzle."""
    if not schedule.days:
        return None
    nearest = min(schedule.days, key=lambda other: abs(other - date))
    return len(schedule.days[nearest].start)
