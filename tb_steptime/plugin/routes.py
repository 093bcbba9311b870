"""The tab's routes. Each parses its parameters, calls ``analysis`` and serialises."""

import dataclasses
import json
import weakref
from collections.abc import Callable
from importlib import resources
from typing import Any

from tensorboard.backend import http_util
from tensorboard.plugins import base_plugin
from werkzeug import Request
from werkzeug.exceptions import BadRequest, HTTPException, MethodNotAllowed, NotFound

from tb_steptime.analysis import ops, summary, wall_time
from tb_steptime.analysis.selection import modes_of, select
from tb_steptime.analysis.series import series
from tb_steptime.model import CLOCKS, MODES, RunData, has_device_clock, phase_names
from tb_steptime.plugin.logs import Logs
from tb_steptime.storage.events import PLUGIN_NAME

_MAX_EPOCHS = 1000
_CACHED_VIEWS = 8


class StepTimePlugin(base_plugin.TBPlugin):  # type: ignore[misc]
    plugin_name = PLUGIN_NAME

    def __init__(self, context: Any) -> None:
        flags = context.flags
        self._logs = Logs(getattr(flags, "logdir", "") or "", getattr(flags, "logdir_spec", "") or "")
        self._cache: weakref.WeakKeyDictionary[RunData, dict[object, Any]] = weakref.WeakKeyDictionary()

    def is_active(self) -> bool:
        return True  # With no data, the tab shows how to record some.

    def frontend_metadata(self) -> Any:
        return base_plugin.FrontendMetadata(es_module_path="/index.js", tab_name="Step time")

    def get_plugin_apps(self) -> dict[str, Any]:
        routes = {"/runs": self._runs, "/run": self._run, "/ops": self._ops}
        return {"/index.js": _bundle} | {name: _json_route(answer) for name, answer in routes.items()}

    def _runs(self, request: Request) -> dict[str, Any]:
        mode, clock = _choice(request, "mode", MODES) or "train", _choice(request, "clock", CLOCKS)

        def overview(run: RunData) -> dict[str, Any]:
            return {
                "modes": modes_of(run),
                "phases": [*phase_names(run.steps), "other"],
                "has_device_clock": has_device_clock(run.steps),
                "notes": summary.notes(run),
                "summary": summary.summarize(select(run, mode, clock)),
            }

        runs = [
            {"name": name, **self._cached(run, ("runs", mode, clock), overview)}
            for name, run in self._logs.runs().items()
        ]
        return {"logdir": self._logs.shown_path, "problems": self._logs.problems(), "runs": runs}

    def _run(self, request: Request) -> dict[str, Any]:
        mode, clock = _choice(request, "mode", MODES) or "train", _choice(request, "clock", CLOCKS)
        first, last = _step(request, "first"), _step(request, "last")
        name, found = self._find(request)

        def steps(run: RunData) -> dict[str, Any]:
            selection = select(run, mode, clock, first, last)
            return {"summary": summary.summarize(selection), "series": series(selection)}

        return {
            "name": name,
            **self._cached(found, ("steps", mode, clock, first, last), steps),
            **self._cached(found, "whole", _whole_run),
        }

    def _ops(self, request: Request) -> Any:
        mode = _choice(request, "mode", MODES) or "train"
        return self._cached(self._find(request)[1], ("ops", mode), lambda run: {"ops": ops.op_table(run, mode)})["ops"]

    def _find(self, request: Request) -> tuple[str, RunData]:
        name = request.args.get("run")
        if name is None:
            raise BadRequest("run is required")
        found = self._logs.runs().get(name)
        if found is None:
            raise NotFound(f"there is no run {name!r}")
        return name, found

    def _cached(self, run: RunData, key: object, compute: Callable[[RunData], dict[str, Any]]) -> dict[str, Any]:
        """A run that gets new data is a new object, so its entries go with the old one."""
        views = self._cache.setdefault(run, {})
        view: dict[str, Any] = views.pop(key, None) or compute(run)
        views[key] = view
        for stale in list(views)[:-_CACHED_VIEWS]:
            views.pop(stale, None)
        return view


def _whole_run(run: RunData) -> dict[str, Any]:
    epochs = wall_time.epochs(run)
    return {
        "notes": summary.notes(run),
        "timers": [{"name": name, "stats": own} for name, own in summary.timer_stats(run).items()],
        "wall_time": wall_time.parts(run) if run.gaps else [],
        "epochs": epochs[-_MAX_EPOCHS:],
        "epoch_count": len(epochs),
        "setting": run.setting,
        "has_ops": bool(run.profiles),
    }


def _choice(request: Request, key: str, choices: tuple[str, ...]) -> str | None:
    value = request.args.get(key)
    if value is not None and value not in choices:
        raise BadRequest(f"{key} must be one of {', '.join(choices)}")
    return value


def _step(request: Request, key: str) -> int | None:
    value = request.args.get(key)
    if value is not None and not (value.isdecimal() and len(value) <= 18):
        raise BadRequest(f"{key} must be a step number")
    return None if value is None else int(value)


def _json_route(answer: Callable[[Request], Any]) -> Any:
    @Request.application
    def route(request: Request) -> Any:
        try:
            if request.method not in ("GET", "HEAD"):
                raise MethodNotAllowed(description="this route only reads")
            body = json.dumps(answer(request), default=dataclasses.asdict, allow_nan=False, separators=(",", ":"))
        except HTTPException as error:
            return http_util.Respond(request, error.description, "text/plain", code=error.code)
        return http_util.Respond(request, body, "application/json")

    return route


@Request.application
def _bundle(request: Request) -> Any:
    script = (resources.files(__package__) / "static" / "index.js").read_bytes()
    return http_util.Respond(request, script, "text/javascript")
