"""A language model writes a puzzle's script, and padcheck proves it. `docs/drafting.md` describes this."""
