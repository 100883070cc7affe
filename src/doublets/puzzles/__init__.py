"""Fair puzzles: their words, their difficulty, making and auditing them, schedules and the game."""
