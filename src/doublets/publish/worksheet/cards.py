"""What a sheet says, in its words' language: each ladder's rows, the heading and the key."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from doublets.errors import InputError
from doublets.ladders.shortest import count_ladders
from doublets.messages.catalogue import catalogue
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.clues import own_clues
from doublets.publish.worksheet.design import Design
from doublets.publish.worksheet.exercises import Exercise, Exercises
from doublets.publish.worksheet.fonts import drawable
from doublets.puzzles.clues import clue_for
from doublets.rules import ANY_MOVE, Move, rule_for

_MAX_CLUE = _MAX_CAPTION = 300  # characters
_ORDINALS = ("first", "second", "third", "fourth")


@dataclass(frozen=True)
class Row:
    """One word's boxes. `given` holds the positions of its printed letters."""

    word: str
    given: frozenset[int]
    shaded: int | None = None
    instruction: str | None = None
    clue: str | None = None
    is_this_weeks: bool = False

    @property
    def is_written(self) -> bool:
        """Whether the pupil has any of it to write."""
        return len(self.given) < len(self.word)

    @property
    def is_banked(self) -> bool:
        """Whether it goes in the word bank, as an instruction alone cannot settle a word."""
        return bool(self.instruction and not self.clue)


@dataclass(frozen=True)
class Card:
    """One ladder. `label` stands beside its number, and `remark` under its answer in the key."""

    number: int
    exercise: Exercise
    rows: Sequence[Row]
    label: str
    caption: str | None
    remark: str
    is_unique: bool

    @property
    def letters(self) -> int:
        """The boxes in its longest row."""
        return max(len(row.word) for row in self.rows)


