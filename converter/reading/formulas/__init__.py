"""Rules that the catalogue has no kind for. Their wordings compose a few lines of script."""
