"""Idle time and utilisation in the tab."""

from playwright.sync_api import expect

from tb_steptime import StepTimeWriter
from tests.support.browser import card, open_tab, rows, tensorboard
from tests.support.simulated_device import SimulatedDevice


def test_a_finding_leads_to_the_devices_table_and_its_use_is_charted(page, tmp_path, fake, monkeypatch):
    device = SimulatedDevice().plug_in(monkeypatch)
    with StepTimeWriter(tmp_path / "run", setting={"loader.num_workers": 0}) as writer:
        monkeypatch.setattr(
            writer._session.flusher.utilisation.gpu, "read", lambda: {"gpu_busy": 0.5, "gpu_watts": 300}
        )
        for _ in writer.steps(fake.loader([0.06] * 40)):
            with writer.phase("forward"):
                device.launch(0.12)
            with writer.phase("logging"):
                device.synchronize()
    monkeypatch.undo()
    with tensorboard("--logdir", tmp_path) as url:
        tab = open_tab(page, url)
        tab.get_by_text("See the device").click()
        expect(card(tab, "Device")).to_be_in_viewport()
        expect(card(tab, "Device")).to_contain_text("idle for at most 33% of the time")
        table = {name: [round(float(cell)) for cell in cells] for name, *cells in rows(tab, "Device")}
        assert (table["data"], table["logging"], table["total"]) == ([60, 0, 0], [0, 120, 0], [60, 120, 120])
        expect(card(tab, "Device use")).to_contain_text("busy, mean 50.0%")
        expect(card(tab, "Device power")).to_contain_text("300")
        tab = open_tab(page, url, view="step", run="run", step=7)
        expect(card(tab, "Against a typical step")).to_be_visible()
        expect(card(tab, "Device")).to_contain_text("idle for at most 33% of the time")
