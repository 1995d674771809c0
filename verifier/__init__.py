"""Verdicts, solving and solution codes, on the model alone."""
