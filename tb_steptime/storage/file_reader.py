"""Reads one event file, and on later calls only what was added to it."""

import os

from tb_steptime.storage import chunks, events, records


class FileReader:
    def __init__(self, path: str) -> None:
        self.path = path
        self._start_over()

    def _start_over(self) -> None:
        self.chunks: list[chunks.Chunk] = []
        self.damaged = 0
        self.has_bad_end = False
        self.newer_version = 0
        self.error: str | None = None
        self._offset = 0
        self._seen: tuple[int, int, int] | None = None

    def refresh(self) -> bool:
        """Read what is new. True if anything changed."""
        try:
            return self._read()
        except OSError as error:
            before, self.error = self.error, error.strerror or str(error)
            self._seen = None
            return before != self.error

    def _read(self) -> bool:
        status = os.stat(self.path)
        now = (status.st_ino, status.st_size, status.st_mtime_ns)
        if now == self._seen:
            return False
        if self._seen is None or now[0] != self._seen[0] or now[1] <= self._seen[1]:
            self._start_over()  # Replaced or rewritten, as rsync does it, rather than appended to.
        with open(self.path, "rb") as file:
            file.seek(self._offset)
            buffer = file.read()
        self._seen = now
        self.has_bad_end = False
        end = 0
        for piece in records.scan(buffer):
            end = piece.end
            if piece.kind == "record":
                self._decode(piece.data)
            elif piece.kind == "damage":
                self.damaged += 1
            else:
                self.has_bad_end = True
        self._offset += end
        return True

    def _decode(self, record: bytes) -> None:
        try:
            self.chunks += events.chunks_in(record)
        except chunks.NewerChunkError as error:
            self.newer_version = max(self.newer_version, error.version)
        except chunks.DamagedChunkError:
            self.damaged += 1
