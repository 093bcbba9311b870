"""Values as words."""


def duration(seconds: float) -> str:
    if seconds < 1:
        return f"{seconds * 1e3:.{3 if seconds < 1e-3 else 2}f} ms"
    if seconds < 120:
        return f"{seconds:.2f} s"
    return f"{seconds / 60:.1f} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"


def size(count: float) -> str:
    return f"{count / 1e6:,.0f} MB" if count < 1e9 else f"{count / 1e9:,.2f} GB"
