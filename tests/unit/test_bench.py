"""The stopping rule of `steptime bench`, and which steps it plans to measure."""

import dataclasses
from types import SimpleNamespace

import numpy as np
import pytest

from tb_steptime import StepTimeWriter
from tb_steptime.analysis.verdict import PairedRounds
from tb_steptime.autorun import board
from tb_steptime.cli import main
from tb_steptime.storage.reader import load
from tb_steptime.trials.bench import LAST_RISK, early_risk
from tb_steptime.trials.plan import Plan, Steps, common_warmup, longer_look, make_plan
from tb_steptime.trials.rounds import Trial
from tb_steptime.trials.sides import parse_side


def stopped_at(random, ratio, noise, most):
    """The first clear verdict of simulated rounds. The machine's speed changes by a third from round to round."""
    means = random.lognormal(0, 0.3, most) * random.lognormal(0, noise, (2, most)) * [[1], [ratio]]
    for count in range(2, most + 1):
        if risk := LAST_RISK if count == most else early_risk(count):
            sides = [[SimpleNamespace(seconds={"total": mean}) for mean in side] for side in means[:, :count]]
            found = PairedRounds(risk)(means[1, :count].mean() / means[0, :count].mean(), sides, 0.05)
            if found.verdict != "inconclusive":
                break
    return found


def test_all_looks_together_risk_five_percent():
    assert [count for count in range(1, 24) if early_risk(count)] == [3, 5, 8, 12, 17, 23]
    assert LAST_RISK + sum(map(early_risk, range(1, 1000))) == pytest.approx(0.05)


@pytest.mark.parametrize(
    ("ratio", "noise", "verdict"), [(1, 0.025, "equivalent"), (1.1, 0.025, "slower"), (1, 0.2, "")]
)
def test_stopping_early_keeps_the_interval_true(ratio, noise, verdict):
    random = np.random.default_rng(0)
    results = [stopped_at(random, ratio, noise, 20) for _ in range(300)]
    assert np.mean([each.interval[0] < ratio < each.interval[1] for each in results]) >= 0.94
    assert np.mean([each.verdict == (verdict or "inconclusive") for each in results]) >= 0.93


def trial(directory, waits, work=0.01, first=None, **setting):
    with StepTimeWriter(directory, setting={"loader.num_workers": 0} | setting) as writer:
        for step, wait in enumerate(waits):
            writer.log_step(step, data=wait, forward=first if first and not step else work)
    return Trial(load(directory)["."], 1000, False, [], thread_cores=1.0, worker_cores=0.1)


def test_the_steps_that_drain_a_full_queue_are_warm_up(tmp_path):
    options = {"first": 3.0, board.QUEUE: 16}
    early = trial(tmp_path / "a", [0.02] + [0.0] * 19, **options)
    assert longer_look(early, None) == 16 * 20
    drained = trial(tmp_path / "b", [0.02] + [0.0] * 79 + [0.002] * 240, **options)
    assert (Steps(drained.run).warmup, longer_look(drained, None)) == (81, 0)
    assert Steps(drained.run).mean == pytest.approx(0.012)
    assert longer_look(trial(tmp_path / "c", [0.02] + [0.0] * 19, **{board.QUEUE: 16}), None) == 0


@pytest.mark.parametrize(("drained_at", "warmup"), [((60, 62, 70), 71), ((0, 0, 70), 61)])
def test_the_warm_up_outlasts_the_queue_in_every_run_but_ignores_one_that_was_disturbed(tmp_path, drained_at, warmup):
    runs = [trial(tmp_path / str(i), [0.0] * at + [0.01] * (100 - at)).run for i, at in enumerate(drained_at)]
    assert common_warmup(Plan(61, 100, False, None), [runs]) == warmup


@pytest.mark.parametrize(
    ("batches", "first_wait", "steps", "crosses"),
    [(10_000, 0.01, 105, False), (60, 0.01, 59, False), (60, 0.5, 125, True), (8, 0.01, 109, True)],
)
def test_a_run_ends_before_its_first_epoch_unless_the_restarts_count(tmp_path, batches, first_wait, steps, crosses):
    plan = make_plan([trial(tmp_path, [first_wait] + [0.01] * 19, work=0.01001, **{board.BATCHES: batches})], 2, None)
    assert (plan.warmup, plan.steps, plan.crosses_epochs) == (5, steps, crosses)


def test_a_plan_that_is_cut_short_keeps_half_of_its_steps_steady(tmp_path):
    assert make_plan([trial(tmp_path / "a", [0.01] * 14)], 2, 100).at_most(6).warmup == 3
    plan = make_plan([trial(tmp_path, [0.01] * 14)], 2, 100).at_most(13)
    assert (plan.warmup, plan.steps) == (5, 13)


def test_sides_take_turns_only_where_that_is_safe_and_fair(tmp_path):
    plain = trial(tmp_path / "a", [0.01] * 20)
    others = [
        trial(tmp_path / "b", [0.0] * 20, device="cuda:0"),
        trial(tmp_path / "c", [0.01] * 20, **{"loader.num_workers": 2}),  # Its workers mostly wait.
        dataclasses.replace(plain, peak_bytes=10**15),
    ]
    assert make_plan([plain, dataclasses.replace(others[1], worker_cores=1.5)], 2, None).in_turns
    assert [make_plan([plain, other], 2, None).in_turns for other in (plain, *others)] == [True, False, False, False]


def test_a_side_is_split_as_by_a_shell_and_its_name_keeps_no_secret():
    side = parse_side("A=1 HF_TOKEN='hunter 2' 'my train.py' lr=0.1", 2)
    assert (side.environment, side.words) == ({"A": "1", "HF_TOKEN": "hunter 2"}, ("my train.py", "lr=0.1"))
    assert "hunter" not in side.name


@pytest.mark.parametrize(
    ("side", "error"),
    [
        ("typo.py", "typo.py does not exist"),
        ("python train.py", "leave out `python`"),
        ("A=1", "side 2 names no script"),
        ("train.py 'open", "no closing quotation"),
        ("--steps 5 train.py", "give --logdir and --steps to the command"),
    ],
)
def test_a_bad_side_is_refused_before_anything_runs(tmp_path, monkeypatch, capsys, side, error):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "train.py").write_text("open('ran', 'w')")
    assert main(["bench", "train.py", side]) == 2
    assert error in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["train.py"]
