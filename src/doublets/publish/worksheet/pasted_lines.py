"""What one piece of a paste holds, taken by itself: a word with its clue, some words, or none.

A sentence, a heading or anything with a digit is about the list, and holds no words. A list may
follow it, as in "Week 12: rain, day". The site's static/sheets/pasted-lines.js is the JavaScript
version.
"""

import re
from typing import NamedTuple

from doublets.letters import is_word

# The words of headings: those that announce a list, say what it teaches, or name something else.
_EXTRAS = "challenges?|bonus|extension|review"
_LISTS = "words?|spellings?|mots|palabras|lernwörter|wörter"
_TOPICS = (
    "(?:vowel|consonant|digraph|phoneme|grapheme|homophone|syllable|plural|pattern)s?"
    "|(?:suf|pre)fix(?:es)?|blends|sounds|endings|contractions|phonics"
)
_FIELDS = (
    "name|date|group|test|class|teacher|due|homework|week|year|grade|term|unit|lesson|list|rule"
    "|focus|sound|nom|groupe|semaine|nombre|fecha|grupo|semana|datum|gruppe|woche"
)
_HEADING_WORD = re.compile(f"{_EXTRAS}|{_LISTS}|{_TOPICS}|{_FIELDS}", re.IGNORECASE)
_TITLE = re.compile(
    rf"^(?:words|spellings?|{_TOPICS})(?: |$)|(?:^| )(?:words|spellings?|{_TOPICS})$"
    r"|^(?:short|long) (?:vowel|\w\b)| (?:words|spellings|spelling pattern) ",
    re.IGNORECASE,
)
_ANNOUNCEMENT = re.compile(rf"\b(?:{_EXTRAS})\b|\b(?:{_LISTS}|list)\W*$", re.IGNORECASE)
# Words that a sentence can hardly do without.
SMALL_WORD = re.compile("the|a|an|and|are|is|of|on|in|to|for|with|this|your|our|will|be")
_SOUNDS = "[b-df-hj-np-tv-xz]{1,3}|[aeo][aeiouwy]|[iu]e|[aeiu]r|(?:e?i|[ao]u)gh|dge"
_SOUND = re.compile(f"(?!mr)(?:{_SOUNDS})")  # in small letters, so that Mrs and Dr are words
_QUOTED_SOUND = re.compile(f"""(?:^| )[‘“'"](?:{_SOUNDS})[’”'"]""")

# What stands between a word and its clue, or between a label and its list.
_LINK = re.compile(r":-?|\s[-–—=~]\s|[-–—]\s|—")
SEPARATOR = re.compile(r"[,;|\t→]|\s\s|\s/\s|(?<=\S)/(?=\S)")
_REMARK = re.compile(r"\([^()]*\)|\bn/a\b", re.IGNORECASE)
# A sentence or a definition. Anything else in brackets is a remark.
_CLUE_IN_BRACKETS = re.compile(r"\(([A-Z][^()]* [^()]+[.!?]|(?:an?|to) [^() ]+ [^()]+)\)")
# What a dictionary puts after a word: a sound, a count or a part of speech.
_NOTES = re.compile(r"(?:\s+(?:/\S*|[^\s0-9/]*[0-9]\S*|(?:n|v|adj|adv)\.,?))+$")
_LONG_LIST = re.compile(r"(?:[^\s,]+, ){4,}[^\s,]+")  # too many single words to be a clue
_LAST_AND = re.compile(r"(,[^,]*) (?:and|&) (?=[^,\s]+\s*$)")
_SENTENCES_AFTER_LIST = re.compile(r"(, (?:and )?[^\s,]+[.!?]) [A-Z].*")
_END_OF_HEADING = re.compile(
    r".*(?:[0-9_]\S*|\b(?:[Ww]ords(?: are)?|[Ss]pellings(?: are)?|pattern)) "
)
_EDGES = re.compile(r"""^[*"“‘']+|[*"”’'.!?]+$""")


class Line(NamedTuple):
    """A piece's words, and how they are set out."""

    words: list[str]
    clue: str = ""
    is_spaced: bool = False  # whether only single spaces part the words, as in a phrase
    is_announced: bool = False  # whether a label such as "Challenge" says that they are words
    may_be_heading: bool = False


def is_entry(text: str) -> bool:
    """Say whether a text is one word, which may have apostrophes or hyphens inside it."""
    return all(map(is_word, re.split("['’-]", text)))


def is_capital(text: str) -> bool:
    """Say whether a text begins with a capital."""
    return text[:1] != text[:1].lower()


def is_heading_word(word: str) -> bool:
    """Say whether a word is one that headings use, such as "Week"."""
    return bool(_HEADING_WORD.fullmatch(word))


def announces_words(label: str) -> bool:
    """Say whether a label is like "Challenge" or "Tricky words"."""
    return bool(_ANNOUNCEMENT.search(label))


def halves(text: str, link: re.Pattern[str]) -> tuple[str, str]:
    """Return what stands before the first link and after it. With no link, the second is empty."""
    first, *rest = link.split(text, maxsplit=1)
    return first.strip(), "".join(rest).strip()


