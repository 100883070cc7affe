"""Read WordNet 3.0's senses and irregular forms, keeping what suits a family word game.

A sense is left out if it is a name or an abbreviation in capitals, or if it is offensive. One that
is circular or insulting is marked as unfit: it is never shown, but it still tells how the word is
used and inflected.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from inflections import with_ending, with_s

from doublets.bundled.labels import labels_of

PARTS = ("noun", "verb", "adj", "adv")
SHORT_GLOSS = 20  # characters: a shorter statement takes the next one with it
LONG_GLOSS = 100  # characters: a longer statement loses what it has in brackets

# The digit that stands for each kind of synset in a sense key.
_KEY_DIGITS = {"n": "1", "v": "2", "a": "3", "r": "4", "s": "5"}
# Pointers to the usage domains of disparagement, ethnic slur and obscenity.
_OFFENSIVE_USAGE = re.compile(r";u (06717170|06718862|07124340) n")
# A pointer from one word of a synset to a noun or verb with the same root.
_DERIVATION = re.compile(r"\+ (\d{8}) ([nv]) (\w\w)(\w\w)")
_OFFENSIVE_GLOSS = re.compile(
    r"offensive (term|name|word|slang)|ethnic slur|(obscene|vulgar) (term|word|slang)"
    r"|(derogatory|disparaging|pejorative|insulting) (term|name|reference)"
    r"|\((offensive|pejorative|derogatory|disparaging|vulgar)|used? (disparagingly|pejoratively)"
    r"|\bnegro|mentally (retarded|deficient|subnormal)|subnormal intel|effeminate|half-breed"
    r"|mental (retardation|age of)|\bwhores?\b|(ugly|unattractive)[\w -]* (woman|girl)"
    # Too graphic for a family game, even as a word's only sense.
    r"|sodomy|anal (copul|interc)|via the anus|copulate with|masturbat|(oral|manual) stimulation"
    r"|boy who submits|substitutes for an erect|sexually attractive young",
    re.IGNORECASE,
)
# A gloss that slights someone, though WordNet does not mark it as offensive.
_INSULTING_GLOSS = re.compile(
    # It says so itself.
    r"(dismissive|contemptuous|uncomplimentary|slang) terms? (for|of address to) an? "
    r"|term of abuse|considered offensive|term (of address )?for (attractive|a \(young\))"
    # It judges a woman or girl by her looks, temper or morals.
    r"|\b(attractive|seductive|voluptuous|flirtatious|chaste|immoral|lewd|shameless|adulterous"
    r"|spiteful|malicious|scolding|unpleasant|aggressive|frenzied|feisty|dirty|pretty)"
    r"[\w ,()-]* (woman|girl)\b|especially a (woman|girl or woman)\)"
    r"|woman (who (is thought|is considered|talks too much)|indulged|with abnormal)"
    # It belittles a people, a faith or a disability.
    r"|uncivilized people|primitive people|\ba savage who|against infidels|mentally irregular"
    r"|retarded in|retardation (more|sufficient)|markedly unusual or deformed"
)
_ADULT_GLOSS = re.compile(
    r"sexual(ly| (inter|act|des|rel|plea|arous|part|grat|excit|attr|inter|fav|adv))|ha(ve|s|d) sex"
    r"|prostitut|penis|vagina|genital|erotic|homosexual|excrement|feces|defecat|urinat|marijuana"
    r"|heroin\b|cocaine|street name|testicle|buttocks|masturb|porno|orgasm|promiscu|adulter[eyo]"
)
# WordNet often lists these first: OTTER as a fur, KEG as a quantity, TIGER as a fierce person.
_SECONDARY_GLOSS = re.compile(
    r"(the |any )?([\w-]+ ){0,3}(wood|flesh|fur) of |the quantity (contained|that can be|an? )"
    r"|\d+ \w+ equals? |the basic unit of money|\((baseball|American football)\)"
)
# The numbers of two lexical files, which are WordNet's broad topics.
_ANIMALS = "05"
_PEOPLE = "18"
# The start of a gloss that leaves out its noun: the ASP is "of southern Europe", meaning a viper.
_HEADLESS = re.compile(
    r"(of|from|having|(widely )?(cultivated|grown|distributed|used|found)|native to"
    r"|important for|distinguished|similar to) "
)


class Sense(NamedTuple):
    """One meaning of a word."""

    part: str
    gloss: str
    uses: int  # in the texts that WordNet's makers tagged
    adult: bool = False  # about sex, drugs or excrement: shown only if the word has no other
    secondary: bool = False  # unlikely to be what a player means, wherever WordNet ranks it
    file: str = ""  # the number of its lexical file
    unfit: bool = False  # circular or insulting: never shown


def short_gloss(text: str) -> str:
    """Return a gloss's first statement, whole, less its examples and, if long, its asides."""
    text = " ".join(text.split('"')[0].replace("`", "'").split())
    text = re.sub(r"^informal (or slang )?terms", "informal term", text)
    text = re.sub(r",(?=[a-z])", ", ", text).replace("( ", "(")
    text = re.sub(r"^(primarily \w+ sense|quantifier); ", "", text)
    # A semicolon inside brackets does not end the statement.
    first, *rest = (piece.strip(" :,") for piece in re.split(r";(?![^(]*\))", text))
    if len(first) < SHORT_GLOSS and rest and rest[0][:1].isalpha():
        both = f"{first}; {rest[0]}"
        if len(both) <= LONG_GLOSS:
            first = both
    # Drop the words that led up to an example.
    first = re.sub(r"[ ,;(]+(e\.g\.|as in( the (phrase|expression))?)$", "", first)
    if len(first) > LONG_GLOSS or first.count("(") != first.count(")"):
        first = re.sub(r" ?\([^)]*(\)|$)|\)", "", first).strip()
    return first


