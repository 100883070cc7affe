"""The data that takes most of a build's time, and the jobs that make it.

No job depends on another, so they may be done in any order and by any process.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from doublets.errors import UnsatisfiableError
from doublets.kernels import cores
from doublets.publish.site.days import Secrets
from doublets.publish.site.layout import Layout
from doublets.publish.site.lexicon import Lexicon
from doublets.publish.site.practice import Offers, Pool, any_fair_pool, good_offers
from doublets.publish.site.sheetmaker import SheetData, sheet_data
from doublets.publish.site.workers import Job, Workers

# A worker takes half a second to start, so each process must have this many words to work on.
_WORDS_A_PROCESS = 20_000
_MOST_PROCESSES = 4  # more would only wait for the longest job


@dataclass(frozen=True)
class SiteData:
    """The `word_files` of some `lengths`, and the data of whichever pages a site has."""

    lengths: Sequence[int]
    word_files: Mapping[str, bytes]
    pool: Pool = field(default_factory=dict)
    sheets: SheetData = field(default_factory=lambda: SheetData({}, {}))

    @property
    def offers(self) -> dict[int, list[str]]:
        """The difficulties that practice offers at each length."""
        return {length: list(offered) for length, offered in self.pool.items()}


class DataJobs:
    """The jobs for a layout's pages. Work on them begins in a `with` block on `workers`."""

    def __init__(
        self,
        lexicon: Lexicon,
        lengths: Sequence[int],
        layout: Layout,
        secrets: Secrets,
        threads: int | None,
    ) -> None:
        self._words = lexicon.words
        self._lengths = lengths
        self._secrets = secrets
        self._word_files = {n: partial(_word_files, length=n) for n in lengths}
        self._maps = {}
        if "explorer" in layout.names:
            self._maps = {n: partial(Lexicon.map_file, length=n) for n in lengths}
        self._offers = {}
        if "practice" in layout.names:
            self._offers = {n: partial(_offers, length=n, secrets=secrets) for n in lengths}
        self._sheets = partial(_sheets, lengths=lengths) if "worksheets" in layout.names else None

        # Workers begin with the long jobs that have small results. `whole` begins at the other end.
        jobs: list[Job[object]] = [self._sheets] if self._sheets else []
        jobs += [*self._offers.values(), *self._maps.values(), *self._word_files.values()]
        worthwhile = max(1, sum(map(lexicon.count, lengths)) // _WORDS_A_PROCESS)
        processes = min(cores(threads), worthwhile, _MOST_PROCESSES)
        self.workers = Workers(lexicon, jobs, count=processes - 1)

    def words_alone(self, lengths: Iterable[int]) -> SiteData:
        """Return only the words and definitions of some lengths, which is all that a game needs."""
        lengths = sorted(lengths)
        files: dict[str, bytes] = {}
        for length in lengths:
            files |= self.workers.result(self._word_files[length])
        return SiteData(lengths, files)

    def whole(self) -> SiteData:
        """Return all the data, having done whatever jobs the workers have not."""
        result = self.workers.result
        word_files = dict(self.words_alone(self._lengths).word_files)
        word_files |= {f"{length}/map.json": result(job) for length, job in self._maps.items()}
        pool = self._pool() if self._offers else {}
        sheets = result(self._sheets) if self._sheets else SheetData({}, {})
        return SiteData(self._lengths, word_files, pool, sheets)

    def _pool(self) -> Pool:
        """Return a pool of good puzzles or, if the words give too few, a pool of any fair ones."""
        offers = {length: self.workers.result(job) for length, job in self._offers.items()}
        pool = {length: offered for length, offered in offers.items() if offered}
        pool = pool or any_fair_pool(self._words, self._lengths, self._secrets)
        if not pool:
            raise UnsatisfiableError("site_no_game", name=self._words.answers.name)
        return pool


def _word_files(lexicon: Lexicon, length: int) -> dict[str, bytes]:
    return dict(lexicon.files(length))


def _offers(lexicon: Lexicon, length: int, secrets: Secrets) -> Offers:
    return good_offers(lexicon.words, length, secrets)


def _sheets(lexicon: Lexicon, lengths: Sequence[int]) -> SheetData:
    return sheet_data(lexicon.words, lengths)
