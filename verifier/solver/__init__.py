"""The solver. Rules are stated in a `Model`, turned into clauses, and searched by Minicard."""
