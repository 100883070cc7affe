"""What a sample of cells shows, for the stages that tell one form from another.

`clues` tests order, case and length, `labels` knows columns' names, and `numbers` reads figures.
"""
