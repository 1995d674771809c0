"""Reading the rules out of the prose and the marks."""
