"""The column schema, and how counts and measures get from a stored table to every view."""

import csv
import io
import json
import pickle
import re

import numpy as np
import pytest
from tensorboard.compat.proto.event_pb2 import Event

from tb_steptime import compare, read
from tb_steptime.analysis.selection import select
from tb_steptime.cli import main
from tb_steptime.model import STEP_COLUMNS, count_column
from tb_steptime.model.columns import STEPS, AcrossRanks, Column
from tb_steptime.storage import records
from tb_steptime.storage.reader import load
from tb_steptime.storage.run_log import RunLog
from tests.support.helpers import NAN, assert_columns, event_files

TOKENS = count_column("tokens")
UTILISATION = Column("gpu_utilisation", "fraction", 1e6, AcrossRanks.MEAN, label="GPU utilisation")


def steps_table(columns, steps, seconds=0.5, rank=0):
    """Training steps that spend all their time in forward. A column is one value, or a list that is repeated."""
    fixed = {"mode": 0, "rank": rank, "epoch": NAN, "samples": NAN, "flags": 0}
    table = fixed | {"host/total": seconds, "host/forward": seconds} | columns
    table = {name: np.resize(np.array(values, float), steps) for name, values in table.items()}
    return table | {"step": np.arange(float(steps)), "start": 1.8e9 + np.cumsum(table["host/total"])}


def write(directory, columns, steps=100, seconds=0.5, rank=0, batch=70):
    table, log = steps_table(columns, steps, seconds, rank), RunLog(str(directory), rank)
    for first in range(0, steps, batch):
        log.add_steps({name: column[first : first + batch] for name, column in table.items()})
    log.finish_scalars()
    log.write()
    log.close()
    return str(directory)


def scalars(directory):
    found = {}
    for _, _, data in records.scan(event_files(directory)[0].read_bytes()):
        for value in Event.FromString(data).summary.value:
            if value.HasField("simple_value"):
                found.setdefault(value.tag.removeprefix("steptime/train/"), []).append(value.simple_value)
    return found


@pytest.fixture
def steptime(capsys):
    def run(*arguments):
        assert main(list(map(str, arguments))) == 0
        return capsys.readouterr().out

    return run


def train_summary(steptime, directory):
    return json.loads(steptime("report", directory, "--json"))["runs"][0]["modes"]["train"]


def cells(text):
    """The lines of a terminal's tables, split where two spaces or more stand."""
    return [re.split(r"\s{2,}", line.strip()) for line in text.splitlines()]


@pytest.mark.parametrize("name", ["gpu_util", "gpu/util", "count:a/b", "count:", "wait_seconds"])
def test_storing_a_column_outside_the_schema_is_an_error_and_costs_nothing_else(tmp_path, name):
    log = RunLog(str(tmp_path), 0)
    with pytest.raises(ValueError, match=f"{name!r} is not in the schema"):
        log.add_steps(steps_table({name: 1}, 3))
    log.add_steps(steps_table({}, 2))
    log.write()
    log.close()
    run = read(tmp_path)["."]
    assert (len(run), run.notes) == (2, ())


def test_more_columns_than_a_reader_accepts_are_refused(tmp_path):
    with pytest.raises(ValueError, match="at most 1,024 columns"):
        write(tmp_path, {count_column(f"n{index}"): 1 for index in range(1024)})


def test_a_measure_cannot_have_a_name_that_the_first_release_reads_as_a_phase():
    with pytest.raises(ValueError, match="cannot contain '/'"):
        Column("gpu/util", "fraction", 1e6, AcrossRanks.MEAN)


def test_the_reader_skips_the_columns_of_a_later_release(tmp_path, monkeypatch):
    with monkeypatch.context() as later:
        later.setitem(STEPS.columns, UTILISATION.name, UTILISATION)
        write(tmp_path, {UTILISATION.name: [0.37, 0.82], TOKENS: [5, 700]}, steps=2)
    assert set(load(tmp_path)["."].steps) == {*STEP_COLUMNS, "host/forward", TOKENS}
    assert_columns(read(tmp_path)["."], tokens=[5, 700])


def test_a_run_that_the_first_release_pickled_loads(tmp_path):
    """That release had every class of the model in the one module ``tb_steptime.model``."""
    data = pickle.dumps(read(write(tmp_path, {}, steps=2))["."], protocol=2)
    released, moved = re.subn(rb"ctb_steptime\.model\.\w+\n", b"ctb_steptime.model\n", data)
    run = pickle.loads(released)
    assert (moved > 0, run.phases, run.counts, run["total"].tolist()) == (True, ("forward",), (), [0.5, 0.5])


