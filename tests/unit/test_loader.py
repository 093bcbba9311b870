import itertools

import pytest

from tb_steptime import StepTimeWriter, measure_loader
from tb_steptime.cli import main
from tests.support.helpers import finish


def test_the_first_batch_is_kept_apart(fake):
    times = measure_loader(fake.loader([50, *range(21), 1000]), batches=22)
    assert (times.first, times.mean, times.p95, times.batches, times.batches_per_second) == (50, 10, 19, 22, 0.1)


def test_it_draws_no_more_than_asked_and_no_more_than_there_is(fake):
    endless = itertools.count()
    assert (measure_loader(endless).batches, next(endless), measure_loader("abc").batches) == (100, 100, 3)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"loader": 5}, TypeError, "loader must"),
        ({"loader": iter(())}, ValueError, "used up"),
        ({"loader": "abc", "batches": 1}, ValueError, "batches must"),
        ({"loader": "abc", "writer": "logs"}, TypeError, "writer must"),
    ],
)
def test_bad_arguments(arguments, error, words):
    with pytest.raises(error, match=words):
        measure_loader(**arguments)


def test_the_report_shows_the_loader_beside_the_wait(writer, fake, capsys):
    writer.log_step(0, data=0.002, forward=0.050)
    writer.close()
    with StepTimeWriter(writer.log_dir) as second:  # As a Keras user would, beside the callback's own writer.
        measure_loader(fake.loader([0.5, 0.020, 0.020]), writer=second)
    assert finish(second).notes == ()
    main(["report", writer.log_dir])
    out = capsys.readouterr().out
    assert "first batch 500.00 ms, then 20.00 ms a batch (p95 20.00 ms), 50.0 batches/s" in out
    assert "waited 2.00 ms, so 18.00 ms a batch was hidden. Headroom: 2.50" in out
