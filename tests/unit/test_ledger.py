"""Each second is in one entry, and no large loss is called healthy."""

import json
import re

import numpy as np
import pytest

from benchmarks import losses
from benchmarks.simulation import Simulated
from tb_steptime import StepTimeWriter
from tb_steptime.analysis.findings import diagnose, doubts
from tb_steptime.analysis.ledger import ledger
from tb_steptime.analysis.selection import select
from tb_steptime.cli import main
from tests.support.causes import only_run

USUAL = {"data": 0.002, "forward": 0.01, "backward": 0.03, "optimizer": 0.005}


def logged(folder, change, steps=1000, **options):
    with StepTimeWriter(folder, **options) as writer:
        for step in range(steps):
            writer.log_step(
                step, **{name: value for name, value in (USUAL | change(step)).items() if value is not None}
            )


def judged(folder):
    return diagnose(run := only_run(folder), select(run, "train"))


def seconds_by_name(folder):
    books = ledger(run := only_run(folder), select(run, "train"))
    return {entry.name: entry.seconds for entry in books.entries}


def test_a_loss_of_any_shape_is_found_and_never_called_healthy():
    counts = losses.tally(300, seed=17)["all"]
    assert counts["the ledger adds up"] == counts["not called healthy"] == 300
    assert counts["and its size within 5 points"] >= 285


@pytest.mark.parametrize(
    ("change", "kind", "phase", "seconds", "shape"),
    [
        (lambda i: {"backward": 0.3} if 400 <= i < 600 else {}, "slow_steps", "backward", 54, "steps 400 to 599"),
        (lambda i: {"backward": 1.0} if i % 8 == 7 else {}, "slow_steps", "backward", 121.25, "every 8th step"),
        (lambda i: {"forward": 0.03} if i % 10 >= 3 else {}, "slow_steps", "forward", 14, "7 of every 10 steps"),
        (lambda i: {"save_model": 0.5} if i % 5 == 4 else {}, "slow_steps", "save_model", 100, "every 5th step"),
        (
            lambda i: {"epoch": i // 400} | ({"data": 0.2} if i < 400 else {}),
            "slow_steps",
            "data",
            77.22,
            "the first epoch",
        ),
        (
            lambda i: {"epoch": i // 100} | ({} if i % 100 else {"data": 2.002}),
            "input_bound",
            "data",
            18,
            "each pass's first batch",
        ),
        (lambda i: {"optimizer": 30.005} if i == 77 else {}, "stalls", "optimizer", 30, "step 77"),
        (lambda i: {"env": 0.02}, "phase", "env", 20, "every step"),
    ],
)
def test_the_finding_has_the_lost_time_its_phase_and_its_steps(tmp_path, change, kind, phase, seconds, shape):
    logged(tmp_path, change)
    (found,) = judged(tmp_path).findings
    assert (found.kind, found.phase, found.seconds, found.shape) == (kind, phase, pytest.approx(seconds), shape)


def test_all_passes_slow_alike_are_a_finding_unless_the_batches_were_larger(tmp_path):
    for name, size in (("same", 8), ("larger", 24)):
        slow = {"forward": 0.03, "backward": 0.09, "samples": size}
        logged(tmp_path / name, lambda i, slow=slow: slow if 300 <= i < 500 else {"samples": 8})
    (found,) = judged(tmp_path / "same").findings
    assert (found.seconds, "the phases forward and backward" in found.evidence) == (pytest.approx(16), True)
    assert judged(tmp_path / "larger").status == "healthy"


@pytest.mark.parametrize(
    "change",
    [
        lambda i: {"samples": 2, "forward": 0.003, "backward": 0.008} if i % 5 == 4 else {"samples": 8},
        lambda i: {"optimizer": 0.1 if i % 4 == 3 else None},
        lambda i: {"optimizer": 0.1 if i % 4 == 3 else 0.0},
        lambda i: {"loss": 0.01},
        lambda i: {name: USUAL[name] * np.random.default_rng(i).uniform(0.6, 2.5) for name in ("forward", "backward")},
        lambda i: scaled(max(np.random.default_rng(i + 1000).uniform(0.6, 3.5), 1), i),
    ],
    ids=[
        "a smaller last batch",
        "accumulation",
        "accumulation with zeros",
        "a phase for the loss",
        "sequences of any length",
        "sequences padded to a least length",
    ],
)
def test_uneven_work_is_still_the_models(tmp_path, change):
    logged(tmp_path, change)
    assert judged(tmp_path).status == "healthy"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"data": None}, "wait for data was not measured"),
        ({"forward": None, "backward": None, "optimizer": None, "train_step": 0.05}, "No phase is known"),
        ({"logging": 0.003, "transfer": 0.003}, "15% of the run is not the model's usual work"),
    ],
)
def test_healthy_needs_evidence(tmp_path, change, words):
    logged(tmp_path, lambda _: change)
    assert (judged(tmp_path).status, words in judged(tmp_path).message) == ("inconclusive", True)


