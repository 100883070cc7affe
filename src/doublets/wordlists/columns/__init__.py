"""Stage 4: a `Table` becomes `Entries`, each with its score and its definition.

`extraction` does it, having asked `headers` where the entries begin and `layout` which column
holds what. `parts` chooses the table, where a file has several sheets or arrays.
"""
