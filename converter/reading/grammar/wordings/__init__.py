"""The grammar itself, as text. phrases.txt opens with a key to the notation."""
