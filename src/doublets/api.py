"""The public names, each of which is also `doublets.NAME`."""

from doublets.analysis.figures import Analysis
from doublets.analysis.measuring import analyze
from doublets.analysis.profiles import profile, word_figures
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

__all__ = [
    "Analysis",
    "BudgetError",
    "Dictionary",
    "DoubletsError",
    "InputError",
    "Ladder",
    "UnsatisfiableError",
    "WordGraph",
    "all_ladders",
    "analyze",
    "check",
    "count_ladders",
    "distances",
    "explain",
    "ladder_length",
    "load",
    "profile",
    "shortest_layers",
    "solve",
    "why_no_ladder",
    "word_figures",
]
