import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lzstring import LZString

from padcheck.converter.limits import LimitError
from padcheck.converter.link import lz
from padcheck.schemas.errors import PuzzleError

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
PIECES = st.sampled_from(["a", "b", "ab", "\0", "é", "€", "🧩", "\ud83e", "x\udde9", '{"cells":'])


def units(text):
    data = text.encode("utf-16-le", "surrogatepass")
    return "".join(chr(data[i] + 256 * data[i + 1]) for i in range(0, len(data), 2))


def stream(codes):
    """The payload of (value, width) pairs, low bit first."""
    bits = "".join(f"{value:0{width}b}"[::-1] for value, width in codes) + "00000"
    return "".join(ALPHABET[int(bits[i : i + 6], 2)] for i in range(0, len(bits) - 5, 6))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(PIECES, max_size=300).map("".join) | st.text())
def test_reads_what_the_lzstring_package_writes(text):
    payload = LZString.compressToBase64(units(text))
    assert lz.compress(text) == payload
    assert lz.decompress(payload) == text


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(ALPHABET, min_size=1, max_size=40))
def test_any_payload_that_decodes_agrees_with_the_lzstring_package(tail):
    text, position, ending = lz.decode("N4" + tail)
    assert position <= len(tail) + 2
    if ending == "whole":
        assert units(text) == LZString.decompressFromBase64("N4" + tail + "AA")


def test_a_long_text_passes_through_every_code_width():
    text = json.dumps([number * number for number in range(6000)])
    assert lz.decompress(lz.compress(text)) == text


def test_padding_and_whatever_follows_the_end_code_are_ignored():
    payload = lz.compress("killer cage").rstrip("=")
    assert lz.decompress(payload) == lz.decompress(payload + "). Enjoy…") == "killer cage"


def test_every_cut_is_called_one():
    payload = lz.compress("thermometer, thermometer, arrow").rstrip("=A")
    for length in range(len(payload)):
        with pytest.raises(PuzzleError, match="cut off"):
            lz.decompress(payload[:length])


@pytest.mark.parametrize("codes", [[(3, 2), (2, 2)], [(0, 2), (ord("a"), 8), (7, 3), (2, 3)]])
def test_a_code_beyond_the_table_is_corrupt(codes):
    with pytest.raises(PuzzleError, match="damaged"):
        lz.decompress(stream(codes))


def test_output_that_grows_quadratically_is_capped():
    def bomb(last):
        return stream([(0, 2), (ord("a"), 8), *((n, n.bit_length()) for n in range(4, last)), (2, last.bit_length())])

    assert lz.decompress(bomb(103)) == "a" * 5050
    with pytest.raises(LimitError, match="4,000,000 characters once decompressed"):
        lz.decompress(bomb(42_000))
