"""From a picture to marks: what is drawn, where and in what colour, with no meaning yet."""

from padcheck.converter.picture.read import read_marks

__all__ = ["read_marks"]
