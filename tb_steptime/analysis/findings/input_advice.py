"""Advice for slow input, by the kind of loader and its settings.

``activity`` is the main work of loading, as the stack samples show it: a key of ``_CHEAPER``, or ``starting workers``
if the loader is restarted at nearly every step. ``waiting`` is the share of loading that is spent blocked.
"""

import math

from tb_steptime.analysis.findings.advice import Setting, framework, loop_runner, number, usable_cores
from tb_steptime.model import LOADER_KIND, LOADER_STAGES, LOADER_WORKERS

_CHEAPER = {
    "reading": "read from a local disk or from memory, and from a few large files rather than many small ones",
    "decoding": "decode once ahead of time, and store the result in the size and type that the model takes",
    "transforming": "apply the transforms that are the same in each epoch ahead of time, and the rest to whole batches",
    "tokenising": "tokenise once ahead of time, and store the tokens",
    "collating": "keep the samples in one array, and take a batch from it with one index",
    "sleeping": "find what the loader waits for, and wait once for a batch rather than for each sample",
    "": "do the work that is the same in each epoch once, ahead of time",
}
_ONE_ITERATOR = (
    "The loader starts a new pass at nearly every step, as with `next(iter(loader))`. Make the iterator once, before "
    "the loop, or loop over the loader with `for`."
)
_MOSTLY = 0.5
MAX_WORKERS_A_CORE = 4


