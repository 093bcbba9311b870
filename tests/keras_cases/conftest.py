import os

import pytest

from tb_steptime import read

collect_ignore_glob = [] if "STEPTIME_TEST_BACKEND" in os.environ else ["test_*.py"]


@pytest.fixture
def callback(tmp_path):
    from tb_steptime.keras import StepTimeCallback

    return StepTimeCallback(log_dir=tmp_path / "run")


@pytest.fixture
def steps(tmp_path):
    """Reads the run's steps of one mode."""

    def steps(mode="train", steady=False, clock=None):
        frame = read(tmp_path)["run"].to_pandas(clock)
        if "mark" not in frame:
            frame["mark"] = ""
        chosen = frame[frame["mode"] == mode]
        return chosen[~chosen["mark"].isin(["warmup", "retrace"])] if steady else chosen

    return steps
