"""Attackers: released text in, guesses at a name out."""
