"""The next step for each finding, in the terms of the run's framework and setting."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from tb_steptime.model import LOADER_WORKERS

Setting = Mapping[str, Any]

BETWEEN_LOOPS = "Name what runs there with `writer.phase(...)`, or take it out of the epoch loop."
SLOWER_MACHINE = "Look for another job on the same cores, or for throttling by heat or by a limit on power."
IMBALANCE = (
    "Even out the work in each step: give the ranks batches of like length or size. If the slow moments are garbage "
    "collection or loading, collect on all ranks in the same step, or prefetch more."
)
_KERAS_OWN_SECONDS = 0.003


def framework(setting: Setting) -> str:
    """PyTorch programs often import TensorFlow for TensorBoard's sake, so PyTorch is asked about first."""
    if backend := setting.get("keras.backend"):
        return "tensorflow" if backend == "tf_keras" else str(backend)
    trace = str(setting.get("trace", "")).lower()
    return next((name for name in ("torch", "jax", "tensorflow") if name in setting or name in trace), "")


def _runner(setting: Setting) -> str:
    """What runs the loop, by the facts that its callback stores. A user's own setting may have one of their keys."""
    facts = {
        "keras": {"keras.backend"},
        "lightning": {"lightning.strategy"},
        "trainer": {"transformers", "accumulate_grad_batches", "dataloader_num_workers"},
    }
    return next((name for name, keys in facts.items() if keys <= setting.keys()), "")


