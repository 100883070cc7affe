"""Notes on a question that can be answered, but may not mean what the user thinks."""

from doublets.dictionary import Dictionary
from doublets.ladders.order import Order
from doublets.messages.reasons import Reason


def notes_on_order(dictionary: Dictionary, order: Order) -> list[Reason]:
    """Return a note on each part of an order that does little or nothing in this dictionary."""
    notes = [
        Reason("avoided_not_listed", word=word) for word in order.avoid if word not in dictionary
    ]
    if order.familiar and dictionary.ratings.scale is None:
        notes.append(Reason("all_equally_familiar", name=dictionary.name))
    if not order.inflections and not dictionary.grammar.knows_inflections:
        notes.append(Reason("only_s_inflects"))
    return notes


def notes_on_start(dictionary: Dictionary, start: str) -> list[Reason]:
    """Return a note if a folded start is not listed, but is with other accents."""
    if start in dictionary:
        return []
    from doublets.dictionary.advice import other_spellings

    advice = other_spellings(dictionary, start)
    return [Reason("not_listed", word=start, advice=advice)] if advice else []
