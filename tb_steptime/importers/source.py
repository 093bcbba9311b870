"""A file as a stream of blocks: unpacked if it is gzipped, and in UTF-8 if it has a byte order mark."""

import codecs
import itertools
import os
import zlib
from collections.abc import Callable, Iterator

from tb_steptime.importers.errors import TraceError

BLOCK_BYTES = 1 << 20
MAX_BYTES = 32 << 30
MAX_RATIO = 250
"""Real traces pack about 10 to 30 times. Past ``_RATIO_FROM``, a far higher ratio is taken for a zip bomb."""
_RATIO_FROM = 256 << 20
_MARKS = [(codecs.BOM_UTF8, None), (codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")]

Progress = Callable[[float], None]


class Source:
    def __init__(self, path: str, progress: Progress | None = None) -> None:
        self.path = path
        self.is_cut = False
        """The gzip stream ended early or was damaged."""
        self._progress = progress

    def head(self) -> bytes:
        return next(self._decoded(self._unpacked(1 << 16)), b"")

    def blocks(self) -> Iterator[bytes]:
        return self._decoded(self._unpacked(BLOCK_BYTES))

    def read(self, limit: int) -> bytes:
        """The whole of a binary file."""
        whole = bytearray()
        for block in self._unpacked(BLOCK_BYTES):
            whole += block
            if len(whole) > limit:
                raise TraceError(f"it is larger than the limit of {limit >> 30} GB for its format")
        return bytes(whole)

    def _unpacked(self, size: int) -> Iterator[bytes]:
        with open(self.path, "rb") as file:
            length = os.fstat(file.fileno()).st_size
            blocks: Iterator[bytes] = iter(lambda: file.read(size), b"")
            first = next(blocks, b"")
            blocks = itertools.chain([first], blocks)
            total = 0
            for block in self._inflated(blocks, size) if first.startswith(b"\x1f\x8b") else blocks:
                total += len(block)
                if total > MAX_BYTES or total > max(_RATIO_FROM, MAX_RATIO * file.tell()):
                    raise TraceError(f"it unpacks to over {MAX_BYTES >> 30} GB, or over {MAX_RATIO} times its size")
                if self._progress is not None:
                    self._progress(file.tell() / max(length, 1))
                if block:
                    yield block

    def _inflated(self, packed: Iterator[bytes], size: int) -> Iterator[bytes]:
        stream = zlib.decompressobj(wbits=31)
        try:
            for data in packed:
                while data:
                    if stream.eof:  # Another member follows, or padding.
                        if not data.startswith(b"\x1f"):
                            return
                        stream = zlib.decompressobj(wbits=31)
                    yield stream.decompress(data, size)
                    data = stream.unused_data if stream.eof else stream.unconsumed_tail
            yield stream.flush()
        except zlib.error:
            self.is_cut = True
        else:
            self.is_cut = not stream.eof

    def _decoded(self, blocks: Iterator[bytes]) -> Iterator[bytes]:
        first = next(blocks, b"")
        mark, encoding = next(((mark, name) for mark, name in _MARKS if first.startswith(mark)), (b"", None))
        blocks = itertools.chain([first[len(mark) :]], blocks)
        if encoding is None:
            yield from blocks
        else:
            yield from (text.encode() for text in codecs.iterdecode(blocks, encoding, errors="replace"))