def scaled(factor, step):
    noise = np.random.default_rng(step).lognormal(0, 0.03, 2)
    return {"forward": 0.01 * factor * noise[0], "backward": 0.03 * factor * noise[1]}


@pytest.mark.parametrize(
    "factor",
    [
        lambda i: 1 + 0.4 * i / 1000,
        lambda i: 1 + i % 100 / 100,
        lambda i: np.random.default_rng(i + 1000).lognormal(0, 0.4) * (2.5 if i % 8 == 0 else 1),
    ],
    ids=["a drift", "a saw-tooth", "every 8th among batches of any length"],
)
def test_passes_that_slow_down_together_with_no_clear_step_are_found(tmp_path, factor):
    logged(tmp_path, lambda i: scaled(factor(i), i))
    assert judged(tmp_path).findings[0].share > 0.09


@pytest.mark.parametrize(
    "change",
    [
        lambda i: scaled(np.random.default_rng(i + 1000).choice([1, 2, 4]), i) | {"optimizer": 0.015},
        lambda i: {"forward": 0.0, "other_work": 0.01} if i > 600 else {},
    ],
    ids=["batches of a few lengths", "time that only moves to another phase"],
)
def test_what_may_be_no_loss_gets_neither_a_finding_nor_an_all_clear(tmp_path, change):
    logged(tmp_path, lambda i: change(i) | {"data": 0.0035})
    assert judged(tmp_path).status == "inconclusive"


def test_time_between_logged_steps_is_not_passed_over(writer, fake):
    for step in range(100):
        fake.spend(0.2)
        writer.log_step(step, **USUAL)
    writer.close()
    assert seconds_by_name(writer.log_dir)["not recorded"] == pytest.approx(15.3, abs=0.2)
    assert [each.title for each in judged(writer.log_dir).findings] == ["Much of the run was not recorded"]


def train(writer, fake, steps, first=0.0):
    for step in writer.steps(fake.loader([0.01] * steps)):
        with writer.phase("forward"):
            fake.spend(1 + first * (step == 0))


@pytest.mark.parametrize(("restarts", "pause"), [("1", "down between restarts"), ("0", "paused before a resume")])
def test_the_ledger_adds_up_across_a_restart(tmp_path, fake, monkeypatch, capsys, restarts, pause):
    monkeypatch.setattr("time.time", lambda: 1.7e9 + fake.time)
    began = fake.time
    for count, start_step in (("0", 0), (restarts, 60)):
        monkeypatch.setenv("TORCHELASTIC_RESTART_COUNT", count)
        fake.spend(start_step / 2)
        with StepTimeWriter(tmp_path, start_step=start_step) as writer:
            fake.spend(5)
            train(writer, fake, 100, first=7)
    expected = {"forward": 158, "data": 1.58, "repeated steps": 40.4, pause: 30, "warm-up": 16.02, "start-up": 10}
    assert seconds_by_name(tmp_path) == pytest.approx(expected, abs=1e-3)
    main(["report", str(tmp_path), "--json"])
    (report,) = json.loads(capsys.readouterr().out)["runs"]
    assert sum(entry["seconds"] for entry in report["ledger"]) == pytest.approx(fake.time - began)
    assert report["goodput"] == pytest.approx(175.6 / 256)
    lost = 70.4 if restarts == "1" else 40.4
    assert [(each["kind"], each["seconds"]) for each in report["findings"]] == [("restarts", pytest.approx(lost))]


