"""How code is used: what methods answer and assign, which messages go where, and what a run has seen."""
