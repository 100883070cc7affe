"""Fair puzzles: their words, their difficulty, making and auditing them, calendars and the game."""
