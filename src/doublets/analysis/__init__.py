"""Exact figures for a whole graph and for each of its words, and the record that keeps them."""
