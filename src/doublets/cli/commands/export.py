"""`doublets export`."""

from doublets.analysis.centrality import Centrality, centralities
from doublets.analysis.estimate import BETWEENNESS_SWEEPS
from doublets.analysis.profiles import WordFigures, word_figures
from doublets.analysis.record import chosen_lengths, graphs_of
from doublets.cli.choices import load_dictionary
from doublets.cli.display.output import say, say_json, styled
from doublets.cli.display.progress import watching
from doublets.cli.options import command, file_option, flag_option, lengths_option, threads_option
from doublets.dictionary.choice import WordChoice
from doublets.files import extension_of
from doublets.graph import WordGraph
from doublets.messages.reasons import Reason
from doublets.publish.exports import EXTENSIONS, write_export


@command(
    "--length 4 -o four.graphml",
    "--length 5 --centrality -o five.csv",
    "--words my-list.txt -o every-word.csv",
    "--by-sound --allow resize -o sounds.graphml",
    sounds=True,
    loads=False,
)
@lengths_option
@file_option("-o", "--output", required=True, help="The file to write: .graphml or .csv.")
@flag_option("--centrality", help="Add betweenness, closeness and clustering.")
@threads_option
def export(
    choices: WordChoice,
    lengths: tuple[int, ...],
    output: str,
    centrality: bool,
    threads: int | None,
    allow: tuple[str, ...],
    as_json: bool,
) -> None:
    """Save the graph as GraphML, or each word's figures as CSV.

    GraphML opens in NetworkX, igraph and Gephi. With no --length, every length is saved.
    """
    extension_of(output, EXTENSIONS)  # refuses a wrong name before the words are read
    dictionary = load_dictionary(choices)

    def rows(graph: WordGraph) -> list[WordFigures]:
        with watching(graph, threads) as progress:
            return list(word_figures(graph, threads=threads, progress=progress))

    def central_rows(graph: WordGraph) -> list[Centrality]:
        with watching(graph, threads, BETWEENNESS_SWEEPS) as progress:
            return centralities(graph, threads=threads, progress=progress)

    graphs = graphs_of(dictionary, chosen_lengths(dictionary, lengths), allow)
    written = write_export(
        graphs, output, centrality=centrality, rows=rows, central_rows=central_rows
    )
    if as_json:
        say_json(written)
    else:
        say(styled(Reason("export_written", name=output, words=written.words, links=written.links)))
