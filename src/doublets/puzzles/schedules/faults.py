"""What is wrong with a day in the words that are now in use, and whether it can still be played."""

import datetime
from dataclasses import dataclass

from doublets.bundled.words import SUPPLEMENT_SIZE
from doublets.dictionary.tiers import Sizes
from doublets.ladders.shortest import fewest_moves
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.schedules.citation import Citation
from doublets.puzzles.schedules.day import Day
from doublets.results import Result


@dataclass(frozen=True)
class DayFault(Result):
    """What is wrong with a day. `code` is "unsolvable", "unfair", "wrong_par" or "caption".

    A `playable` day is published all the same: with the figures that it has gained, or without its
    caption.
    """

    date: datetime.date
    start: str
    end: str
    code: str
    message: Reason
    playable: bool = False

    @property
    def reason(self) -> Reason:
        """The message, after the date and the pair."""
        return Reason(
            "day_fault", date=self.date, start=self.start, end=self.end, message=self.message
        )

    def __str__(self) -> str:
        return self.reason


def pair_fault(
    words: PuzzleWords, date: datetime.date, day: Day, citation: Citation
) -> DayFault | None:
    """Return what is wrong with a day's pair or its figures. Both ends must be answer words."""

    def fault(code: str, message: Reason, *, playable: bool = False) -> DayFault:
        return DayFault(date, day.start, day.end, code, message, playable)

    board = words.board(len(day.start))
    par = board.par(day.start, day.end)
    if not par:  # It is 0 if the two ends have become one word.
        why = "day_has_no_ladder" if day.end in board.accepted else "day_ends_on_no_word"
        return fault("unsolvable", Reason("day_has_one_word" if par == 0 else why, word=day.end))
    for word in day.ends:
        if word not in board.answers:
            what = board.label(word) or "not an answer word"
            return fault("unfair", Reason("day_has_unfit_end", word=word, what=what))
    moves = board.everyday(day.start, day.end)
    if moves is None:
        return fault("unfair", Reason("day_is_rare", par=par))
    if moves > par and not day.everyday:
        code, message = "unfair", Reason("day_has_shortcut", par=par, moves=moves)
    elif day.par not in (None, par):
        code, message = "wrong_par", Reason("day_has_wrong_par", given=day.par, par=par)
    elif day.everyday not in (None, moves):
        message = Reason("day_has_wrong_everyday", given=day.everyday, moves=moves)
        code = "wrong_par"
    else:
        return None
    if _has_gained_a_shortcut(words, day, par, moves, citation):
        gain = "day_gained_shortcut" if moves > par else "day_gained_shorter_ladder"
        return fault(code, Reason(gain, par=par, moves=moves), playable=True)
    return fault(code, message)


def caption_fault(words: PuzzleWords, date: datetime.date, day: Day) -> DayFault | None:
    """Return the fault of a caption that holds a word which the house has removed or marked."""
    barred = words.barred_words_in(day.caption or "")
    if not barred:
        return None
    message = Reason("caption_has_barred_word", words=barred)
    return DayFault(date, day.start, day.end, "caption", message, playable=True)


def _has_gained_a_shortcut(
    words: PuzzleWords, day: Day, par: int, moves: int, citation: Citation
) -> bool:
    """Say whether a day was right when it was scheduled, and is shorter only by newer words."""
    scheduled_moves = day.everyday or day.par
    if day.par is not None and par >= day.par:
        return False
    if scheduled_moves is not None and moves > scheduled_moves:
        return False
    # If answer words still take the day's own figure, that shows it. Otherwise the figure may be a
    # slip of the hand, and only a change of the accepted words since then excuses it.
    if moves == scheduled_moves or citation.has_changed(words, "accepted"):
        return True
    # A hand-written schedule has no digest to show a change, but the supplement is a known one.
    return _par_without_supplement(words, day) == (day.par or moves)


def _par_without_supplement(words: PuzzleWords, day: Day) -> int | None:
    """Return a day's par as it was before the bundled words had their supplement."""
    length = len(day.start)
    language = words.answers.likely_language or "en"
    sizes = Sizes(language, "us", words.letters, words.answers.house)[length]
    newer = {word for word, size in sizes.items() if size == SUPPLEMENT_SIZE}
    return fewest_moves(words.board(length).accepted, *day.ends, avoid=newer - day.pair)
