"""List the words that public lists call offensive and that have not been judged yet.

Usage: python tools/label_candidates.py NODE_MODULES

NODE_MODULES is where npm put `cuss` and `naughty-words`. Debian's hunspell-en-us is read too.
Each word printed belongs in blocked.txt, sensitive.txt or tools/data/harmless.txt.
The exit status is 1 if there is any.
"""

import argparse
import json
import re
import sys
from pathlib import Path

from generated import source_words

from doublets.bundled import words
from doublets.bundled.labels import labels_of

HUNSPELL = Path("/usr/share/hunspell/en_US.dic")


def candidates(node_modules: Path) -> set[str]:
    """Return every entry of the three lists."""
    cuss = (node_modules / "cuss" / "index.js").read_text(encoding="utf-8")
    naughty = (node_modules / "naughty-words" / "en.json").read_text(encoding="utf-8")
    return {
        *re.findall(r"^  '?([a-z]+)'?: \d", cuss, re.MULTILINE),
        *json.loads(naughty),
        # Hunspell marks with ! the words that it must never suggest.
        *re.findall(r"^(\w+)/\w*!", HUNSPELL.read_text(encoding="utf-8"), re.MULTILINE),
    }


def unjudged(node_modules: Path) -> list[str]:
    """Return the candidates in the `large` tier that have no verdict."""
    large = {word for length in words.lengths() for word in words.sizes(length, "large", "us")}
    return sorted(
        (candidates(node_modules) & large)
        - labels_of("en").sensitive
        - source_words("harmless.txt")
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="List the label candidates not yet judged.")
    parser.add_argument("node_modules", type=Path)
    found = unjudged(parser.parse_args().node_modules)
    print("\n".join(found) or "Every candidate has been judged.")
    sys.exit(1 if found else 0)
