"""From links, files and typed answers to the model, and back."""
