import pytest

from padcheck.converter.text_encoding import decode_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_every_usual_encoding_gives_the_same_text(encoding):
    assert decode_text("Lösung – 12\r\n34\r56".encode(encoding)) == "Lösung – 12\n34\n56"


def test_bytes_that_are_no_text_do_not_fail():
    assert decode_text(b"\xff\xfe1\x002") == "1\ufffd"
