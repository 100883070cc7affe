"""The known names of columns, sheets and JSON keys, and what each says that it holds."""

import re
from collections.abc import Iterable

from doublets.letters import fold

# Where a name is made of several of these, the earliest role wins: "word frequency" is a score.
_ROLES = {
    "rank": "rank ranking rang rango rarity difficulty",
    "detail": "# id no nr num number index idx line row position order length len letter letters "
    "size syllables phonemes year date page level grade age aoa rt pos part type class kind "
    "category tag tags example sentence source translation synonym synonyms pronunciation ipa "
    "language lang author status tier topic theme title version",
    "aside": "about comment comments info instructions meta metadata note notes readme",
    "count": "count counts occurrences tokens hits anzahl",
    "score": "score scores frequency freq zipf weight familiarity popularity probability "
    "fréquence frequence häufigkeit frequenz frecuencia frequenza częstość частота",
    "definition": "definition definitions def defn meaning meanings gloss sense description clue "
    "hint définition definición bedeutung significado значение",
    "word": "word words wordlist headword headwords mot mots wort wörter palabra palabras parola "
    "parole palavra woord ord słowo slovo слово слова शब्द",
    "entry": "lemma entry entries term terms token answer answers spelling spellings vocabulary "
    "vocab ortho name text item items data form",
    "side": "english french german spanish italian portuguese dutch russian polish latin welsh "
    "français deutsch español us uk american british en fr de es singular plural start end front "
    "back week unit lesson day group",
}
# The columns that `read_table` may be asked for. "Start word" is "start", and "word1" is "1".
_COLUMNS = {
    "date": "date day when datum fecha jour",
    "start": "start starting from source begin first origin src début départ a w1 v1 1",
    "end": "end ending to target goal finish last second destination dst fin ziel b w2 v2 2",
    "caption": "caption title",
    "word": "word words headword term answer entry spelling front mot wort palabra",
    "clue": "clue clues hint definition meaning gloss back définition definición bedeutung",
}
_ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split()}
_FILLERS = {"of", "speech", "per", "million", "list", "log", "lg", "raw", "total", "value"}
_PARTS = re.compile(r"[^\s\d_.:()/-]+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")

OF_WORDS = ("word", "entry")
OF_SCORES = ("count", "score", "rank")


def role_of(name: str) -> str | None:
    """Return what a column of this name holds, if the name is a known one.

    >>> [role_of(name) for name in ("Word", "freq_rank", "FREQcount", "valence score")]
    ['word', 'rank', 'score', None]
    """
    parts = _PARTS.findall(fold(_CAMEL.sub(" ", name[:80])))
    roles = {
        _ROLE_OF.get(part, "score" if re.match("freq(?!uent)", part) else None)
        for part in parts
        if part not in _FILLERS
    }
    return None if None in roles else next((role for role in _ROLES if role in roles), None)


def places_in(header: Iterable[str], columns: Iterable[str]) -> dict[str, int]:
    """Return where a header has each of these columns that it has.

    >>> places_in(["id", "End word", "start_word"], ["start", "end", "date"])
    {'start': 2, 'end': 1}
    """
    keys = ["" if name.isdecimal() else re.sub(r"[\W_]", "", fold(name)) for name in header]
    keys = [key if _ROLE_OF.get(key) == "word" else key.replace("word", "") for key in keys]
    found = {c: [keys.index(name) for name in _COLUMNS[c].split() if name in keys] for c in columns}
    return {column: places[0] for column, places in found.items() if places}


def is_listed(name: str) -> bool:
    """Say whether a name is known as it stands, and not only by its parts."""
    return fold(name) in _ROLE_OF


def same_name(a: str, b: str) -> bool:
    return fold(a).split() == fold(b).split()
