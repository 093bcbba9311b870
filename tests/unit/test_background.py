"""The background threads: they keep out of the way, and their faults stay theirs."""

import threading

import pytest

from tb_steptime import StepTimeWriter
from tb_steptime.recording import flusher
from tb_steptime.recording.assembly import assembler, thread
from tb_steptime.storage.event_file import EventFile
from tests.support.helpers import assert_columns, eventually, finish


def test_steps_are_assembled_off_the_training_thread_in_slices_with_rests(tmp_path, fake, monkeypatch):
    log, feed = [], assembler.Assembler.feed

    def noting(self, marks):
        log.append((len(marks.codes), threading.current_thread()))
        return feed(self, marks)

    monkeypatch.setattr(assembler.Assembler, "feed", noting)
    monkeypatch.setattr(thread, "SLICE_MARKS", 300)
    monkeypatch.setattr(thread, "FLUSH_SECONDS", 0.3)
    monkeypatch.setattr(thread, "_WORK_SECONDS", 0)
    monkeypatch.setattr(thread, "sleep", lambda _: log.append("rest"))
    writer = StepTimeWriter(tmp_path)
    list(writer.steps(range(1000)))
    events = eventually(lambda: not writer._session.stream().buffer and (so_far := log[:])[-1] == "rest" and so_far)
    slices = [event for event in events if event != "rest"]
    assert len(slices) >= 10
    assert all(size <= 300 and where is not threading.main_thread() for size, where in slices)
    assert all(events[index + 1] == "rest" for index, event in enumerate(events) if event != "rest")
    assert len(finish(writer)) == 1000


def test_under_load_steps_are_dropped_whole_and_counted(writer, fake, monkeypatch):
    hanging, freed, append = threading.Event(), threading.Event(), EventFile.append
    monkeypatch.setattr(EventFile, "append", lambda *args: (hanging.set(), freed.wait(60), append(*args)))
    monkeypatch.setattr(flusher, "MAX_WAITING_ROWS", 100)
    writer._session.flush(wait=False)
    assert hanging.wait(10)

    def train():
        for step in writer.steps(fake.loader([1] * 400)):
            with writer.phase("forward"):
                fake.spend(step)
            if step == 300:
                writer._session.assemble_now()
                freed.set()
                writer.flush()

    with pytest.warns(RuntimeWarning, match="is not taking data"):
        train()
    with pytest.warns(RuntimeWarning, match="could not store 200 steps"):
        run = finish(writer)
    kept = [*range(100), *range(300, 400)]
    assert_columns(run, step=kept, forward=kept, data=[1] * 200, other=[0] * 200)


def test_a_fault_in_the_assembler_costs_the_rest_of_the_log_and_nothing_else(writer, monkeypatch):
    def train():
        for step in writer.steps(range(2000)):
            if step in (3, 5):
                writer.flush()
                monkeypatch.setattr(assembler.Assembler, "feed", lambda *_: 1 / 0)
        return step

    with pytest.warns(RuntimeWarning, match="ZeroDivisionError.*Training goes on") as caught:
        assert train() == 1999
    assert (len(caught), writer._session.stream().buffer) == (1, [])
    run = finish(writer)
    assert (run["step"].tolist(), "rest of the run is not recorded" in run.notes[0].message) == ([0, 1, 2], True)
