"""How each kind of constraint is usually drawn and worded, for the editors' readers and for export."""

from padcheck.converter.draw.usual import marks_of, picture_of

__all__ = ["marks_of", "picture_of"]