def cores(setting: Setting) -> int:
    """The number of cores available to one rank, or 0 if unknown."""
    usable = usable_cores(setting)
    return usable and max(int(usable // (number(setting, "ranks_on_host") or 1)), 1)


def loader_workers(setting: Setting) -> int | None:
    """The workers that load in the background, or None if that is not known."""
    if _kind(setting) in ("PyDataset", "Sequence"):
        workers = setting.get("loader.workers")
        if workers == 1 and not setting.get("loader.use_multiprocessing"):
            return 0
    else:
        workers = setting.get(LOADER_WORKERS, setting.get("dataloader_num_workers"))
    return workers if isinstance(workers, int) else None


def input_bound(setting: Setting, rest: float, loading: float, activity: str = "", waiting: float | None = None) -> str:
    """Advice for an input-bound run.

    ``rest`` is a step's seconds without the wait for data. ``loading`` is a lower bound on the seconds to load one
    batch.
    """
    if activity == "starting workers":
        return _ONE_ITERATOR
    kind, cheaper = _kind(setting), f"Make a batch cheaper: {_CHEAPER.get(activity, _CHEAPER[''])}."
    if kind == "tf.data":
        return _for_pipeline(stages_of(setting)) or cheaper
    if kind == "arrays":
        return (
            "The data is in arrays, so the time goes to taking each batch out of them. Use larger batches, and keep "
            "the arrays in memory, in the type that the model takes."
        )
    if kind in ("DataLoader", "PyDataset", "Sequence"):
        blocked = float(activity == "sleeping") if waiting is None else waiting
        return _for_workers(setting, loading / max(rest, 1e-6), blocked, cheaper)
    if loop_runner(setting) == "keras" and kind == "generator":
        how = "A generator makes one batch at a time. A `PyDataset` with `workers` makes several at once."
    elif kind == "generator" or not framework(setting):
        how = "Or make the next batches in the background while the step runs, if nothing does so yet."
    else:
        loaders = {"keras": "a `PyDataset` with `workers`", "torch": "a `DataLoader` with workers"}
        loader = loaders.get(loop_runner(setting)) or loaders.get(framework(setting), "a prefetching thread")
        how = f"Or, if nothing loads in the background yet, use {loader}."
    return f"{cheaper} {how}"


def shared_cores(setting: Setting) -> str:
    """A sentence for the evidence, if the loader works in the background on the same cores as the model."""
    in_background = loader_workers(setting) or _kind(setting) == "tf.data" or framework(setting) == "tensorflow"
    if setting.get("device", "cpu") != "cpu" or not in_background:
        return ""
    return " The loader also takes cores from the model, so cheaper loading can save more than the wait itself."


def restarts(setting: Setting) -> str:
    kind, workers = _kind(setting), loader_workers(setting)
    longer = "Train in fewer and longer epochs"
    if kind == "tf.data":
        return _for_pipeline_restarts(stages_of(setting), loop_runner(setting) == "keras")
    if kind == "arrays":
        return f"Each epoch sets up a new pass over the arrays. {longer}, so that this happens less often."
    if kind == "DataLoader" and workers and not setting.get("loader.persistent_workers"):
        return f"Keep the workers alive between epochs with `{_option(setting, 'persistent_workers')}=True`."
    if kind == "DataLoader" and workers:
        return f"The workers stay alive already, but they load nothing ahead across the end of an epoch. {longer}."
    if kind in ("PyDataset", "Sequence") and workers:
        threads = setting.get("loader.use_multiprocessing")
        return f"Keras starts the workers anew in each epoch. {longer}" + (
            ", or use threads, which start faster, with `use_multiprocessing=False`." if threads else "."
        )
    return f"Look at what the loader does before its first batch, and do that once rather than in each pass. {longer}."


def _kind(setting: Setting) -> str:
    """The kind of loader. Older logs and imported traces store only a ``DataLoader``'s number of workers."""
    has_workers = LOADER_WORKERS in setting or "dataloader_num_workers" in setting
    kind = str(setting.get(LOADER_KIND, "other"))
    return "DataLoader" if kind == "other" and has_workers else kind


def stages_of(setting: Setting) -> list[str]:
    stages = setting.get(LOADER_STAGES)
    return list(map(str, stages)) if isinstance(stages, list) else []


def _option(setting: Setting, name: str) -> str:
    return f"dataloader_{name}" if loop_runner(setting) == "trainer" else name


def _for_workers(setting: Setting, loading_in_steps: float, waiting: float, cheaper: str) -> str:
    now, usable, is_keras = loader_workers(setting) or 0, cores(setting), _kind(setting) != "DataLoader"
    # A worker that waits leaves its core to another.
    most = int(usable / max(1 - waiting, 1 / MAX_WORKERS_A_CORE)) if waiting >= _MOSTLY else usable
    processes = ""
    if is_keras and waiting < _MOSTLY and not setting.get("loader.use_multiprocessing"):
        processes = " Threads run Python code one at a time, so try `use_multiprocessing=True`."
    if usable and now >= most:
        return f"The loader has {now} workers on {usable} cores, so more will not help. {cheaper}{processes}"
    needed = max(math.ceil(min(loading_in_steps, 1e3) * (now or 1)) + now, 2)
    count = max(min(needed, most or needed), 2 if is_keras else 1)
    name, was = ("workers", setting.get("loader.workers")) if is_keras else (_option(setting, "num_workers"), now)
    load = f"load with `{name}={count}`" + ("" if was is None else f" (it is {was})")
    on_cpu = str(setting.get("device", "cpu")) == "cpu"
    if not on_cpu and not is_keras and setting.get("loader.pin_memory") is False:
        load += f" and `{_option(setting, 'pin_memory')}=True`"
    if waiting >= _MOSTLY:
        return f"Loading mostly waits, which uses no CPU, so {load}. {cheaper}"
    if on_cpu:
        return f"{cheaper} Or, if cores are idle, {load}.{processes}"
    return f"{load[0].upper()}{load[1:]}.{processes} If that is not enough, {cheaper[0].lower()}{cheaper[1:]}"


def _for_pipeline(stages: list[str]) -> str:
    """Advice on what the pipeline lacks. ``slow_stage`` is more specific where it can name the stage."""
    serial = [f"`{name}`" for name in ("map", "interleave") if name in stages]
    steps = [f"give each {' and '.join(serial)} `num_parallel_calls=tf.data.AUTOTUNE`"] if serial else []
    if "cache" not in stages:
        steps.append("`cache()` what is the same in each epoch")
    if "prefetch" not in stages:
        steps.append("end with `prefetch(tf.data.AUTOTUNE)`")
    return f"In the pipeline: {'; '.join(steps)}." if steps else ""


def _for_pipeline_restarts(stages: list[str], is_keras: bool) -> str:
    steps = []
    if "repeat" not in stages:
        steps.append(
            "Keep one pass going: `repeat()` the dataset and "
            + ("set `steps_per_epoch`." if is_keras else "make its iterator once.")
        )
    if "shuffle" in stages:
        steps.append("Each pass first fills the buffer of `shuffle`: make it smaller, or shuffle earlier.")
    return " ".join(steps) or "The dataset repeats already, so make its iterator once and keep it across the epochs."