def test_read_and_export_give_each_count_and_its_rate(tmp_path, steptime):
    write(tmp_path, {TOKENS: [4096, NAN, 0, 7], count_column("audio_seconds"): 2**40}, 4, [0.5, 1, 2, 0])
    run = read(tmp_path)["."]
    assert (run.counts, run.phases) == (("audio_seconds", "tokens"), ("forward",))
    assert_columns(run, tokens=[4096, NAN, 0, 7], tokens_per_second=[8192, NAN, 0, NAN], audio_seconds=[2**40] * 4)
    header, *rows = csv.reader(io.StringIO(steptime("export", tmp_path)))
    assert header == list(run)
    assert header[-4:] == ["audio_seconds", "audio_seconds_per_second", "tokens", "tokens_per_second"]
    assert [row[-2:] for row in rows] == [["4096", "8192.0"], ["", ""], ["0", "0.0"], ["7", ""]]


def test_a_rate_is_on_the_chosen_clock(tmp_path, steptime):
    run = read(write(tmp_path, {TOKENS: 100, "device/total": 2}, steps=1))["."]
    assert (run["tokens_per_second"][0], run.columns("host")["tokens_per_second"][0]) == (50, 200)
    assert "50.00 tokens/s, device clock" in steptime("report", tmp_path)
    assert "200 tokens/s, host clock" in steptime("report", tmp_path, "--clock", "host")


def test_a_jobs_rate_is_the_sum_over_its_ranks_without_warmup(tmp_path, steptime):
    for rank, columns in enumerate([{TOKENS: 1000}, {TOKENS: 3000}, {}]):
        write(tmp_path, columns, seconds=[30] + [0.5] * 99, rank=rank)
    assert train_summary(steptime, tmp_path)["counts"] == [
        {"name": "tokens", "sum": 99 * 4000, "steps": 99, "per_step": 4000, "per_second": 8000}
    ]
    assert "8,000 tokens/s" in (report := steptime("report", tmp_path))
    assert "Counted" not in report


def test_a_count_in_every_tenth_step_is_divided_by_the_time_of_all_steps(tmp_path, steptime):
    write(tmp_path, {TOKENS: [NAN] * 9 + [40_960]}, steps=1200)
    (count,) = train_summary(steptime, tmp_path)["counts"]
    assert (count["steps"], count["per_step"], count["per_second"]) == (120, 4096, 8192)
    assert "Counted tokens in 120 of 1,200 steps" in steptime("report", tmp_path)
    assert scalars(tmp_path)["tokens_per_second"] == [81_920] + ([0] * 9 + [81_920]) * 99 + [8192] * 2


@pytest.mark.parametrize("batch", [1, 7])
def test_scalars_do_not_depend_on_how_the_steps_were_batched(tmp_path, batch):
    write(tmp_path, {TOKENS: [NAN, 10, NAN, NAN, 30]}, steps=5, batch=batch)
    assert scalars(tmp_path)["tokens_per_second"] == [20, 0, 0, 60]


def test_a_phase_keeps_its_name_and_the_count_gets_a_prefix(tmp_path):
    counts = {"forward": 1, "frames": 2, "a": 3, "a_per_second": 4}
    columns = {count_column(name): value for name, value in counts.items()}
    run = read(write(tmp_path, columns | {"host/frames_per_second": 0.25, "host/total": 1}, steps=1))["."]
    assert run.phases == ("forward", "frames_per_second")
    assert {name: run[name][0] for name in run.counts} == {
        "a": 3,
        "count:a_per_second": 4,
        "count:forward": 1,
        "count:frames": 2,
    }
    for name, value in {"forward": 0.5, "frames_per_second": 0.25, "count:frames_per_second": 2}.items():
        assert run[name].tolist() == scalars(tmp_path)[name] == [value]


def test_a_column_of_the_export_means_one_thing_in_all_runs(tmp_path, steptime):
    write(tmp_path / "a", {"host/tokens": 0.25}, steps=1)
    write(tmp_path / "b", {TOKENS: 9}, steps=1)
    rows = csv.DictReader(io.StringIO(steptime("export", tmp_path)))
    assert [(row["tokens"], row["count:tokens"]) for row in rows] == [("0.25", ""), ("", "9")]


def test_a_counts_name_stays_text(tmp_path, steptime):
    name = "=[red]<b>|@all\x1b"
    sides = write(tmp_path / "a", {count_column(name): 1}), write(tmp_path / "b", {count_column(name): 2})
    assert next(csv.reader(io.StringIO(steptime("export", tmp_path))))[-2:] == [f"'{name}", f"'{name}_per_second"]
    for text in (steptime("report", tmp_path), steptime("compare", *sides)):
        assert ("=[red]<b>|@all\\x1b/s" in text, "\x1b" in text) == (True, False)
    markdown = steptime("compare", *sides, "--markdown")
    assert r"| =\[red\]\<b\>\|@&#8203;all\\x1b/s | 2.00 | 4.00 |" in markdown.splitlines()
    assert "<b>" not in markdown
    assert "@all" not in markdown