def is_circular(word: str, gloss: str) -> bool:
    """Return whether a gloss uses the word that it defines, or that word with -S, -ED or -ING."""
    forms = {word, *with_s(word), *with_ending(word, "ed"), *with_ending(word, "ing")}
    return not forms.isdisjoint(re.findall("[a-z]+", gloss.lower()))


def _rows(path: Path) -> Iterator[str]:
    # The licence at the head of a file is indented.
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line for line in lines if not line.startswith(" "))


def _tagged_uses(folder: Path) -> dict[tuple[str, ...], int]:
    """Return the uses of each (word, synset kind, lexical file, lexical id, head adjective)."""
    uses: dict[tuple[str, ...], int] = {}
    for row in _rows(folder / "cntlist.rev"):
        key, _, count = row.split()
        word, kind, file, number, head, _ = re.split("[%:]", key)
        uses[word, kind, file, number, re.sub(r"\(.*", "", head)] = int(count)
    return uses


def _first_word(synset: str) -> str:
    """Return the first word in a synset's row, without a marker such as "(p)"."""
    return re.sub(r"\(.*", "", synset.split()[4]).replace("_", " ")


def _is_offensive(pointers: str, meaning: str) -> bool:
    marked = _OFFENSIVE_USAGE.search(pointers) or _OFFENSIVE_GLOSS.search(meaning)
    return bool(marked) or not labels_of("en").blocked.isdisjoint(re.findall("[a-z]+", meaning))


def _synset_senses(
    folder: Path, part: str, uses: dict[tuple[str, ...], int]
) -> dict[tuple[str, str], Sense]:
    """Return the inoffensive senses of one part of speech, by word and synset."""
    synsets = {row[:8]: row for row in _rows(folder / f"data.{part}")}
    found = {}
    for offset, row in synsets.items():
        # A row is: offset, file, kind, count of words, each word and its id, pointers | gloss.
        head, text = row.split(" | ", 1)
        _, file, kind, count, *fields = re.sub(r"\([a-z]+\)", "", head).split()
        members = fields[: 2 * int(count, 16)]
        meaning = text.split('"')[0]
        if _is_offensive(head, meaning):
            continue
        if kind == "n" and "@" in fields and _HEADLESS.match(text):
            broader_noun = _first_word(synsets[_pointed_to("@", fields)])
            text = f"{broader_noun} {text}"
        gloss = short_gloss(text)
        if not gloss:
            continue
        head_adjective = ""
        if kind == "s":  # an adjective that is filed under a similar one
            similar = _first_word(synsets[_pointed_to("&", fields)])
            head_adjective = similar.lower().replace(" ", "_")
        is_adult = bool(_ADULT_GLOSS.search(meaning))
        is_secondary = bool(_SECONDARY_GLOSS.match(meaning))
        is_insulting = bool(_INSULTING_GLOSS.search(gloss))
        for word, number in zip(members[::2], members[1::2], strict=True):
            key = (word, _KEY_DIGITS[kind], file, f"{int(number, 16):02}", head_adjective)
            is_unfit = is_insulting or is_circular(word, gloss)
            found[word, offset] = Sense(
                part, gloss, uses.get(key, 0), is_adult, is_secondary, file, is_unfit
            )
    return found


def _pointed_to(symbol: str, fields: list[str]) -> str:
    """Return the offset of the synset that a row's first pointer of one kind leads to."""
    return fields[fields.index(symbol) + 1]


def senses(folder: Path) -> dict[str, list[Sense]]:
    """Return each lower-case word's senses: by part of speech, and commonest first within one."""
    uses = _tagged_uses(folder)
    found = defaultdict(list)
    for part in PARTS:
        kept = _synset_senses(folder, part, uses)
        for row in _rows(folder / f"index.{part}"):
            word, _, count, *fields = row.split()
            # The index is in lower case and the synsets are not, so names find no match.
            for offset in fields[-int(count) :]:
                if (word, offset) in kept:
                    found[word].append(kept[word, offset])
    return dict(found)


def everyday_sense(ranked: list[Sense]) -> Sense:
    """Return the sense that a player most likely means, of one word's senses in one part."""
    ranked = [sense for sense in ranked if not sense.unfit] or ranked
    first = min(ranked, key=lambda sense: (sense.adult, sense.secondary))
    if first.file == _PEOPLE and 0 < first.uses <= 2:
        # WordNet ranks a name for a person, tagged once or twice, above the animal that it comes
        # from. A player means the animal.
        return next((sense for sense in ranked[:2] if sense.file == _ANIMALS), first)
    return first


def irregular_forms(folder: Path) -> Iterator[tuple[str, str, str]]:
    """Yield each irregular (form, base, part). A form that is its own base only looks inflected."""
    for part in ("noun", "verb", "adj"):
        for row in _rows(folder / f"{part}.exc"):
            form, *bases = row.split()
            yield from ((form, base, part) for base in bases)


def derived_nouns(folder: Path) -> Iterator[tuple[str, str]]:
    """Yield each (noun, word) that share a root: (baker, bake), but not (corner, corn)."""
    # The words of each synset, by its kind ("n" or "v") and its offset.
    members = {
        (part[0], row[:8]): row.split()[4::2]
        for part in ("noun", "verb")
        for row in _rows(folder / f"data.{part}")
    }
    for row in _rows(folder / "data.noun"):
        for offset, part, source, target in _DERIVATION.findall(row.partition(" | ")[0]):
            noun = members["n", row[:8]][int(source, 16) - 1]
            yield noun, members[part, offset][int(target, 16) - 1]