def line_of(text: str, clue_gap: re.Pattern[str] | None, *, is_marked: bool) -> Line:
    """Read a piece. If the paste has a column of clues, `clue_gap` is what stands before it."""
    plain = _REMARK.sub(" ", text).strip()
    clued = _with_clue(text, clue_gap, is_marked=is_marked)
    if clued and not clued.may_be_heading:
        return clued
    lone = _lone_word(text, plain, is_marked=is_marked)
    if lone:
        return lone
    line = _listed(plain)
    if line.words:
        return line
    line = _after_label(plain)
    return clued if clued and (line.may_be_heading or not line.words) else line


def _lone_word(text: str, plain: str, *, is_marked: bool) -> Line | None:
    """Read a word that has only notes after it. `plain` is the text without its remarks."""
    word = _bare(_NOTES.sub("", plain))
    has_notes = word != _bare(plain)
    if is_entry(word) and not (has_notes and is_heading_word(word)):
        is_title = is_capital(word) and (has_notes or announces_words(word) or _TITLE.search(word))
        if (is_title or _QUOTED_SOUND.search(plain)) and not is_marked:
            return Line([])
        clue = _CLUE_IN_BRACKETS.search(text)
        return Line([word], clue[1] if clue else "", may_be_heading=is_capital(word))
    return None


def _with_clue(text: str, clue_gap: re.Pattern[str] | None, *, is_marked: bool) -> Line | None:
    for link in filter(None, (clue_gap, _LINK)):
        first, clue = halves(text, link)
        word = _bare(_REMARK.sub("", first).strip())
        may_have_clue = is_entry(word) or (is_marked and _is_phrase(word))
        if not clue or not may_have_clue or _LONG_LIST.fullmatch(clue):
            continue
        if link is _LINK and ":" not in text and _is_formed_from(word, clue):
            return Line([word, clue])
        if is_marked:
            return Line([word], clue)
        if not (is_capital(word) and is_heading_word(word)):
            is_like_label = is_capital(word) or is_heading_word(word) or clue.count(",") > 2
            return Line([word], clue, may_be_heading=is_like_label)
    return None


def _is_phrase(text: str) -> bool:
    words = text.split(" ")
    is_label = is_capital(text) or announces_words(text)
    return len(words) == 2 and all(map(is_entry, words)) and not is_label


def _is_formed_from(word: str, other: str) -> bool:
    """Say whether what follows a word is a longer form of it, as in "hope - hoping"."""
    return len(other) > len(word) > 2 and is_entry(other) and other.startswith(word[:-1])


def _listed(text: str) -> Line:
    """Read a text that is nothing but words. A long list may end in a remark: "and 2 more"."""
    cells = [cell.strip() for cell in SEPARATOR.split(_LAST_AND.sub(r"\1,", text)) if cell.strip()]
    if len(cells) > 3 and all(map(is_entry, cells[:-1])) and _is_about(cells[-1]):
        del cells[-1]
    words = [_bare(word) for cell in cells for word in cell.split()]
    are_sounds = 2 * sum(bool(_SOUND.fullmatch(word)) for word in words) > len(words)
    if any(map(_is_about, cells)) or are_sounds or all(map(is_heading_word, words)):
        return Line([])
    has_commas = "," in text
    if has_commas and any(map(_is_clause, cells)):
        return Line([])
    may_be_heading = is_capital(words[0]) and not (has_commas and len(cells) > 2)
    return Line(words, is_spaced=len(cells) == 1 and len(words) > 1, may_be_heading=may_be_heading)


def _is_about(cell: str) -> bool:
    """Say whether a stretch between commas is a sentence, a heading, or anything but words."""
    words = cell.split()
    if _QUOTED_SOUND.search(cell) or not all(is_entry(_bare(word)) for word in words):
        return True
    if len(words) == 1:
        return False
    if _TITLE.search(cell) or any(word.endswith((".", "!", "?")) for word in words):
        return True
    is_wordy = any(SMALL_WORD.fullmatch(word) or is_heading_word(word) for word in words)
    return is_capital(cell) and is_wordy


def _is_clause(text: str) -> bool:
    words = text.split()
    return len(words) > 2 and any(map(SMALL_WORD.fullmatch, words))


def _after_label(text: str) -> Line:
    """Read the list that follows a label, which ends at the last colon or dash."""
    *labels, rest = (part.strip() for part in _LINK.split(text))
    rest = _SENTENCES_AFTER_LIST.sub(r"\1", rest)
    line = _listed(rest)
    if not line.words:
        return _after_heading(rest)
    if announces_words(" ".join(labels)) and not (line.is_spaced and line.may_be_heading):
        return line._replace(is_announced=True, may_be_heading=False)
    is_heading = line.is_spaced and (len(line.words) < 3 or line.may_be_heading or _is_clause(rest))
    if is_heading or len(line.words) < 2:
        return Line([])
    return line._replace(may_be_heading=line.may_be_heading or line.is_spaced)


def _after_heading(text: str) -> Line:
    """Read the words that a heading runs on into, as in "Week 12 rain train day"."""
    heading = _END_OF_HEADING.match(text)
    rest = text[heading.end() :].strip() if heading else ""
    line = _listed(rest)
    if len(line.words) < 3 or is_capital(rest) or (line.is_spaced and _is_clause(rest)):
        return Line([])
    if re.match(_EXTRAS, text, re.IGNORECASE):
        return line._replace(is_announced=True)
    return line._replace(may_be_heading=line.is_spaced)


def _bare(word: str) -> str:
    return _EDGES.sub("", word)