class Sheet:
    """Every word that is printed, checked against the font. `notes` are for the teacher."""

    def __init__(self, exercises: Exercises, design: Design) -> None:
        self.design, self.words, self.week = design, exercises.words, exercises.week
        self.catalogue = catalogue(self.words.answers.language)
        self.say = self.catalogue.say
        is_guided = any(each.par is None for each in exercises)
        self.is_classroom = design.form == "classroom" or (is_guided and not design.form)
        if self.week and not self.is_classroom:
            raise InputError("week_needs_classroom")
        typed = design.clues if isinstance(design.clues, Mapping) else {}
        self._typed = own_clues(typed, self.words.letters)
        self._clues = own_clues(exercises.clues, self.words.letters) | self._typed
        self.has_clues = self.is_classroom if design.clues is None else design.clues is not False
        self.cards = [self._card(number, each) for number, each in enumerate(exercises, 1)]
        self._written = [row for card in self.cards for row in card.rows if row.is_written]
        is_clueless = self._written and not any(row.clue for row in self._written)
        if self.has_clues and is_clueless and not self.is_classroom:
            raise InputError("no_clues", name=self.words.answers.name)
        title = self.say("sheet.title") if design.title is None else design.title
        self.title = drawable(title, Reason("the_title"))
        told = " ".join(self._told()) if design.instructions is None else design.instructions
        self.instructions = [drawable(p, Reason("the_instructions")) for p in told.splitlines()]

    @property
    def advice(self) -> str:
        """What stands at the head of the key."""
        is_open = not self.is_classroom and not all(card.is_unique for card in self.cards)
        codes = ["sheet.key_advice"] * is_open + ["sheet.key_week"] * bool(self.week)
        return " ".join(map(self.say, codes))

    @property
    def notes(self) -> Iterator[Reason]:
        """What the teacher should know of the clues."""
        ladders = [card.exercise for card in self.cards if card.exercise.clues is not None]
        clues = {w: c for e in ladders for w, c in zip(e.solution[1:], e.clues or (), strict=False)}
        if self.is_classroom and (banked := sorted(word for word in clues if not clues[word])):
            yield Reason("in_the_bank" if any(clues.values()) else "all_in_the_bank", words=banked)
        if unused := sorted(self._typed.keys() - clues.keys()):
            yield Reason("clues_unused", count=len(unused), word=unused[0])

    def _card(self, number: int, exercise: Exercise) -> Card:
        ladder = exercise.solution
        written = ladder if self.is_classroom else ladder[:-1]
        rungs = [self._rung(step, *pair) for step, pair in enumerate(pairwise(written))]
        rows = [self._printed(ladder[0]), *rungs, *map(self._printed, ladder[len(written) :])]
        clues = tuple(rung.clue for rung in rungs) if self.has_clues else None
        labels = [self.say("moves", count=exercise.moves)] * (not self.is_classroom)
        if exercise.date:
            from babel.dates import format_date

            labels.insert(0, format_date(exercise.date, "long", self.catalogue.locale))
        caption = exercise.caption and _fitting(
            exercise.caption, Reason("the_caption", word=exercise.start), _MAX_CAPTION
        )
        remark, is_unique = self._remark(exercise)
        exercise = replace(exercise, clues=clues)
        return Card(number, exercise, rows, " · ".join(labels), caption, remark, is_unique)

    def _printed(self, word: str) -> Row:
        shown = word if self.design.lower_case else self.words.letters.capitals(word)
        shown = drawable(shown, Reason("the_word"), boxed=True)
        return Row(shown, frozenset(range(len(shown))), is_this_weeks=word in self.week)

    def _rung(self, step: int, before: str, word: str) -> Row:
        if (move := ANY_MOVE.move(before, word)) is None:
            raise InputError("sheet_not_a_move", before=before, after=word)
        new = move.new_position
        clue = (self._clues.get(word) or clue_for(self.words, word)) if self.has_clues else None
        return replace(
            self._printed(word),
            given=_given(len(word), new, step, self.design.reveal),
            shaded=new if self.design.mark_changes else None,
            instruction=self._instruction(move, len(word)) if self.is_classroom else None,
            clue=clue and _fitting(clue, Reason("the_clue", word=word), _MAX_CLUE),
        )

    def _instruction(self, move: Move, length: int) -> str:
        if move.kind != "change" or move.position is None:
            return self.say(f"sheet.{move.kind}")
        place = {**dict(enumerate(_ORDINALS)), length - 1: "last"}.get(move.position)
        code = f"sheet.change_{place}" if place else "sheet.change"
        return self.say(code, position=move.position + 1)

    def _remark(self, exercise: Exercise) -> tuple[str, bool]:
        """Return what the key can truly say of a ladder, and whether no other is as short."""
        if exercise.par is None:
            return "", False
        board = self.words.board(len(exercise.start), rule_for(exercise.allow))
        if board.par(exercise.start, exercise.end) != exercise.par:
            return "", False  # it was made from other words than these
        if exercise.par < exercise.moves:
            return self.say("sheet.shortcut", count=exercise.par), False
        count = count_ladders(board.accepted, exercise.start, exercise.end)
        said = self.say(
            "sheet.one_of_shortest" if count > 1 else "sheet.only_shortest", count=count
        )
        if exercise.difficulty and not self.is_classroom:  # the grade is of the bare puzzle
            said = f"{self.say(f'sheet.{exercise.difficulty}')} {said}"
        return said, count == 1

    def _told(self) -> Iterator[str]:
        if self.is_classroom:
            yield self.say("sheet.classroom")
            has_clue = any(row.clue for row in self._written)
            yield self.say("sheet.use_clues" if has_clue else "sheet.use_bank")
        else:
            yield self.say("sheet.instructions")
            rules = sorted({name for card in self.cards for name in card.exercise.allow})
            yield from (self.say(f"rule.{name}") for name in reversed(rules))
        if any(row.shaded is not None for row in self._written):
            yield self.say("sheet.shading")


def _fitting(text: str, what: Reason, most: int) -> str:
    if len(text) > most:
        raise InputError("too_long_to_print", what=what, count=len(text), most=most)
    return drawable(text, what)


def _given(length: int, changed: int | None, step: int, reveal: int) -> frozenset[int]:
    """Return positions to print. The new letter is never one, since it would settle the word."""
    others = [position for position in range(length) if position != changed]
    turn = step % (len(others) or 1)
    return frozenset((others[turn:] + others[:turn])[: min(reveal, length - 1)])
