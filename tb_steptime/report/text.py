"""Values as words."""


def duration(seconds: float) -> str:
    if seconds < 1:
        return f"{seconds * 1e3:.{3 if seconds < 1e-3 else 2}f} ms"
    if seconds < 120:
        return f"{seconds:.2f} s"
    return f"{seconds / 60:.1f} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"


def printable(text: str) -> str:
    """Names come from files. A control character in one must not reach the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)