@pytest.mark.parametrize(("compiling", "last"), [(40, []), (400, ["one_off"])])
def test_findings_have_one_denominator_and_one_off_costs_rank_last(writer, fake, compiling, last):
    for epoch in range(4):
        for step in writer.steps(fake.loader([0.5] + [0] * 19), epoch=epoch):
            with writer.phase("forward"):
                fake.spend(0.02 + compiling * (epoch == step == 0))
        with writer.phase("callbacks"):
            fake.spend(1)
    writer.close()
    findings = judged(writer.log_dir).findings
    assert [each.kind for each in findings] == ["callbacks", "input_bound", *last]
    shares = [(each.share, each.gain_of) for each in findings[:2]]
    assert shares == [(pytest.approx(4 / 7.08), "run"), (pytest.approx(1.5 / 7.08), "run")]


def test_a_healthy_run_says_how_long_it_took_to_start(writer, fake):
    train(writer, fake, 100, first=50)
    writer.close()
    diagnosis = judged(writer.log_dir)
    assert (
        diagnosis.status,
        "34% of the wall time does not grow with the run, and is not judged: warm-up 51.01 s" in diagnosis.message,
    ) == ("healthy", True)


JOBS = {
    "sharded": lambda slow, i: {"communication": 0.002} | ({"data": 0.102} if slow else {"forward": 0.11}),
    "update": lambda slow, i: {"optimizer": 0.105} if slow else {"backward": 0.13},
    "once": lambda slow, i: (
        {"communication": 0.002} | ({"data" if slow else "communication": 10.002} if i == 60 else {})
    ),
    "once, and felt in the next step": lambda slow, i: (
        {"optimizer": 10.005} if slow and i == 60 else {"backward": 10.03} if not slow and i == 61 else {}
    ),
}


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize("name", JOBS)
def test_the_slow_rank_and_its_phase_are_the_only_finding(tmp_path, name, size):
    for rank in range(size):
        logged(tmp_path, lambda i, rank=rank: JOBS[name](rank == 1, i), 100, rank=rank, world_size=size)
    (found,) = judged(tmp_path).findings
    phase = "data" if name in ("sharded", "once") else "optimizer"
    assert (found.kind, found.rank, found.phase, found.seconds) == ("straggler", 1, phase, pytest.approx(10, rel=1e-3))
    assert found.step == (60 if "once" in name else None)
    assert ("cannot tell for sure" in found.evidence) == (size == 2 and phase == "optimizer")


@pytest.mark.parametrize("is_measured", [False, True])
def test_equal_ranks_are_healthy_only_if_their_waiting_was_measured(tmp_path, is_measured):
    for rank in range(2):
        logged(tmp_path, lambda _: {"communication": 0.001 if is_measured else None}, 100, rank=rank, world_size=2)
    assert judged(tmp_path).status == ("healthy" if is_measured else "inconclusive")
    run = only_run(tmp_path)
    assert (doubts.about_ranks(run, ledger(run, select(run, "train"))) is None) == is_measured


def test_stalls_that_move_from_rank_to_rank_are_not_blamed_on_communication():
    simulated = Simulated(np.random.default_rng(0)).spread(4)
    for rank in range(4):
        simulated.add("other", (simulated.at % 200 == 30 + 50 * rank) * 0.5, rank)
    top = diagnose(run := simulated.data(), select(run, "train")).findings[0]
    assert (top.kind, top.phase) == ("imbalance", "other")


def test_most_ranks_may_be_the_slow_ones(tmp_path):
    for rank in range(4):
        change = {"forward": 0.04, "communication": 0.001} if rank else {"communication": 0.031}
        logged(tmp_path, lambda _, change=change: change, 100, rank=rank, world_size=4)
    (found,) = judged(tmp_path).findings
    assert (found.phase, found.seconds, "Also slow: ranks 2 and 3" in found.evidence) == (
        "forward",
        pytest.approx(3),
        True,
    )


