"""lz-string in its base64 flavour. The decoder is our own, because no port can cap its output."""

from binascii import a2b_base64
from typing import Literal, NamedTuple

from padcheck.converter.limits import MAX_DECOMPRESSED_LENGTH, check_limit
from padcheck.schemas.errors import PuzzleError

_ALPHABET = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_MIRRORS = {char: _ALPHABET[int(f"{value:06b}"[::-1], 2)] for value, char in enumerate(_ALPHABET)}
# Any character outside the alphabet counts as six zero bits.
_MIRROR = bytes(_MIRRORS.get(char, _ALPHABET[0]) for char in range(256))
_END = 2
_CODES_AT_ONCE = 48
FAULTS = {
    "cut off": "the link is cut off before its end; copy the whole link again",
    "corrupt": "the link is damaged and cannot be decompressed; copy it again from where it was published",
}


class Decoded(NamedTuple):
    """What a payload holds as far as it can be read, and the count of its characters up to there."""

    text: str
    position: int
    ending: Literal["whole", "cut off", "corrupt"]


def compress(text: str) -> str:
    """The payload of a text, as SudokuPad would write it."""
    from lzstring import LZString

    units = memoryview(text.encode("utf-16", "surrogatepass")).cast("H")[1:]
    return str(LZString.compressToBase64("".join(map(chr, units))))


def decompress(payload: str) -> str:
    """The text of a payload. Raises PuzzleError if it is cut off, corrupt or too large."""
    text, _, ending = decode(payload)
    if ending != "whole":
        raise PuzzleError(FAULTS[ending])
    return text


def decode(payload: str) -> Decoded:
    """As much of a payload as can be read. Raises LimitError."""
    stream, end = _bit_stream(payload), 6 * len(payload)
    table = ["", "", ""]
    chunks: list[str] = []
    previous = ""
    position = length = 0
    while True:
        # Codes of one width are cut from one small integer, which keeps all bookkeeping out of the inner loop.
        first = len(table)
        width = first.bit_length()
        mask = (1 << width) - 1
        count = min(_CODES_AT_ONCE, mask + 1 - first)
        start = position >> 3
        window = int.from_bytes(stream[start : start + (count * width >> 3) + 4], "little") >> (position & 7)
        chunk = ""
        for _ in range(count):
            code = window & mask
            window >>= width
            try:
                entry = table[code]
                table.append(previous + entry[0])
            except IndexError:
                # Either one of the three empty entries, which stand for commands, or an entry not yet made.
                if code != len(table) or not previous:
                    break
                entry = previous + previous[0]
                table.append(entry)
            chunk += entry
            previous = entry
        chunks.append(chunk)
        length += len(chunk)
        check_limit(length, MAX_DECOMPRESSED_LENGTH, "characters once decompressed")
        done = len(table) - first
        position += done * width
        if done == count:
            continue
        unit_width = 8 << code if code < _END else 0
        position += width + unit_width
        if position > end:
            return Decoded("".join(chunks), len(payload), "cut off")
        if code == _END:
            return Decoded(_join_surrogates("".join(chunks)), position // 6, "whole")
        if code > _END:
            return Decoded("".join(chunks), position // 6, "corrupt")
        entry = chr(window & ((1 << unit_width) - 1))
        table += (entry, previous + entry) if previous else (entry,)
        chunks.append(entry)
        length += 1
        previous = entry


def _bit_stream(payload: str) -> bytes:
    """The payload's bits, low bit first: base64 read backwards, with each character's six bits mirrored."""
    mirrored = payload.encode("ascii", "replace").translate(_MIRROR)
    return a2b_base64((mirrored + b"A" * (-len(mirrored) % 4))[::-1])[::-1]


def _join_surrogates(units: str) -> str:
    return units if units.isascii() else units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
