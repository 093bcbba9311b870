"""Numbers with their units, as text. ``plugin_frontend/src/format.ts`` does the same for the tab."""


def duration(seconds: float) -> str:
    if seconds < 1:
        return f"{seconds * 1e3:.{3 if seconds < 1e-3 else 2}f} ms"
    if seconds < 120:
        return f"{seconds:.2f} s"
    return f"{seconds / 60:.1f} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"


def size(count: float) -> str:
    return f"{count / 1e6:,.0f} MB" if count < 1e9 else f"{count / 1e9:,.2f} GB"


def amount(value: float) -> str:
    """A rate or another plain number, with enough decimals that a small one does not read as zero."""
    if 0 < abs(value) < 0.1:
        return f"{value:.2g}"
    return f"{value:,.{0 if abs(value) >= 100 else 2}f}"


def rounded(value: float, digits: int = 6) -> float:
    """To this many significant digits, which keeps JSON short."""
    return float(f"{value:.{digits}g}")


def flops(count: float) -> str:
    prefixes = ((1e18, "E"), (1e15, "P"), (1e12, "T"), (1e9, "G"), (1e6, "M"))
    unit, prefix = next((each for each in prefixes if count >= each[0]), prefixes[-1])
    return f"{amount(count / unit)} {prefix}FLOP"


def quantity(value: float, unit: str) -> str:
    """A measure's value, in the unit that the schema gives it."""
    if unit == "seconds":
        return duration(value)
    if unit == "bytes":
        return size(value)
    return f"{value:.1%}" if unit == "fraction" else f"{amount(value)} {unit}".rstrip()
