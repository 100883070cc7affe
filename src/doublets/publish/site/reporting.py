"""The report as `doublets report` writes it, less any stretch of a ladder that is a day's route."""

from collections.abc import Iterable
from typing import Unpack

from doublets.dictionary import Dictionary
from doublets.publish.report import Options, site_article
from doublets.publish.site.days import Secrets


def discreet_article(
    dictionary: Dictionary, lengths: Iterable[int], secrets: Secrets, **options: Unpack[Options]
) -> str:
    """Return the report's <article>."""
    return site_article(dictionary, lengths, secrets.spoilt_by, **options)
