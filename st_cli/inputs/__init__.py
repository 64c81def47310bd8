"""What several commands take: names, sessions and source text."""