@pytest.mark.parametrize("slow", [0, 1])
def test_a_rank_that_is_slow_between_epochs_is_named_and_counted_once(tmp_path, fake, slow):
    for rank in range(2):
        with StepTimeWriter(tmp_path, rank=rank, world_size=2) as writer:
            for epoch in range(4):
                for step in writer.steps(range(20)):
                    with writer.phase("forward"):
                        fake.spend(0.1)
                    with writer.phase("communication"):
                        fake.spend(2 * (rank != slow and epoch > 0 and step == 0))
                with writer.phase("checkpoint"):
                    fake.spend(2 * (rank == slow and epoch < 3))
    assert sum(seconds_by_name(tmp_path).values()) == pytest.approx(14)
    assert [(each.rank, each.seconds) for each in judged(tmp_path).findings] == [(slow, pytest.approx(6))]


def through_workers(folder, random):
    """Logs a loop whose workers take 60 ms for a batch, and fill their queue while the first step compiles."""
    free, taken, now = random.uniform(0, 0.06, 2), [], 0.0
    with StepTimeWriter(folder) as writer:
        for step in range(80):
            begins = max(free[step % 2], taken[step - 10] if step >= 10 else 0.0)
            free[step % 2] = ready = begins + 0.06 + random.exponential(random.choice([0.0005, 0.005]))
            wait, compute = max(ready - now, 0.0) + 0.001, 0.002 if step else random.uniform(0.1, 2)
            writer.log_step(step, data=wait, compute=compute)
            taken.append(now + wait)
            now += wait + compute


def test_a_loader_that_is_too_slow_is_input_bound_however_its_workers_take_turns(tmp_path):
    for seed in range(60):
        through_workers(tmp_path / str(seed), np.random.default_rng(seed))
        assert [finding.kind for finding in judged(tmp_path / str(seed)).findings] == ["input_bound"], seed


def test_accumulation_is_a_whole_number_of_steps_although_the_last_cycle_is_cut_short(tmp_path, capsys):
    logged(tmp_path, lambda i: {} if i % 4 == 3 or i == 122 else {"optimizer": None}, steps=123)
    assert main(["report", str(tmp_path)]) == 0
    assert re.search(r"An optimizer update takes 173\.\d+ ms: 4 steps", capsys.readouterr().out)


def test_a_short_run_says_why_fewer_steps_are_judged_than_it_has(tmp_path):
    logged(tmp_path, lambda i: {} if i else {"forward": 1.0}, steps=61)
    assert "Without warm-up and other special steps, it has 60 steps. That is too few" in judged(tmp_path).message


def waiting_from(folder, first_wait, setting, compute=0.001, steps=80):
    """The kinds of finding for a loop that gets a batch every 30 ms, but at once before step `first_wait`."""
    with StepTimeWriter(folder, setting=setting) as writer:
        for step in range(steps):
            writer.log_step(step, data=0.03 - compute if step >= first_wait else 0.0, compute=compute)
    return [finding.kind for finding in judged(folder).findings]


DATASET = {"loader.kind": "PyDataset", "loader.workers": 2, "loader.max_queue_size": 10}
LOADER = {"loader.kind": "DataLoader", "loader.num_workers": 8, "loader.prefetch_factor": 4}


@pytest.mark.parametrize(
    ("setting", "first_wait", "compute", "kind"),
    [
        (DATASET, 21, 0.001, "input_bound"),  # Keras also keeps the batches that it loaded while it built the model.
        (DATASET, 45, 0.015, "input_bound"),  # Slower steps take longer to empty the queue.
        (LOADER, 32, 0.001, "input_bound"),
        (DATASET, 40, 0.001, "slowdown"),
        (DATASET | {"loader.workers": 1}, 21, 0.001, "slowdown"),
        (LOADER | {"loader.num_workers": 0, "loader.prefetch_factor": None}, 21, 0.001, "slowdown"),
        ({}, 21, 0.001, "slowdown"),
    ],
)
def test_a_queue_that_was_full_before_the_first_step_is_no_slowdown(tmp_path, setting, first_wait, compute, kind):
    assert waiting_from(tmp_path, first_wait, setting, compute) == [kind]
