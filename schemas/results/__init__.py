"""What each command finds: a verdict, a code, a solution, a count."""
