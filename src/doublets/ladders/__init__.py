"""Questions about ladders: the shortest, all of them, by way of a word, in plain words."""