def test_slower_steps_that_carry_more_tokens_are_faster_by_tokens(tmp_path, steptime, capsys):
    sides = write(tmp_path / "a", {TOKENS: 1000}), write(tmp_path / "b", {TOKENS: 2000}, seconds=0.8)
    result = json.loads(steptime("compare", *sides, "--json"))
    assert (result["verdict"], result["ratio"], result["per_sample"]) == ("slower", pytest.approx(1.6), None)
    (tokens,) = result["per_count"]
    assert (tokens["name"], tokens["verdict"], tokens["per_step_ratio"]) == ("tokens", "faster", 2)
    assert tokens["ratio"] == compare(*sides).to_dict()["per_count"][0]["ratio"] == pytest.approx(0.8)
    assert result["candidate"]["counts"][0]["per_second"] == pytest.approx(2500)
    remark = "A step has 2.000× the baseline's tokens. By tokens per second it is faster: 1.250× the baseline's"
    assert remark in (text := steptime("compare", *sides))
    assert ["tokens/s", "2,000", "2,500"] in cells(text)
    assert remark in (markdown := steptime("compare", *sides, "--markdown"))
    assert "| tokens a step | 1,000 | 2,000 |" in markdown
    assert main(["compare", *sides, "--fail-if-slower", "5%"]) == 1
    assert "Counts do not decide it" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("candidate", "shown"), [({TOKENS: 1010}, "2,020"), ({TOKENS: 0}, "0.00"), ({}, "not measured")]
)
def test_a_count_that_is_the_same_zero_or_absent_is_shown_with_no_verdict(tmp_path, steptime, candidate, shown):
    sides = write(tmp_path / "a", {TOKENS: 1000}), write(tmp_path / "b", candidate)
    assert compare(*sides).per_count == []
    assert ["tokens/s", "2,000", shown] in cells(steptime("compare", *sides))


def test_a_count_that_differs_only_by_chance_is_not_called_faster_or_slower(tmp_path):
    """The steps are padded to one length, so their times show nothing of the count's noise."""
    random = np.random.default_rng(0)
    runs = [write(tmp_path / str(index), {TOKENS: random.geometric(0.01, 100)}) for index in range(40)]
    verdicts = [count.verdict for pair in zip(runs[::2], runs[1::2], strict=True) for count in compare(*pair).per_count]
    assert len(verdicts) >= 15
    assert verdicts.count("faster") + verdicts.count("slower") <= 2


def test_one_entry_in_the_schema_is_all_that_a_measure_needs(tmp_path, steptime, monkeypatch):
    """tests/e2e/test_tab_counts.py checks the same measure in the tab."""
    monkeypatch.setitem(STEPS.columns, UTILISATION.name, UTILISATION)
    one = write(tmp_path / "one", {"gpu_utilisation": [0.37, 0.82]})
    run = read(one)["."]
    assert (run["gpu_utilisation"][:2].tolist(), run.phases, run.counts) == ([0.37, 0.82], ("forward",), ())
    assert [line.split(",")[-1] for line in steptime("export", one).splitlines()[:3]] == [
        "gpu_utilisation",
        "0.37",
        "0.82",
    ]
    assert scalars(one)["gpu_utilisation"][:2] == pytest.approx([0.37, 0.82])
    assert ["GPU utilisation", "59.5%", "59.5%", "82.0%", "82.0%", "100"] in cells(steptime("report", one))
    (measure,) = train_summary(steptime, one)["measures"]
    assert (measure["name"], measure["unit"], measure["stats"]["max"]) == ("gpu_utilisation", "fraction", 0.82)
    for rank, value in enumerate([0.2, 0.6]):
        job = write(tmp_path / "job", {"gpu_utilisation": value}, rank=rank)
    assert compare(one, job).candidate.measures[0].stats.mean == pytest.approx(0.4)
    assert "| mean GPU utilisation | 59.5% | 40.0% |" in steptime("compare", one, job, "--markdown")


@pytest.mark.parametrize(
    ("rule", "joined"),
    [
        (AcrossRanks.SUM, [9, 6, NAN]),
        (AcrossRanks.MAX, [6, 6, NAN]),
        (AcrossRanks.MEAN, [4.5, 6, NAN]),
        (AcrossRanks.DURATION, [3, 2, NAN]),
        (AcrossRanks.LOWEST_RANK, [3, NAN, NAN]),
    ],
)
def test_ranks_combine_as_the_schema_says(tmp_path, monkeypatch, rule, joined):
    monkeypatch.setitem(STEPS.columns, "queue", Column("queue", "batches", 1, rule))
    for rank, columns in enumerate([{"queue": [3, NAN, NAN]}, {"queue": [6, 6, NAN]}, {}]):
        write(tmp_path, columns, steps=3, rank=rank)
    assert_columns(select(load(tmp_path)["."], "train").steps, queue=joined)


def test_a_step_of_a_job_is_on_the_device_clock_only_if_every_rank_has_one(tmp_path):
    write(tmp_path, {"device/total": 2}, steps=2)
    write(tmp_path, {"device/total": [4, NAN]}, steps=2, rank=1)
    assert_columns(select(load(tmp_path)["."], "train").seconds, total=[3, 0.5])
