"""Real GPU traces drive the simulated device. The writer's marks must then give the importer's device clock."""

import numpy as np
import pytest

from tb_steptime import import_trace
from tb_steptime.importers import kineto, kineto_steps
from tb_steptime.importers.spans import PHASES
from tests.integration.test_import_public_traces import FOLDER
from tests.support.helpers import finish
from tests.support.simulated_device import SimulatedDevice


@pytest.mark.parametrize(
    "name", ["v100_loader-0-workers", "v100_loader-4-workers", "v100_compile", "rtx2080ti_no-steps", "mi250_tiny"]
)
def test_replay(tmp_path_factory, writer, fake, monkeypatch, name):
    seen, host_phases = [], kineto_steps.host_phases
    monkeypatch.setattr(
        kineto.kineto_steps, "host_phases", lambda *given: seen.append((*given[:2], host_phases(*given))) or seen[-1][2]
    )
    imported = import_trace(next(FOLDER.glob(f"*{name}*")), tmp_path_factory.mktemp("imported")).to_pandas("device")
    ((trace, windows, (edges, phases)),) = seen
    events, origin = trace.events, fake() - int(edges[0]) / 1e9
    # Only what a framework knows: when each kernel was launched, how long it waited to start, and how long it ran.
    linked = trace.launch >= 0
    launched = np.where(linked, events.start[trace.launch], -1)
    kernels = sorted(zip(launched, events.start[trace.on_device], events.end[trace.on_device], linked, strict=True))
    first_start = events.start[trace.on_device][linked].min()
    kernels = [kernel[:3] for kernel in reversed(kernels) if kernel[3] or kernel[1] < first_start]
    device = SimulatedDevice().plug_in(monkeypatch)

    def run_until(moment):
        while kernels and kernels[-1][0] < moment:
            at, start, end = (origin + int(each) / 1e9 for each in kernels.pop())
            fake.time = max(fake.time, at)
            device.launch(max(start - device.done_at(), 0.0))
            device.launch(max(end - max(start, device.done_at()), 0.0))
        fake.time = origin + int(moment) / 1e9

    for start, end in zip(windows.start, windows.end, strict=True):
        run_until(start)
        with writer.step():
            for index in np.flatnonzero((edges[:-1] >= start) & (edges[:-1] < end)):
                with writer.phase(PHASES[phases[index]].replace("other", "rest")):
                    run_until(edges[index + 1])
    marked = finish(writer).to_pandas("device").fillna(0)
    compared = [phase for phase in ("data", "transfer", "forward", "backward", "optimizer") if phase in imported]
    imported["backward"] = imported.get("backward", 0) + imported.get(
        "communication", 0
    )  # Only a trace tells them apart.
    assert imported["forward"].sum() > 0
    np.testing.assert_allclose(marked[compared], imported[compared].fillna(0), atol=2e-5)
