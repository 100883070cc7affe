"""What to tell somebody whose word is not listed."""

from functools import lru_cache

from doublets.bundled.languages import language_of
from doublets.dictionary import Dictionary
from doublets.graph import WordGraph
from doublets.letters import Letters
from doublets.messages.reasons import Reason

_OFFERS = 5  # the most words to suggest
# Rules that take off every accent. A stroke is no accent to Unicode, so those letters are listed.
_BARE = Letters(accents=False, own="", plain=(("ł", "l"), ("ø", "o"), ("đ", "d"), ("ı", "i")))


def not_listed(dictionary: Dictionary, graph: WordGraph, word: str) -> Reason:
    """Say that a word is not listed, and name the tier that has it or some words like it."""
    if dictionary.by_sound:
        if _lacks_sounds(dictionary, word):
            return Reason("no_sounds", word=word)
        dictionary = dictionary.by_letter()
        graph = dictionary.graph_for(word)
    if advice := _larger_tier(dictionary, word):
        return Reason("not_in_tier", word=word, tier=dictionary.tier, advice=advice)
    advice = word_advice(dictionary, word) or _offered(dictionary, _alike(graph, word))
    return Reason("not_in_list", word=word, name=dictionary.name, advice=advice)


def word_advice(dictionary: Dictionary, word: str) -> Reason | None:
    """Say why a word is missing: it is in a larger tier, or its accents or length are wrong."""
    if _lacks_sounds(dictionary, word):
        return Reason("its_sounds_are_unknown")
    dictionary = dictionary.by_letter()
    advice = _larger_tier(dictionary, word) or other_spellings(dictionary, word)
    return advice or missing_length(dictionary, len(word))


def other_spellings(dictionary: Dictionary, word: str) -> Reason | None:
    """Offer the words that differ only in accents: ÉTÉ for ETE, and FUß for FUSS."""
    dictionary = dictionary.by_letter()
    ways = [_BARE]
    if dictionary.language not in (None, "en"):
        ways.append(language_of(dictionary.language).letters(accents=False))  # Ä as AE, too
    found: set[str] = set()
    for way in ways:
        bare = way.fold(word)
        if bare in dictionary:
            found.add(bare)
        # A listed word may be up to two letters shorter, since ß is written as SS.
        for length in range(max(1, len(bare) - 2), len(bare) + 1):
            found.update(_accented(dictionary, way, length).get(bare, ()))
    offers = sorted(found - {word}, key=lambda other: (dictionary.ratings.rarity(other), other))
    return _offered(dictionary, offers)


def missing_length(dictionary: Dictionary, length: int) -> Reason | None:
    """Say which lengths there are, if no word has this one."""
    if dictionary.count(length):
        return None
    lengths = dictionary.lengths()
    if not lengths:
        return None
    return Reason("no_words_that_long", length=length, least=lengths[0], most=lengths[-1])


@lru_cache(16)
def _accented(dictionary: Dictionary, way: Letters, length: int) -> dict[str, list[str]]:
    """Return the words of a length that go beyond ASCII, under their spellings without accents."""
    words = [word for word in dictionary.shelves[length] if not word.isascii()]
    found: dict[str, list[str]] = {}
    for word, bare in zip(words, way.fold("\n".join(words)).splitlines(), strict=False):
        found.setdefault(bare, []).append(word)
    return found


def _lacks_sounds(dictionary: Dictionary, word: str) -> bool:
    """Say whether a word is in the list or in some tier, but was left out for having no sounds."""
    if not dictionary.by_sound or dictionary.sounds_of(word):
        return False
    return word in dictionary.by_letter() or dictionary.tier_of(word) is not None


def _larger_tier(dictionary: Dictionary, word: str) -> Reason | None:
    if word in dictionary:
        return None
    tier = dictionary.tier_of(word)
    return Reason("in_larger_tier", tier=tier) if tier else None


def _alike(graph: WordGraph, word: str) -> list[str]:
    """Return the words that a slip may have turned into this one, the likeliest first."""
    from difflib import get_close_matches

    # Comparing with every word is slow, and a slip seldom spoils both ends of a word.
    alike = (w for w in graph if w[0] == word[0] or w[-1] == word[-1])
    jumbled = [w for w in alike if sorted(w) == sorted(word)]
    near = {*jumbled, *graph.neighbours(word)}
    if not near:
        same_start = [w for w in graph if w[:2] == word[:2]]
        near = set(get_close_matches(word, same_start, n=8, cutoff=0.7))
    return sorted(near, key=lambda w: (w not in jumbled, graph.ratings.rarity(w), w))


def _offered(dictionary: Dictionary, words: list[str]) -> Reason | None:
    offers = [word for word in words if not dictionary.ratings.label(word)][:_OFFERS]
    return Reason("did_you_mean", words=offers) if offers else None
