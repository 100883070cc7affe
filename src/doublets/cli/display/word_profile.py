"""What `word` prints of one word."""

from doublets.analysis.profiles import Entry, Profile, SpokenEntry
from doublets.cli.display.ladders import transcription
from doublets.cli.display.output import say, styled
from doublets.cli.display.tables import heading, show, some, table
from doublets.cli.display.voice import VOICE, shown
from doublets.dictionary import Dictionary
from doublets.messages.reasons import Reason
from doublets.text import counted, printable

_MOST_NEIGHBOURS = 100  # the words of one row that are spelt out


def say_profile(dictionary: Dictionary, found: Entry) -> None:
    """Print a word with its tier, label and definition, its neighbours, and its place."""
    title = styled(shown(found.word), bold=True)
    if isinstance(found, SpokenEntry):
        title += " " + styled(transcription(found.sounds))
    label = "veiled" if found.word in dictionary.ratings.labels.veiled else found.label
    tags = [tag for tag in (found.tier, label) if tag]
    if tags:
        title += f" ({', '.join(tags)})"
    say(title)
    if found.definition:
        show(printable(VOICE.text(found.definition)), indent=2)
    if isinstance(found, SpokenEntry) and found.homophones:
        heading(counted(len(found.homophones), "homophone"))
        show(some(found.homophones, _MOST_NEIGHBOURS, " "), indent=2)
    if found.degree:
        heading(counted(found.degree, "neighbour"))
        table(_neighbour_rows(found), "lrl")
    heading("In the graph")
    table(_place_rows(found), "ll")


def _neighbour_rows(found: Profile) -> list[tuple[str, int, str]]:
    """Return a row for each position, such as C_RE, and then one for each further rule."""
    if isinstance(found, SpokenEntry):
        sounds = found.sounds
        patterns = [transcription([*sounds[:i], "_", *sounds[i + 1 :]]) for i in range(len(sounds))]
    else:
        word = shown(found.word)
        patterns = [f"{word[:i]}_{word[i + 1 :]}" for i in range(len(word))]
    kinds = [
        *zip(patterns, found.neighbours_by_position, strict=True),
        *found.neighbours_by_rule.items(),
    ]
    return [(kind, len(words), some(words, _MOST_NEIGHBOURS, " ")) for kind, words in kinds]


def _place_rows(found: Profile) -> list[tuple[str, str]]:
    if not found.degree:
        return [("component", Reason("word_is_isolated"))]
    code = "word_in_largest" if found.in_largest else "word_on_island"
    bridge = "no"
    if found.bridge_word:
        bridge = Reason("word_cuts_off", count=len(found.cuts_off), some=some(found.cuts_off))
    return [
        ("component", Reason(code, words=found.component_words)),
        ("eccentricity", counted(found.eccentricity, "move")),
        ("farthest", some(found.farthest)),
        ("bridge word", bridge),
    ]
