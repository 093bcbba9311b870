"""What programs may rely on. A line of `public.txt` may be added, and none may be changed or removed."""

import argparse
import importlib
import inspect
from pathlib import Path
from types import SimpleNamespace

from tb_steptime.cli import arguments
from tb_steptime.plugin.routes import StepTimePlugin

PINNED = Path(__file__).parents[1] / "public.txt"


def parameters(name, function):
    """A line each, so that adding a keyword changes no other line."""
    yield name
    own = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for index, each in enumerate(own):
        yield f"{name} {'keyword' if each.kind == each.KEYWORD_ONLY else index} {each.replace(annotation=each.empty)}"


def surface():
    for home in ("", ".keras", ".lightning", ".torch", ".transformers"):
        module = importlib.import_module(f"tb_steptime{home}")
        for name in module.__all__:
            value, full = getattr(module, name), f"tb_steptime{home}.{name}"
            yield from [full] if name == "Run" else parameters(full, value)
            ours = [own for own in getattr(value, "__mro__", ()) if own.__module__.startswith("tb_steptime")]
            for key, member in (item for own in ours for item in vars(own).items()):
                if not key.startswith(("_", "on_", "set", "teardown")) or key == "setting":
                    yield from parameters(f"{full}.{key}", member) if inspect.isfunction(member) else [f"{full}.{key}"]
    commands = next(own for own in arguments.parser()._actions if isinstance(own, argparse._SubParsersAction))
    for name, command in commands.choices.items():
        for action in command._actions[1:]:
            yield f"steptime {name} {' '.join(action.option_strings) or action.metavar}"
    yield from (f"route {name}" for name in StepTimePlugin(SimpleNamespace(flags=None)).get_plugin_apps())


def test_the_public_names_flags_and_routes_are_those_pinned(monkeypatch):
    monkeypatch.setenv("KERAS_BACKEND", "torch")
    assert sorted(surface()) == PINNED.read_text().splitlines()
