"""The audit of a pair, in the terminal."""

from doublets.cli.display.ladders import arrowed
from doublets.cli.display.output import say, styled
from doublets.cli.display.tables import some, table
from doublets.cli.display.voice import VOICE, shown
from doublets.messages.reasons import Reason
from doublets.puzzles.audit import Audit
from doublets.puzzles.board import PuzzleWords

Row = tuple[str, str]  # a heading, and the text or Reason beside it


def say_audit(words: PuzzleWords, audit: Audit) -> None:
    """Print the verdict, the fewest moves in each list, and then the details."""
    say(_verdict(audit))
    say()
    tiers = [(tier.name, tier.moves, tier.ladders) for tier in audit.tiers]
    table(tiers, "lrr", ("words", "moves", "ladders"))
    if audit.par is not None:
        say()
        rows = _ladder_rows(audit) + _rung_rows(words, audit)
        table([(heading, VOICE.said(text)) for heading, text in rows], "ll")


def _verdict(audit: Audit) -> str:
    pair = styled(Reason("puzzle_pair", start=audit.start, end=audit.end), bold=True)
    if audit.fair:
        fair = styled(Reason("fair"), "green")
        return Reason("audit_is_fair", pair=pair, fair=fair, par=audit.par)
    not_fair = styled(Reason("not_fair"), "red")
    return Reason("audit_is_unfair", pair=pair, not_fair=not_fair, why=styled(audit.reason or ""))


def _ladder_rows(audit: Audit) -> list[Row]:
    rows: list[Row] = []
    if audit.grade:
        rows.append(("Solution", arrowed(audit.solution)))
        rows.append(("Difficulty", Reason("audit_grade", **audit.grade.to_dict())))
    if audit.passed_over:
        rows.append(("Passed over", Reason("audit_passed_over", words=some(audit.passed_over))))
    if audit.shortcuts:
        first, *others = audit.shortcuts
        rows.append(("Shortcuts", arrowed(first)))
        rows += [("", arrowed(ladder)) for ladder in others]
    if audit.spoilers:
        rows.append(("Spoilt by", some(audit.spoilers)))
    return rows


def _rung_rows(words: PuzzleWords, audit: Audit) -> list[Row]:
    rows = [("On every par ladder", _unavoidable(audit))]
    if audit.rarest:
        rows.append(("Rarest word needed", _rarest(words, audit.rarest, audit.unavoidable)))
    rows.append(("For one answer", _reveal(audit)))
    if audit.start not in words.answers:
        rows.append(("Note", Reason("audit_start_unlisted", word=audit.start)))
    return rows


def _unavoidable(audit: Audit) -> str:
    if not audit.unavoidable:
        return Reason("audit_none_unavoidable")
    return Reason("audit_unavoidable", words=audit.unavoidable)


def _rarest(words: PuzzleWords, word: str, unavoidable: tuple[str, ...]) -> str:
    kind = words.answers.ratings.label(word) or words.answers.tier_of(word)
    described = f"{shown(word)} ({kind})" if kind else shown(word)
    if word in unavoidable:
        return described
    return Reason("audit_or_as_rare", word=described)


def _reveal(audit: Audit) -> str:
    if not audit.reveal:
        return Reason("audit_reveal_nothing")
    rungs = [Reason("audit_on_rung", word=word, rung=rung) for rung, word in audit.reveal.items()]
    return Reason("audit_reveal", rungs=rungs)
