"""The public names, each of which is also `doublets.NAME`."""

from doublets.analysis.figures import Analysis
from doublets.analysis.measuring import analyze
from doublets.analysis.profiles import profile, word_figures
from doublets.analysis.vocabulary import vocabulary_steps
from doublets.dictionary import Dictionary
from doublets.errors import BudgetError, DoubletsError, InputError, UnsatisfiableError
from doublets.graph import WordGraph
from doublets.ladders.checking import check
from doublets.ladders.explaining import explain
from doublets.ladders.ladder import Ladder
from doublets.ladders.reasons import why_no_ladder
from doublets.ladders.shortest import all_ladders, count_ladders, shortest_layers
from doublets.ladders.solving import distances, ladder_length, solve
from doublets.loading import load
from doublets.puzzles.auditing import Audit, audit
from doublets.puzzles.finder import Puzzle
from doublets.puzzles.game import Game
from doublets.puzzles.generating import PuzzleSet, generate
from doublets.puzzles.schedule import Schedule, built_in_calendar
from doublets.puzzles.schedule_file import read_schedule
from doublets.puzzles.scheduling import extend_schedule, mend_schedule, put_day
from doublets.puzzles.words import PuzzleWords

__all__ = [
    "Analysis",
    "Audit",
    "BudgetError",
    "Dictionary",
    "DoubletsError",
    "Game",
    "InputError",
    "Ladder",
    "Puzzle",
    "PuzzleSet",
    "PuzzleWords",
    "Schedule",
    "UnsatisfiableError",
    "WordGraph",
    "all_ladders",
    "analyze",
    "audit",
    "built_in_calendar",
    "check",
    "count_ladders",
    "distances",
    "explain",
    "extend_schedule",
    "generate",
    "ladder_length",
    "load",
    "mend_schedule",
    "profile",
    "put_day",
    "read_schedule",
    "shortest_layers",
    "solve",
    "vocabulary_steps",
    "why_no_ladder",
    "word_figures",
]
