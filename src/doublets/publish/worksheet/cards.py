"""What a sheet says, in its words' language: each ladder's rows, the heading and the key."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from doublets.errors import InputError
from doublets.ladders.shortest import count_ladders
from doublets.messages.catalogue import catalogue
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.clues import childs_clue, own_clues, with_capitals
from doublets.publish.worksheet.design import Design
from doublets.publish.worksheet.exercises import Exercise, Exercises
from doublets.publish.worksheet.fonts import drawable
from doublets.publish.worksheet.hints import (
    needs_sparse_letters,
    settling_letters,
    spelling_letters,
    spells_a_labelled_word,
)
from doublets.rules import ANY_MOVE, Move, rule_for

_MAX_TEXT = 300  # the most characters in a clue or a caption
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"


@dataclass(frozen=True)
class Row:
    """One word's boxes. `given` holds the positions of its printed letters.

    `shaded` is the position of a shaded box, if it has one.
    """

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
        """Whether it goes in the word bank. An instruction with no clue could mean many words."""
        return bool(self.instruction and not self.clue)


@dataclass(frozen=True)
class Card:
    """One ladder. `label` stands beside its number, and `remark` under its answer in the key.

    `is_unique` says that no other ladder is as short.
    """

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


@dataclass(frozen=True)
class SpellingCard:
    """The week's words that are in no ladder. Each row stands alone, with some letters printed."""

    number: int
    rows: Sequence[Row]
    label: str
    caption: str | None = None
    remark: str = ""

    @property
    def letters(self) -> int:
        """The boxes in its longest row."""
        return max(len(row.word) for row in self.rows)


AnyCard = Card | SpellingCard


