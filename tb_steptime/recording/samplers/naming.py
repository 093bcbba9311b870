"""Turns a raw stack into functions, files and lines. Loader workers import it, so it imports nothing heavy."""

import contextlib
import dis
import functools
import os
import sys
import sysconfig
import weakref
from dataclasses import dataclass, field
from types import CodeType

from tb_steptime.recording.samplers.frames import Raw

Place = tuple[str, str, int, str]
"""The fields of a ``model.Frame``: function, file, line and package."""
Named = tuple[Place, ...]
"""A stack, outermost frame first."""

COLLECTING: Place = ("garbage collection", "", 0, "gc")
NATIVE = "native"
"""The package given to a call that has no Python frame. The call is named as it is written in the user's line."""

_OURS = "tb_steptime"
_LAUNCHERS = ("runpy", "importlib")
_FIRST_CALLS, _LAST_CALLS = 14, 6
"""How many frames are kept at the start and at the end of a long series of library calls."""
_HANDS_OVER = frozenset({"put", "put_nowait", "set_result", "notify", "notify_all"})
_LOADERS = ("torch.utils.data", "keras.src.trainers.data_adapters", "tf_keras.src.utils.data_utils")


@dataclass(slots=True)
class _Function:
    name: str
    file: str
    package: str
    code: "weakref.ref[CodeType]"
    """A weak reference, because a compiler caches its results on the code object, and they must be freed with it."""
    lines: dict[int, int] = field(default_factory=dict)
    calls: dict[int, str] | None = None


_functions: dict[int, _Function] = {}


def named(raw: Raw) -> Named:
    """Our own frames are left out. A library's frames get the function's first line, which keeps the log small."""
    places: list[Place] = []
    library: list[Place] = []
    call = ""
    for at in range(len(raw) - 3, -1, -3):
        code, instruction, module = raw[at : at + 3]
        function = _function(code, module)
        if not function.package:
            if at == 0 and places and instruction <= _first_instruction(code):
                break  # Python releases the GIL as a function begins, so this sample belongs to the caller's work.
            places += [*_shortened(library), (function.name, function.file, _line(function, code, instruction), "")]
            library, call = [], _call(function, code, instruction)
        elif function.package not in (_OURS, *_LAUNCHERS):
            library.append((function.name, function.file, code.co_firstlineno, function.package))
    places += _shortened(library)
    if call and not library:
        places.append((call, "", 0, NATIVE))
    if raw and raw[0].co_name == "_collecting" and raw[2] == f"{_OURS}.recording.samplers.pauses":
        places.append(COLLECTING)
    return tuple(places)


def is_loading(raw: Raw) -> bool:
    """Whether a background thread may be making batches.

    It runs the user's code or a loader's, and hands its results to another thread. A thread that Python did not start,
    such as one of ``tf.data``, hands them over by returning.
    """
    codes, modules = raw[0::3], raw[2::3]
    if modules[-1] == "threading" and not any(_HANDS_OVER.intersection(code.co_names) for code in codes[:-2]):
        return False
    pairs = zip(codes, modules, strict=True)
    return any(str(module).startswith(_LOADERS) or not _function(code, module).package for code, module in pairs)


def _shortened(library: list[Place]) -> list[Place]:
    for index, place in enumerate(library):
        if place[0].startswith("import "):
            return library[: min(index, _FIRST_CALLS)] + [place]  # noqa: RUF005
    return library if len(library) <= _FIRST_CALLS + _LAST_CALLS else library[:_FIRST_CALLS] + library[-_LAST_CALLS:]


def _function(code: CodeType, module: object) -> _Function:
    key = id(code)
    if (known := _functions.get(key)) is None or known.code() is not code:
        name, file, package = (text.encode(errors="replace").decode() for text in describe(code, str(module)))
        known = _functions[key] = _Function(name, file, package, weakref.ref(code, lambda _: _functions.pop(key, None)))
    return known


