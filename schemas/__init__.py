"""The model that readers, the verifier and writers share. Imports nothing else of padcheck."""
