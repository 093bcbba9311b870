import json

from demo import torch_cnn
from tb_steptime import compare, read
from tb_steptime.cli import main
from tests.support.helpers import python


def test_the_slow_runs_advice_leads_to_the_fixed_run(tmp_path, capsys):
    directories = torch_cnn.main(str(tmp_path), epochs=1)
    assert "45/45" in capsys.readouterr().err
    slow, fixed = (run.to_pandas().query("mode == 'train'") for run in read(tmp_path).values())
    assert slow["samples"].sum() == fixed["samples"].sum() == 1437
    assert slow["data"].median() > 3 * fixed["data"].median()
    assert fixed[["forward", "backward", "optimizer"]].gt(0).all(axis=None)
    assert main(["report", directories[0], "--json"]) == 0
    findings = json.loads(capsys.readouterr().out)["runs"][0]["findings"]
    finding = next(own for own in findings if own["kind"] == "input_bound")
    assert "resize once ahead of time, and augment whole batches" in finding["advice"]
    result = compare(*directories)
    saved = next(own.change for own in result.phases if own.name == "data")
    assert 1.1 < result.baseline.mean / (result.baseline.mean + saved) < finding["gain"] * 1.2


def test_the_keras_runs_differ_in_their_threads(tmp_path):
    for threads in (1, 2):
        python(f"from demo import keras_cnn; keras_cnn.main({str(tmp_path)!r}, 1, {threads})")
    one, two = read(tmp_path).values()
    assert (one.setting["OMP_NUM_THREADS"], two.setting["OMP_NUM_THREADS"]) == ("1", "2")
    assert {"data", "forward", "backward", "optimizer"} <= set(one.phases)
