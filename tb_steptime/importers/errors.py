"""Why a file cannot be imported. The message does not name the file; the caller adds that."""


class TraceError(ValueError):
    pass


class NotATraceError(TraceError):
    """In a folder, such a file is passed over."""
