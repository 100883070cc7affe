"""The package's sentences, kept apart from its code.

`reasons` words errors and notes, in English. `catalogue` words what players and pupils read, in
their own language, from the gettext files in the folder of each language.
"""
