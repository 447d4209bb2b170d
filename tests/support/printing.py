"""How full each sheet is, read from a PDF as Chromium writes it."""

import re
import zlib

_STREAM = re.compile(rb"/FlateDecode[^>]*>>\s*stream\r?\n(.*?)endstream", re.DOTALL)
_A4_POINTS = 842


def sheets(page):
    """For each sheet of A4, how far down it the lowest text is, from 0 to 1."""
    streams = [zlib.decompress(each) for each in _STREAM.findall(page.pdf(format="A4"))]
    return [_lowest_text(each) for each in streams if b"\nBT\n" in each and b" cm\n" in each]


def _lowest_text(stream):
    """Text is upright, so only the vertical scale and shift of each matrix matter."""
    saved, (scale, shift), heights = [], (1, 0), []
    for *operands, operator in filter(None, map(bytes.split, stream.splitlines())):
        if operator == b"q":
            saved.append((scale, shift))
        elif operator == b"Q":
            scale, shift = saved.pop()
        elif operator == b"cm":
            scale, shift = scale * float(operands[3]), shift + scale * float(operands[5])
        elif operator == b"Tm":
            heights.append(shift + scale * float(operands[5]))
    return 1 - min(heights) / _A4_POINTS
