"""Text for a terminal."""

from tb_steptime.analysis.findings.case import Finding


def printable(text: str) -> str:
    """Names come from files. A control character in one must not reach the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def bound(finding: Finding) -> str:
    """Rounded up, so that it stays a bound."""
    if finding.gain is None:
        return "no bound on the gain is known"
    digits = 2 if finding.gain < 1.2 else 1
    rounded = -(-round(finding.gain * 10**digits, 6) // 1) / 10**digits
    return f"at most {rounded:.{digits}f}× faster" + " over the whole run" * (finding.gain_of == "run")


def finding_line(finding: Finding) -> str:
    return f"{finding.title} ({bound(finding)}). {finding.evidence}"
