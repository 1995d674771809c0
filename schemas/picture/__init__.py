"""What is drawn, with no meaning yet."""
