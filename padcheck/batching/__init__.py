"""Many records at once. `docs/batch.md` describes it."""