class Sheet:
    """Every word that is printed, checked against the font. `notes` are for the teacher.

    `cards` are its ladders, and `all_cards` has any spellings after them.
    """

    def __init__(self, exercises: Exercises, design: Design) -> None:
        self.design = design
        self.words = exercises.words
        self.week = exercises.week
        self.catalogue = catalogue(self.words.answers.language)
        self.say = self.catalogue.say

        if design.form is None:
            is_guided = any(each.par is None for each in exercises)
            self.is_classroom = is_guided or bool(self.week)
        else:
            self.is_classroom = design.form == "classroom"
        if self.week and not self.is_classroom:
            raise InputError("week_needs_classroom")

        self._typed_clues: dict[str, str] = {}
        if design.clues is None:
            self.has_clues = self.is_classroom
        elif isinstance(design.clues, Mapping):
            self.has_clues = True
            self._typed_clues = own_clues(design.clues, self.words.letters)
        else:
            self.has_clues = design.clues
        self._own_clues = own_clues(exercises.clues, self.words.letters) | self._typed_clues

        self._spellings = exercises.spellings
        # The clue of each word that a pupil might take for a missing one.
        answers = [word for each in exercises for word in each.solution[1:]]
        answers = [*answers, *self._spellings] if self.is_classroom else []
        self._answer_clues = {word: self._clue(word) for word in answers}

        self.cards = [self._card(number, each) for number, each in enumerate(exercises, 1)]
        self.all_cards: list[AnyCard] = list(self.cards)
        if self._spellings:
            self.all_cards.append(self._spelling_card())
        self._written = [row for card in self.all_cards for row in card.rows if row.is_written]
        # The classroom form has a word bank to use in place of clues. The puzzle form has none.
        needs_a_clue = self.has_clues and self._written and not self.is_classroom
        if needs_a_clue and not any(row.clue for row in self._written):
            raise InputError("no_clues", name=self.words.answers.name)

        usual_title = self.say("sheet.title" if self.cards else "sheet.spellings_title")
        title = usual_title if design.title is None else design.title
        self.title = drawable(title, Reason("the_title"))
        instructions = design.instructions
        if instructions is None:
            instructions = " ".join(self._usual_instructions())
        self.instructions = [
            drawable(line, Reason("the_instructions")) for line in instructions.splitlines()
        ]

    @property
    def advice(self) -> str:
        """What stands at the head of the key."""
        sentences = []
        if not self.is_classroom and not all(card.is_unique for card in self.cards):
            sentences.append(self.say("sheet.key_advice"))
        if self.week:
            sentences.append(self.say("sheet.key_week"))
        return " ".join(sentences)

    @property
    def notes(self) -> Iterator[Reason]:
        """What the teacher should know of the clues."""
        clues = {word: self._clue(word) for word in self._spellings if self.has_clues}
        for card in self.cards:
            # In the puzzle form the last word is printed, so there is one clue fewer than words.
            clues.update(zip(card.exercise.solution[1:], card.exercise.clues or (), strict=False))
        banked = sorted(word for word, clue in clues.items() if not clue)
        if self.is_classroom and banked:
            yield Reason("in_the_bank" if any(clues.values()) else "all_in_the_bank", words=banked)
        unused = sorted(self._typed_clues.keys() - clues.keys())
        if unused:
            yield Reason("clues_unused", count=len(unused), word=unused[0])

    def _card(self, number: int, exercise: Exercise) -> Card:
        ladder = exercise.solution
        # In the puzzle form the last word is printed, so there is nothing to write.
        last = len(ladder) if self.is_classroom else len(ladder) - 1
        rungs = [self._rung(ladder[:place], ladder[place]) for place in range(1, last)]
        rows = [self._printed(exercise.solution[0]), *rungs]
        if not self.is_classroom:
            rows.append(self._printed(exercise.solution[-1]))
        caption = exercise.caption
        if caption:
            caption = _fitting(caption, Reason("the_caption", word=exercise.start))
        remark, is_unique = self._remark(exercise)
        clues = tuple(rung.clue for rung in rungs) if self.has_clues else None
        label = self._label(exercise)
        return Card(number, replace(exercise, clues=clues), rows, label, caption, remark, is_unique)

    def _spelling_card(self) -> SpellingCard:
        rows = []
        for word in self._spellings:
            clue = self._clue(word)
            is_sparse = needs_sparse_letters(word, self.words.answers.ratings)
            letters = spelling_letters(word, is_sparse=is_sparse)
            told = [] if clue else [self.say("sheet.find_in_bank")]
            if "'" in word:
                told.append(self.say("sheet.apostrophe"))
            row = replace(
                self._printed(word),
                given=settling_letters(word, letters, self._rivals(word)),
                instruction=" ".join(told) or None,
                clue=clue,
            )
            rows.append(row)
        label = self.say("sheet.spell") if self.cards else ""
        return SpellingCard(len(self.cards) + 1, rows, label)

    def _rivals(self, word: str) -> list[str]:
        """Return the sheet's other answers that have a word's length and its clue, or lack one."""
        clues = self._answer_clues
        alike = (other for other in clues if len(other) == len(word) and other != word)
        return [other for other in alike if clues[other] == clues[word]]

    def _label(self, exercise: Exercise) -> str:
        """Return a ladder's date, if it has one, and in the puzzle form its moves."""
        parts = []
        if exercise.date:
            from babel.dates import format_date

            parts.append(format_date(exercise.date, "long", self.catalogue.locale))
        if not self.is_classroom:
            if exercise.date and exercise.everyday:  # a day is often printed with no key
                parts.append(self.say("sheet.both_figures", count=exercise.moves, par=exercise.par))
            else:
                parts.append(self.say("moves", count=exercise.moves))
        return " · ".join(parts)

    def _printed(self, word: str) -> Row:
        """Return the row of a word that is printed whole."""
        if self.design.lower_case:
            shown = with_capitals(self.words).get(word, word)
        else:
            shown = self.words.letters.capitals(word)
        shown = drawable(shown, Reason("the_word"), boxed=True)
        return Row(shown, frozenset(range(len(shown))), is_this_weeks=word in self.week)

    def _rung(self, above: Sequence[str], word: str) -> Row:
        """Return the row of a word that pupils write, given the words above it."""
        before = above[-1]
        move = ANY_MOVE.move(before, word)
        if move is None:
            raise InputError("sheet_not_a_move", before=before, after=word)
        given = _revealed(len(word), move.new_position, len(above) - 1, self.design.reveal)
        while spells_a_labelled_word(word, given, self.words.answers.ratings):
            given -= {max(given)}
        instruction = None
        if self.is_classroom:
            instruction = self._instruction(move, len(word))
            rivals = [
                other
                for other in self._rivals(word)
                if other not in above and self._follows(before, other, instruction)
            ]
            given = settling_letters(word, given, rivals)
        return replace(
            self._printed(word),
            given=given,
            shaded=move.new_position if self.design.mark_changes else None,
            instruction=instruction,
            clue=self._clue(word),
        )

    def _follows(self, before: str, word: str, instruction: str) -> bool:
        """Say whether an instruction could turn one word into another."""
        move = ANY_MOVE.move(before, word)
        return move is not None and self._instruction(move, len(word)) == instruction

    def _clue(self, word: str) -> str | None:
        if not self.has_clues:
            return None
        clue = self._own_clues.get(word) or childs_clue(self.words, word)
        return _fitting(clue, Reason("the_clue", word=word)) if clue else None

    def _instruction(self, move: Move, length: int) -> str:
        if move.kind != "change" or move.position is None:
            return self.say(f"sheet.{move.kind}")
        ordinals = _ORDINALS.split()
        if move.position == length - 1:
            code = "sheet.change_last"
        elif move.position < len(ordinals):
            code = f"sheet.change_{ordinals[move.position]}"
        else:
            code = "sheet.change"
        return self.say(code, position=move.position + 1)

    def _remark(self, exercise: Exercise) -> tuple[str, bool]:
        """Return what the key can truly say of a ladder, and whether no other is as short."""
        if exercise.par is None:
            return "", False
        board = self.words.board(len(exercise.start), rule_for(exercise.allow))
        if board.par(exercise.start, exercise.end) != exercise.par:
            return "", False  # it was made from other words than these
        if exercise.avoids_grim_words:
            return self.say("sheet.longer", count=exercise.par), False
        if exercise.everyday:
            return self.say("sheet.shortcut", count=exercise.par), False
        count = count_ladders(board.accepted, exercise.start, exercise.end)
        code = "sheet.one_of_shortest" if count > 1 else "sheet.only_shortest"
        remark = self.say(code, count=count)
        # The classroom form tells pupils each move, so there the difficulty means nothing.
        if exercise.difficulty and not self.is_classroom:
            difficulty = self.say(f"sheet.{exercise.difficulty}")
            remark = f"{difficulty} {remark}"
        return remark, count == 1

    def _usual_instructions(self) -> Iterator[str]:
        """Yield the sentences that tell pupils what to do, where the teacher has given none."""
        if self.is_classroom:
            yield self.say("sheet.classroom" if self.cards else "sheet.spell")
            has_clue = any(row.clue for row in self._written)
            yield self.say("sheet.use_clues" if has_clue else "sheet.use_bank")
        else:
            yield self.say("sheet.instructions")
            rules = {name for card in self.cards for name in card.exercise.allow}
            for name in sorted(rules, reverse=True):  # "resize" before "anagram"
                yield self.say(f"rule.{name}")
        if any(row.shaded is not None for row in self._written):
            yield self.say("sheet.shading")


def _fitting(text: str, what: Reason) -> str:
    """Return a clue or a caption as it is printed, or refuse it. `what` names it in the error."""
    if len(text) > _MAX_TEXT:
        raise InputError("too_long_to_print", what=what, count=len(text), most=_MAX_TEXT)
    return drawable(text, what)


def _revealed(length: int, new_position: int | None, step: int, reveal: int) -> frozenset[int]:
    """Return the positions to print in a missing word. The new letter would give it away."""
    positions = [position for position in range(length) if position != new_position]
    if not positions:
        return frozenset()
    # Each step down the ladder begins one position later, so that the letters do not line up.
    first = step % len(positions)
    in_turn = positions[first:] + positions[:first]
    return frozenset(in_turn[: min(reveal, length - 1)])
