"""How each kind of constraint is usually drawn and worded, for the editors' readers and for export."""
