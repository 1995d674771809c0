"""Bytes to text, for files saved by any editor on any system."""

import codecs

# UTF-32 comes first, because its little-endian mark starts like that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode_text(data: bytes) -> str:
    """The text of a file, without its byte order mark and with plain newlines. Never fails."""
    encoding = evident_encoding(data)
    try:
        text = data.decode(encoding, "replace") if encoding else data.decode()
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def evident_encoding(data: bytes) -> str | None:
    """The encoding that the first bytes of a file give away, if they do."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte beside each digit, space and newline.
    head = data[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) * 8 > len(head):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
