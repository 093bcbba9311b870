"""One writer's event files on a disk that may fail."""

import contextlib
import os
import time
from io import FileIO

from tb_steptime.storage import events, run_dirs


class EventFile:
    """Appends whole records. After a failed write it goes on in a new file.

    TensorBoard loses all that follows a torn record in the same file.
    """

    def __init__(self, run_dir: str, rank: int, writer: str) -> None:
        self._run_dir, self._rank, self._writer = run_dir, rank, writer
        self._directory: str | None = None
        self._file: FileIO | None = None
        self._count = 0
        self._stamp = 0

    def open(self) -> bool:
        """Make sure that a file is open and still has its name. True if it is a new one."""
        if self._file is not None:
            if os.path.exists(self._file.name):
                return False
            self.close()
        if self._directory is None:
            self._directory = run_dirs.claim_writer_dir(self._run_dir, self._rank)
        os.makedirs(self._directory, exist_ok=True)
        # TensorBoard reads files in the order of their names, even if the system clock was set back.
        self._stamp = max(self._stamp, int(time.time()))
        name = f"events.out.tfevents.{self._stamp:010d}.{self._count:06d}.{self._writer}{run_dirs.FILE_SUFFIX}"
        self._count += 1
        # Unbuffered, so that a forked child has nothing to write a second time.
        self._file = FileIO(os.path.join(self._directory, name), "xb")
        return True

    def append(self, data: bytes) -> None:
        """Write all of ``data`` to the open file, or raise OSError and leave none of it there."""
        file = self._file
        assert file is not None
        size = file.tell()
        rest = memoryview(data if size else events.version_record() + data)
        try:
            while rest:
                rest = rest[file.write(rest) :]
        except OSError:
            with contextlib.suppress(OSError):
                file.truncate(size)
            self.close()
            if not size:  # A disk that stays full must not collect empty files.
                with contextlib.suppress(OSError):
                    os.remove(file.name)
            raise

    def close(self) -> None:
        file, self._file = self._file, None
        if file is not None:
            with contextlib.suppress(OSError):
                file.close()
