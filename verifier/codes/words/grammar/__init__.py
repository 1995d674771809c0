"""The grammar itself, as text. sentences.txt opens with a key to the notation."""
