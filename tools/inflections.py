"""English inflection: the forms that a base may take, and what each form is called.

Forms are made from bases, never stripped back to them, so that HOPING cannot be taken for HOP.
"""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple


class Kind(NamedTuple):
    """A kind of inflection: its part of speech, and roughly its share of the base's uses."""

    part: str
    share: float


KINDS = {
    "plural": Kind("noun", 0.25),
    "present tense": Kind("verb", 0.15),
    "past tense": Kind("verb", 0.3),
    "past participle": Kind("verb", 0.3),
    "present participle": Kind("verb", 0.1),
    "comparative": Kind("adj", 0.05),
    "superlative": Kind("adj", 0.05),
}

_PAST_PARTICIPLE = re.compile(
    r"(en|wn|rne?|ain|[dg]one|begun|swum|(s|\br|spr)ung|(s|dr|shr|st)unk)$"
)


def with_s(base: str) -> list[str]:
    """Return the ways in which `base` may take -s."""
    if re.search("[^aeiou]y$", base):
        return [base[:-1] + "ies"]
    if re.search("(s|x|z|sh)$", base):
        return [base + "es"]
    if base.endswith(("o", "ch")):  # PIANOS but HEROES, EPOCHS but ARCHES
        return [base + "s", base + "es"]
    return [base + "s"]


def with_ending(base: str, ending: str) -> list[str]:
    """Return the ways in which `base` may take -ed, -ing, -er or -est."""
    if base.endswith("e"):
        if ending == "ing":  # BAKING, but SEEING
            return [base[:-1] + ending, base + ending]
        return [base[:-1] + ending]
    if re.search("[^aeiou]y$", base) and ending != "ing":
        return [base[:-1] + "i" + ending]
    doubled = base + base[-1] + ending
    if re.fullmatch("(qu|[^aeiou])*[aeiou][^aeiouwxy]", base):  # one short syllable: HOPPED
        return [doubled]
    if re.search("[aeiou][^aeiouwxy]$", base):  # the stress decides: VISITED, but ADMITTED
        return [base + ending, doubled]
    return [base + ending]


def regular_forms(base: str, part: str, words: Container[str]) -> Iterator[tuple[str, str]]:
    """Yield each (form, kind) that the rules allow `base`; not all of them are words."""
    if part == "noun":
        yield from ((form, "plural") for form in with_s(base))
        if base.endswith("man"):
            yield base[:-3] + "men", "plural"
    elif part == "verb":
        yield from ((form, "present tense") for form in with_s(base))
        yield from ((form, "past tense") for form in with_ending(base, "ed"))
        yield from ((form, "present participle") for form in with_ending(base, "ing"))
    elif part == "adj":
        for more, most in zip(with_ending(base, "er"), with_ending(base, "est"), strict=True):
            # Either form alone is likely to be another word: BACKER, MODEST.
            if more in words and most in words:
                yield more, "comparative"
                yield most, "superlative"


def irregular_kind(form: str, part: str) -> str:
    """Return the kind of an irregular form."""
    if part == "noun":
        return "plural"
    if part == "adj":
        return "superlative" if form.endswith("st") else "comparative"
    if form.endswith("ing"):
        return "present participle"
    if form.endswith("s"):
        return "present tense"
    return "past participle" if _PAST_PARTICIPLE.search(form) else "past tense"