def _cores(setting: Setting) -> int:
    counts = [setting.get(key) for key in ("usable_cpus", "cpu_count", "cpu_quota")]
    ranks = setting.get("ranks_on_host")
    known = [math.ceil(count) for count in counts if isinstance(count, int | float) and count > 0]
    return max(min(known) // (ranks if isinstance(ranks, int) and ranks > 0 else 1), 1) if known else 0


def loader_workers(setting: Setting) -> int | None:
    workers = setting.get("dataloader_num_workers", setting.get(LOADER_WORKERS))
    return workers if isinstance(workers, int) else None


def blocks_launches(setting: Setting) -> bool:
    return setting.get("CUDA_LAUNCH_BLOCKING") == "1"


def input_bound(setting: Setting, rest: float, loading: float) -> str:
    """``rest`` is a step's seconds without the wait for data, and ``loading`` a lower bound on the seconds of one
    batch."""
    cheaper = "decode and resize once ahead of time, and augment whole batches"
    cores, now = _cores(setting), loader_workers(setting)
    needed = math.ceil(min(loading / max(rest, 1e-6), 1e3) * (now or 1)) + (now or 0)
    if _runner(setting) == "keras" or framework(setting) == "tensorflow":
        text = (
            "With `tf.data`, give `map` `num_parallel_calls=tf.data.AUTOTUNE`, `cache()` what does not change, and end "
            "with `prefetch(tf.data.AUTOTUNE)`."
        )
        return f"{text} With a `PyDataset`, set `workers`." if _runner(setting) == "keras" else text
    if framework(setting) != "torch":
        return f"Load the next batches in the background while the step runs, or make a batch cheaper: {cheaper}."
    if cores and now is not None and now >= cores:
        return f"The loader has {now} workers on {cores} cores, so more will not help. Make a batch cheaper: {cheaper}."
    name = "dataloader_num_workers" if _runner(setting) == "trainer" else "num_workers"
    workers = f"`{name}={min(max(needed, 2), cores or needed + 1)}`" + ("" if now is None else f" (it is {now})")
    if str(setting.get("device", "cpu")) == "cpu":
        return f"Make a batch cheaper: {cheaper}. Or, if cores are idle, load in the background with {workers}."
    return f"Load in the background with {workers} and pinned memory. If that is not enough, {cheaper}."


def shared_cores(setting: Setting) -> str:
    """A sentence for the evidence, if the loader works in the background on the same cores as the model."""
    shares_cores = setting.get("device", "cpu") == "cpu" and bool(
        loader_workers(setting) or framework(setting) == "tensorflow"
    )
    if not shares_cores:
        return ""
    return " The loader also takes cores from the model, so a cheaper one can gain more than the wait."


def restarts(setting: Setting) -> str:
    if _runner(setting) == "keras" or framework(setting) == "tensorflow":
        return (
            "Keep one pass going: `repeat()` the dataset and set `steps_per_epoch`, or make the shuffle buffer smaller."
        )
    if framework(setting) == "torch":
        name = "dataloader_persistent_workers" if _runner(setting) == "trainer" else "persistent_workers"
        return f"Keep the workers alive between epochs with `{name}=True`."
    return "Keep the loader's workers alive between epochs, or start the next pass before this one ends."


def stalls(setting: Setting, phase: str, call_site: str | None, is_collector: bool) -> str:
    clue = f"{phase} {call_site}".lower()
    if is_collector:
        return "Call `gc.freeze()` once the model and the data are built, or raise the limits with `gc.set_threshold`."
    if any(word in clue for word in ("save", "checkpoint", "pickle")):
        return heavy("checkpoint", setting, ())
    if phase == "data":
        return (
            "The loader is late now and then. Look for slow files or storage, and prefetch more batches to ride it out."
        )
    if phase == "validation" or phase == "logging":
        return heavy(phase, setting, ())
    if call_site:
        return "Do that work less often, or move it off the training thread."
    return "Open the worst step to see which phase was slow, and look for what the script does at that step."


def slowdown(phase: str, is_jump: bool) -> str:
    if phase == "data":
        return (
            "Look at the storage and the loader's workers from that step on: a cache that overflowed, or a busy disk."
        )
    if is_jump:
        return "Look for what changed at that step: larger inputs, unfrozen layers, another job, or throttling."
    return "Look for something that grows each step, such as a list of tensors that keep their graphs, or a cache."


def recompilation(setting: Setting) -> str:
    return "Keep shapes and Python arguments fixed: pad batches to a few sizes, and drop the last partial batch. " + {
        "torch": "`TORCH_LOGS=recompiles` tells the reason, and `dynamic=True` allows varying sizes.",
        "jax": "`JAX_EXPLAIN_CACHE_MISSES=1` tells the reason.",
    }.get(framework(setting), "Pass tensors rather than Python numbers, or give `tf.function` an `input_signature`.")


def heavy(kind: str, setting: Setting, phases: Sequence[str], seconds: float = math.inf) -> str:
    """Advice for a phase or gap of this ``kind`` that takes too long: ``seconds`` in each step."""
    runner = _runner(setting)
    if kind == "unaccounted":
        if runner == "keras" and seconds < _KERAS_OWN_SECONDS:
            return (
                "That is about what Keras takes to launch a step and update the metrics. Spread it over more work, "
                "with larger batches or with `steps_per_execution` in `compile`."
            )
        if not runner and not {"forward", "compute"} & set(phases):
            how = "`instrument(writer, model, optimizer)`" if framework(setting) == "torch" else "`writer.phase(...)`"
            return f"The model's work is not timed yet. Time it with {how}."
        how = "" if runner == "keras" else " With a writer, `phase(...)` blocks time the suspects."
        return f"Look at what else the step does: metrics, logging, another model, or reading off the device.{how}"
    by_runner = {
        "callbacks": {
            "keras": "Run them less often. For `TensorBoard`, see `histogram_freq` and `update_freq`.",
            "": "Run them less often, and update the progress bar less often.",
        },
        "logging": {
            "lightning": "Raise `log_every_n_steps`.",
            "trainer": "Raise `logging_steps`.",
            "": "Log every hundredth step or so, and keep images and histograms rare.",
        },
        "checkpoint": {
            "keras": "Save less often with `save_freq`, or only the weights with `save_weights_only=True`.",
            "lightning": "Save less often with `every_n_train_steps` or `every_n_epochs`, or use `AsyncCheckpointIO`.",
            "trainer": "Raise `save_steps`, or set `save_only_model=True`.",
            "": "Save less often, to a local disk, or in the background.",
        },
        "validation": {
            "keras": "Validate less often with `validation_freq`, or on less with `validation_steps`.",
            "lightning": "Validate less often with `check_val_every_n_epoch`, or on less with `limit_val_batches`.",
            "trainer": "Raise `eval_steps` or `per_device_eval_batch_size`.",
            "": "Validate less often, on a subset, or with larger batches.",
        },
        "transfer": {
            "": "Pin the loader's memory, copy with `non_blocking=True`, and send small types such as `uint8`."
        },
        "communication": {"": "Exchange less often with larger batches or accumulation, or compress the gradients."},
    }[kind]
    return by_runner.get(runner, by_runner[""])


def host_sync(setting: Setting, phase: str) -> str:
    """``phase`` is the one in which the host waits."""
    if phase == "transfer":
        return "Copy batches with `non_blocking=True`, from a loader with `pin_memory=True`."
    if _runner(setting) == "keras":
        return "The progress bar and batch callbacks read the metrics. Pass `verbose=2`, or set `steps_per_execution`."
    known = {
        "trainer": " The Trainer reads the loss in every step unless `logging_nan_inf_filter=False`.",
        "lightning": " Lightning reads what is logged with `prog_bar=True` at each refresh of the bar.",
    }.get(_runner(setting), "")
    if phase == "optimizer":
        known += " `GradScaler` reads a flag in every step, unless the optimizer has `fused=True`."
    return (
        "Look there for `.item()`, `.cpu()`, or a tensor that is printed or used in an `if`. Keep running sums on the "
        f"device, and read them every hundredth step or so.{known}"
    )


def launch_bound(setting: Setting) -> str:
    if _runner(setting) == "keras":
        return "Use larger batches, or pass `jit_compile=True` and `steps_per_execution` to `compile`."
    return "Give each launch more work: use larger batches, " + {
        "torch": 'an optimizer with `fused=True`, `torch.compile`, or CUDA graphs (`mode="reduce-overhead"`).',
        "jax": "or put the whole step under one `jax.jit`.",
    }.get(framework(setting), "or compile the step with `tf.function(jit_compile=True)`.")


def straggler(phase: str) -> str:
    if phase == "data":
        return "Check that rank's shard, its storage, and whether its loader's workers get their share of the cores."
    if phase in ("forward", "backward", "compute", "optimizer", "transfer"):
        return "Check whether that rank gets larger batches, and whether its device is throttled or shared."
    return (
        "Look for work that only that rank does, such as logging or saving, and do it less often or in the background."
    )


def memory(setting: Setting, is_in_workers: bool) -> str:
    if is_in_workers:
        return (
            "Look for a cache in the dataset. A large list or dict of Python objects grows too, because each worker "
            "copies the pages that it reads: keep such data in NumPy or Arrow arrays."
        )
    text = "Look for a list or a cache that grows with each step, before the run is killed for it."
    if framework(setting) == "torch":
        text += " Store `loss.item()` or `loss.detach()`, not the tensor with its graph."
    return text


def threads(setting: Setting, count: int) -> str:
    call = {
        "torch": f"`torch.set_num_threads({count})`",
        "tensorflow": f"`tf.config.threading.set_intra_op_parallelism_threads({count})`",
    }.get(framework(setting))
    return f"Set `OMP_NUM_THREADS={count}`" + (f", or call {call}." if call else ".")
