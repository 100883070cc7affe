"""What `check` prints of a verdict."""

from doublets.cli.display.ladders import in_line, say_ladder, say_unveiled
from doublets.cli.display.output import say, styled
from doublets.dictionary import Dictionary
from doublets.graph import WordGraph
from doublets.ladders.search import solve
from doublets.ladders.verdicts import Fault, Verdict
from doublets.messages.reasons import Reason


def say_verdict(dictionary: Dictionary, graph: WordGraph, verdict: Verdict) -> None:
    """Print a headline, the ladder and what is wrong with it, and then any better ladder."""
    say(_headline(verdict))
    say()
    say_ladder(dictionary, verdict.ladder)
    remarks = [_with_its_move(fault) for fault in verdict.faults]
    if verdict.repeated:
        remarks.append(Reason("check_repeats", words=verdict.repeated))
    if remarks:
        say()
    for remark in remarks:
        say(styled(remark))
    if verdict.is_shortest or not verdict.shortest:  # there is no better ladder to show
        return
    if best := solve(graph, verdict.start, verdict.end):
        say()
        say(f"{styled(Reason('check_shortest', moves=best.moves))} {in_line(dictionary, best)}")
        say_unveiled(dictionary, graph, best)


def _headline(verdict: Verdict) -> str:
    if not verdict.valid:
        return styled(Reason("check_not_valid"), "red", bold=True)
    valid = styled(Reason("check_valid"), "green", bold=True)
    code = "check_none_shorter" if verdict.is_shortest else "check_one_shorter"
    return f"{valid}: {styled(Reason(code, moves=verdict.moves))}"


def _with_its_move(fault: Fault) -> Reason:
    if fault.move == 0:
        return fault.message
    return Reason("check_fault", move=fault.move, why=fault.message)
