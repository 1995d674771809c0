"""Prose to statements: words become concepts, concepts phrases, and phrases clauses. No marks are looked at."""