def describe(code: CodeType, module: str) -> tuple[str, str, str]:
    """The function, the file and the package. Paths are cut short, since logs get shared."""
    name, path = getattr(code, "co_qualname", code.co_name), code.co_filename
    package = module.partition(".")[0]
    if package != _OURS and not _is_library(path, package):
        here = os.getcwd() + os.sep
        return name, path.removeprefix(here) if path.startswith(here) else os.path.basename(path), ""
    _, is_installed, inside = path.replace(os.sep, "/").rpartition("-packages/")
    file = inside if is_installed else os.path.basename(path)
    if name == "<module>" and module != "__main__":
        return f"import {module}", file, package
    return f"{_home(module, name)}.{name}", file, package


def _is_library(path: str, package: str) -> bool:
    """Whether code belongs to a library, including code that it generated.

    A package run by ``python -m`` is the user's.
    """
    main = getattr(getattr(sys.modules.get("__main__"), "__spec__", None), "name", "").partition(".")[0]
    if package == "__main__" or (main and package == main):
        return False
    of_package = getattr(sys.modules.get(package), "__dict__", {}).get("__file__") or ""
    return any("-packages" in each or each.startswith((_standard_library(), "<frozen")) for each in (path, of_package))


def _home(module: str, name: str) -> str:
    """The shortest module path that exports a function: ``torch``, not ``torch.serialization``, for ``save``."""
    parts, first = module.split("."), name.partition(".")[0]
    for count in range(1, len(parts)):
        exported = getattr(sys.modules.get(home := ".".join(parts[:count])), "__dict__", {}).get(first)
        if exported is not None and exported is getattr(sys.modules.get(module), "__dict__", {}).get(first):
            return home
    return module


@functools.cache
def _standard_library() -> str:
    return sysconfig.get_path("stdlib") + os.sep


def _first_instruction(code: CodeType) -> int:
    return 2 * code.co_code[::2].find(dis.opmap["RESUME"]) if "RESUME" in dis.opmap else -1


def _line(function: _Function, code: CodeType, instruction: int) -> int:
    if instruction not in function.lines:
        lines = [line for start, _, line in code.co_lines() if start <= instruction and line]
        function.lines[instruction] = lines[-1] if lines else code.co_firstlineno
    return function.lines[instruction]


def _call(function: _Function, code: CodeType, instruction: int) -> str:
    if function.calls is None:
        function.calls = {}
        with contextlib.suppress(AttributeError):  # Python 3.10 does not know an instruction's columns.
            function.calls = _calls(code)
    return function.calls.get(instruction, "")


def _calls(code: CodeType) -> dict[int, str]:
    """The name that each call instruction calls, such as ``time.sleep``. It holds only identifiers, never a constant.

    The instructions that load that name begin at the same column as the call.
    """
    names: dict[tuple[int | None, int | None], list[str]] = {}
    calls: dict[int, str] = {}
    latest = ""
    for instruction in dis.get_instructions(code):
        at, operation = instruction.positions, instruction.opname  # type: ignore[attr-defined,unused-ignore]
        start = (at.lineno, at.col_offset) if at else (None, None)
        if latest:  # A frame may point at the inline caches that follow its instruction.
            calls |= dict.fromkeys(range(max(calls), instruction.offset, 2), latest)
        latest = ""
        if operation in ("LOAD_ATTR", "LOAD_METHOD"):
            names.setdefault(start, []).append(instruction.argval)
        elif operation.startswith(("LOAD_GLOBAL", "LOAD_NAME", "LOAD_FAST", "LOAD_DEREF")):
            names[start] = [instruction.argval] if isinstance(instruction.argval, str) else []
        elif operation in ("PRECALL", "CALL", "CALL_KW", "CALL_FUNCTION_EX"):
            latest = calls[instruction.offset] = ".".join(names.get(start, ()))
            if operation != "PRECALL":
                names[start] = []
        elif operation == "BINARY_SUBSCR":
            names[start] = []
    return calls
