"""What the names of columns, sheets and JSON keys say about their contents."""

import re
from enum import Enum, auto

from doublets.letters import fold


class Label(Enum):
    """Where a name holds several, the earliest wins: "word frequency rank" is a rank."""

    RANK = auto()
    FIGURE = auto()  # A number that says nothing of familiarity.
    COUNT = auto()
    SCORE = auto()
    DEFINITION = auto()
    DETAIL = auto()  # Text about a word.
    WORD = auto()
    ENTRY = auto()  # Names the words, unless another column is called "word".
    SIDE = auto()  # One of a pair of columns of words, such as two languages.


OF_WORDS = (Label.WORD, Label.ENTRY)

_NAMES = {
    Label.RANK: "rank ranking rang rango rarity difficulty",
    Label.FIGURE: "# id no nr num number index idx line row position order length len letters "
    "size syllables year date week page unit lesson level grade day age aoa rt",
    Label.COUNT: "count counts occurrences tokens hits total anzahl",
    Label.SCORE: "score scores frequency freq zipf weight familiarity popularity points rating "
    "probability value fréquence frequence häufigkeit frequenz frecuencia frequenza частота",
    Label.DEFINITION: "definition definitions def defn meaning meanings gloss sense description "
    "clue hint définition definición bedeutung significado значение",
    Label.DETAIL: "pos part type class category tag tags note notes comment comments example "
    "sentence source translation synonym synonyms antonym pronunciation ipa language lang author "
    "status tier topic theme group meta metadata info about readme instructions title version",
    Label.WORD: "word words wordlist",
    Label.ENTRY: "headword headwords lemma entry entries term terms token answer answers spelling "
    "spellings vocabulary vocab name text item form mot mots wort wörter palabra palabras parola "
    "parole palavra woord ord słowo slovo слово слова शब्द",
    Label.SIDE: "english french german spanish italian portuguese dutch russian polish latin "
    "welsh français deutsch español us uk american british en fr de es singular plural start end "
    "front back",
}
_LABELS = {name: label for label, names in _NAMES.items() for name in names.split()}
_TAGS = "n v a r adj adv noun verb adjective adverb prep pron conj det y yes no true false x"
_FILLERS = ("of", "speech", "per", "million")
_PARTS = re.compile(r"[^\W\d_]+|#")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")


def label_of(name: str) -> Label | None:
    """Return what a short name says that its column holds, if it is a usual one.

    >>> [label_of(name) for name in ("Word", "freq_rank", "cold")]
    [<Label.WORD: 7>, <Label.RANK: 1>, None]
    """
    parts = _parts(name)
    labels = [_LABELS[part] for part in parts if part in _LABELS]
    if len(parts) > 4 or not labels:
        return None
    return min(labels, key=lambda label: label.value)


def is_label(name: str) -> bool:
    """Say whether `name` is a usual name as it stands, rather than a phrase that holds one."""
    known = [part in _LABELS for part in _parts(name) if part not in _FILLERS]
    return 0 < len(known) <= 3 and all(known)


def is_tag(text: str) -> bool:
    """Say whether `text` is a part of speech or a tick, which says something of a word."""
    return fold(text).strip("().") in _TAGS.split()


def same_name(a: str, b: str) -> bool:
    return fold(a).split() == fold(b).split()


def _parts(name: str) -> list[str]:
    name = name[:80]
    return _PARTS.findall(fold(name if fold(name) in _LABELS else _CAMEL.sub(" ", name)))
