"""The public names, each of which is also `doublets.NAME`."""

from typing import TYPE_CHECKING

from doublets.analysis.centrality import centralities
from doublets.analysis.comparison import Comparison, compare
from doublets.analysis.figures import Analysis
from doublets.analysis.measures import analyze
from doublets.analysis.profiles import look_up, profile, word_figures
from doublets.analysis.stimuli import stimuli
from doublets.analysis.vocabulary import vocabulary_steps
from doublets.dictionary import Dictionary
from doublets.dictionary.choice import WordChoice
from doublets.dictionary.loader import load
from doublets.errors import BudgetError, DoubletsError, InputError, UnsatisfiableError
from doublets.graph import WordGraph
from doublets.house_file import read_house_file
from doublets.ladders.answers import answer
from doublets.ladders.batches import answer_rows
from doublets.ladders.ladder import Ladder
from doublets.ladders.obstacles import why_no_ladder
from doublets.ladders.search import distances, ladder_length, solve
from doublets.ladders.shortest import all_ladders, count_ladders, shortest_layers
from doublets.ladders.trace import explain
from doublets.ladders.verdicts import check
from doublets.messages.reasons import Reason
from doublets.phonics.chains import ChainSet, make_chains
from doublets.phonics.lessons import teaching_order
from doublets.phonics.steps import Chain
from doublets.phonics.verdicts import ChainVerdict, check_chain
from doublets.puzzles.audit import Audit, audit
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.clued import CluedLadder
from doublets.puzzles.clued.generator import CluedSet, generate_clued
from doublets.puzzles.game import Game
from doublets.puzzles.generator import PuzzleSet, generate
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.calendars import DailyGame, built_in_calendar
from doublets.puzzles.schedules.clued import CluedSchedule
from doublets.puzzles.schedules.clued.calendar import built_in_clued_calendar
from doublets.puzzles.schedules.clued.document import check_clued_schedule, read_clued_schedule
from doublets.puzzles.schedules.clued.store import (
    drop_clued_days,
    extend_clued_schedule,
    mend_clued_schedule,
    put_clued_day,
    put_clued_days,
)
from doublets.puzzles.schedules.document import read_schedule
from doublets.puzzles.schedules.listing import write_listing
from doublets.puzzles.schedules.store import (
    drop_days,
    extend_schedule,
    mend_schedule,
    put_day,
    put_days,
)
from doublets.puzzles.schedules.suggestions import suggest_puzzles
from doublets.puzzles.supply import Puzzle
from doublets.rules import Move, Rule
from doublets.site_settings import SiteSettings

if TYPE_CHECKING:  # each of these loads a library of its own, so it waits until it is asked for
    from doublets.publish.chain_sheet import write_chains
    from doublets.publish.exports import write_export
    from doublets.publish.newspaper import write_newspaper
    from doublets.publish.report import write_report
    from doublets.publish.site import write_site
    from doublets.publish.worksheet import write_worksheet

__all__ = [
    "Analysis",
    "Audit",
    "BudgetError",
    "Chain",
    "ChainSet",
    "ChainVerdict",
    "CluedLadder",
    "CluedSchedule",
    "CluedSet",
    "Comparison",
    "DailyGame",
    "Dictionary",
    "DoubletsError",
    "Game",
    "InputError",
    "Ladder",
    "Move",
    "Puzzle",
    "PuzzleSet",
    "PuzzleWords",
    "Reason",
    "Rule",
    "Schedule",
    "SiteSettings",
    "UnsatisfiableError",
    "WordChoice",
    "WordGraph",
    "all_ladders",
    "analyze",
    "answer",
    "answer_rows",
    "audit",
    "built_in_calendar",
    "built_in_clued_calendar",
    "centralities",
    "check",
    "check_chain",
    "check_clued_schedule",
    "compare",
    "count_ladders",
    "distances",
    "drop_clued_days",
    "drop_days",
    "explain",
    "extend_clued_schedule",
    "extend_schedule",
    "generate",
    "generate_clued",
    "ladder_length",
    "load",
    "look_up",
    "make_chains",
    "mend_clued_schedule",
    "mend_schedule",
    "profile",
    "put_clued_day",
    "put_clued_days",
    "put_day",
    "put_days",
    "read_clued_schedule",
    "read_house_file",
    "read_schedule",
    "shortest_layers",
    "solve",
    "stimuli",
    "suggest_puzzles",
    "teaching_order",
    "vocabulary_steps",
    "why_no_ladder",
    "word_figures",
    "write_chains",
    "write_export",
    "write_listing",
    "write_newspaper",
    "write_report",
    "write_site",
    "write_worksheet",
]
