"""The sentences of errors, notes and games, kept apart from the code.

`reasons` has the errors and notes, in English. `catalogue` has what players and pupils read, in
their own language, from the gettext files in the folder of each language.
"""
