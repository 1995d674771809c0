"""Rule scripts. `docs/scripts.md` describes the language, and `docs/architecture.md` how it is interpreted."""
