"""From whatever was pasted to a puzzle document: finding, decoding, repairing and fetching links."""
