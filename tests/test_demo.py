from demo import torch_cnn
from tb_steptime import read
from tests.helpers import python


def test_the_fixed_pipeline_waits_less(tmp_path, capsys):
    torch_cnn.main(str(tmp_path), epochs=1)
    assert "45/45" in capsys.readouterr().err
    slow, fixed = (run.to_pandas().query("mode == 'train'") for run in read(tmp_path).values())
    assert slow["samples"].sum() == fixed["samples"].sum() == 1437
    assert slow["data"].median() > 3 * fixed["data"].median()
    assert fixed[["forward", "backward", "optimizer"]].gt(0).all(axis=None)


def test_the_keras_runs_differ_in_their_threads(tmp_path):
    for threads in (1, 2):
        python(f"from demo import keras_cnn; keras_cnn.main({str(tmp_path)!r}, 1, {threads})")
    one, two = read(tmp_path).values()
    assert (one.setting["OMP_NUM_THREADS"], two.setting["OMP_NUM_THREADS"]) == ("1", "2")
    assert {"data", "forward", "backward", "optimizer"} <= set(one.phases)
