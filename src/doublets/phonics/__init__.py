"""Phonics chains: ladders in which each move changes, adds or drops one unit.

A unit is a spelling with its sound. `units` has them, and `readings` divides a word into them.
`lessons` says which have been taught, and `stock` which words a class may be given. `chains` makes
chains with `search`, `verdicts` judges a teacher's own, and `script` words each move.
"""
