"""The advice for each finding, worded for the run's framework and settings."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from tb_steptime.model import MODEL_PHASES, STEPS_FOUND_BY

Setting = Mapping[str, Any]

SLOWER_MACHINE = "Look for another job on the same cores, or for throttling by heat or by a limit on power."
IMBALANCE = (
    "Even out the work in each step: give the ranks batches of similar length or size. If the slow moments are garbage "
    "collection or loading, collect on all ranks in the same step, or prefetch more."
)
ALL_ALIKE = (
    "Look for larger inputs in those steps, another job on the same device, or throttling. If the batches differ in "
    "size, `tb_steptime.count(tokens=...)` lets the analysis allow for that."
)
UNRECORDED = "Log every step, and give `log_step` its whole time as `total`, or loop over `writer.steps(loader)`."
RESTARTS = (
    "Find out why the job is restarted. Save checkpoints more often, and also on the scheduler's warning signal, so "
    "that fewer steps are done twice."
)
FRAMEWORKS_OWN_SECONDS = 0.003
"""A framework may take this long in each step to launch it and to update its metrics."""
_NAME_IT = 'To time a block of code, wrap it in `with tb_steptime.phase("name"):`.'
_LESS_OFTEN = "Make that code cheaper, run it less often, or move it off the training thread."
_IN_THE_LOADER = "Do that once ahead of training, or in a loader that works in the background."
_BY_ACTIVITY = {
    "garbage collection": (
        "Call `gc.freeze()` once the model and the data are built, or raise the limits with `gc.set_threshold`. "
        "If the script calls `gc.collect()`, do so less often."
    ),
    "starting workers": "Make the loader's iterator once, outside the loop, or keep its workers alive between passes.",
    "clipping": (
        "Clipping has a cost for each gradient tensor. Clip once for each update rather than for each micro-batch, "
        "leave out frozen weights, and merge many small tensors into a few."
    ),
    "stepping the environment": (
        "Step several environments at once in processes of their own, as with Gymnasium's `AsyncVectorEnv`, or use a "
        "batched simulator."
    ),
    "tokenising": "Tokenise once ahead of training and keep the ids, or tokenise whole batches with a fast tokeniser.",
    **dict.fromkeys(("collating", "decoding", "transforming", "reading"), _IN_THE_LOADER),
}


def number(setting: Setting, key: str) -> float:
    """A setting's positive number, or 0. An environment variable's value is text."""
    value = setting.get(key)
    if isinstance(value, str):
        return int(value) if value.isdecimal() and len(value) < 9 else 0
    return value if isinstance(value, int | float) and 0 < value < 1e9 else 0


def usable_cores(setting: Setting) -> int:
    """The cores that the process may use, or 0 if unknown."""
    limits = (number(setting, key) for key in ("usable_cpus", "cpu_count", "cpu_quota"))
    return math.ceil(min(filter(None, limits), default=0))


def framework(setting: Setting) -> str:
    """The run's framework. PyTorch is checked first: its scripts often import TensorFlow for TensorBoard."""
    if backend := setting.get("keras.backend"):
        return "tensorflow" if backend == "tf_keras" else str(backend)
    trace = str(setting.get("trace", "")).lower()
    return next((name for name in ("torch", "jax", "tensorflow") if name in setting or name in trace), "")


def loop_runner(setting: Setting) -> str:
    """The library that runs the loop: ``keras``, ``lightning``, ``trainer``, or empty for a plain loop.

    All of the keys that its callback stores must be present, since the user's own setting may have one of them.
    """
    facts = {
        "keras": {"keras.backend"},
        "lightning": {"lightning.strategy"},
        "trainer": {"transformers", "accumulate_grad_batches", "dataloader_num_workers"},
    }
    return next((name for name, keys in facts.items() if keys <= setting.keys()), "")


def blocks_launches(setting: Setting) -> bool:
    return setting.get("CUDA_LAUNCH_BLOCKING") == "1"


def _for_activity(setting: Setting, activity: str) -> str:
    """The advice for a kind of work that the stack samples have shown. Empty for one that is not known."""
    if kind := {"saving": "checkpoint", "logging": "logging"}.get(activity):
        return heavy(kind, setting, ())
    return _BY_ACTIVITY.get(activity, "")


def between_loops(setting: Setting, activity: str, is_named: bool) -> str:
    unnamed = f"Look at what runs between the epochs, and take it out of the epoch loop. {_NAME_IT}"
    return _for_activity(setting, activity) or (_LESS_OFTEN if is_named else unnamed)


def stalls(setting: Setting, phase: str, is_named: bool, activity: str) -> str:
    if phase == "data" and activity not in ("garbage collection", "starting workers"):
        return (
            "The loader is late now and then. Look for slow files or storage, and prefetch more batches to ride it out."
        )
    if text := _for_activity(setting, activity):
        return text
    if "save" in phase.lower() or "checkpoint" in phase.lower():
        return heavy("checkpoint", setting, ())
    if phase == "validation" or phase == "logging":
        return heavy(phase, setting, ())
    if is_named:
        return _LESS_OFTEN
    return f"Look for code in `{phase}` that runs only in some steps, such as a branch on the step's number."


def slow_steps(setting: Setting, phase: str, is_stretch: bool, is_at_start: bool, is_named: bool, activity: str) -> str:
    if phase == "data" and is_at_start:
        return "A cache was filling, most likely. Fill it ahead of training, or keep the data on a local disk."
    if phase == "data":
        return "Look at the storage and the loader's workers during those steps: slow files, or a busy disk."
    if is_stretch and not is_named:
        return "Look for what was different in those steps: larger inputs, another job, or throttling."
    by_design = " If those steps do more of the model's work by design, there is nothing to fix."
    return stalls(setting, phase, is_named, activity) + (by_design if phase in MODEL_PHASES else "")


def hang(phase: str, has_left: bool, has_odd_rank: bool, waits: bool) -> str:
    if has_left:
        return (
            "Give every rank the same number of batches, as `DistributedSampler` does, and end the loop on all ranks "
            "in the same step. In PyTorch, `with model.join():` allows uneven inputs."
        )
    if phase == "data":
        return "Look at that line for a read or a lock that never returns, and give the loader a `timeout`."
    if waits:
        return "Check that all ranks make the same collective calls in the same order, and the network between them."
    return (
        f"Look at what {'that rank' if has_odd_rank else 'that line'} waits for. `py-spy dump` shows all its threads."
    )


def one_off(setting: Setting, largest: str) -> str:
    """``largest`` is the name of the ledger's largest one-off entry."""
    if largest == "first compile":
        caches = {"torch": "`TORCHINDUCTOR_CACHE_DIR`", "jax": "`JAX_COMPILATION_CACHE_DIR`"}
        cache = (
            f" Keep {caches[framework(setting)]} on a disk that outlives the job."
            if framework(setting) in caches
            else ""
        )
        return f"That matters only for short runs and frequent restarts.{cache}"
    return "That matters only for short runs and frequent restarts. Do that work once, and store its result."


def slowdown(phase: str, is_jump: bool) -> str:
    if phase == "data":
        return (
            "Look at the storage and the loader's workers from that step on: a cache that overflowed, or a busy disk."
        )
    if is_jump:
        return "Look for what changed at that step: larger inputs, unfrozen layers, another job, or throttling."
    return "Look for something that grows each step, such as a list of tensors that keep their graphs, or a cache."


def heavy(
    kind: str,
    setting: Setting,
    phases: Sequence[str],
    seconds: float = math.inf,
    activity: str = "",
    is_named: bool = False,
) -> str:
    """Advice for a phase or gap of this ``kind`` that takes too long: ``seconds`` in each step.

    ``is_named`` says that the finding has named a line of code, and ``activity`` what kind of work that is.
    """
    runner = loop_runner(setting)
    if (kind == "unaccounted" or (kind, activity) == ("callbacks", "saving")) and (
        text := _for_activity(setting, activity)
    ):
        return text
    if kind == "phase":
        own = " If it is the model's own work, name the phase `forward`, `backward`, `optimizer` or `compute`."
        return _for_activity(setting, activity) or _LESS_OFTEN + own
    if kind == "unaccounted":
        if runner == "keras" and seconds < FRAMEWORKS_OWN_SECONDS:
            return (
                "That is about what Keras takes to launch a step and update the metrics. Spread it over more work, "
                "with larger batches or with `steps_per_execution` in `compile`."
            )
        if not runner and not {"forward", "compute"} & set(phases):
            if STEPS_FOUND_BY in setting:
                return "The model's work is not timed yet. Name it: `steptime run --phase compute=FUNCTION`."
            how = "`instrument(writer, model, optimizer)`" if framework(setting) == "torch" else "`writer.phase(...)`"
            return f"The model's work is not timed yet. Time it with {how}."
        if is_named:
            return _LESS_OFTEN
        how = "" if runner == "keras" else f" {_NAME_IT}"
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
            "keras": "Validate less often with `validation_freq`, or on fewer batches with `validation_steps`.",
            "lightning": "Raise `check_val_every_n_epoch`, or validate fewer batches with `limit_val_batches`.",
            "trainer": "Raise `eval_steps` or `per_device_eval_batch_size`.",
            "": "Validate less often, on a subset, or with larger batches.",
        },
        "transfer": {
            "": "Pin the loader's memory, copy with `non_blocking=True`, and send small types such as `uint8`."
        },
        "recompilation": {"": "Keep shapes and Python arguments fixed, and define each compiled function once."},
        "communication": {"": "Sync gradients less often with larger batches or accumulation, or compress them."},
    }[kind]
    return by_runner.get(runner, by_runner[""])


def host_sync(setting: Setting, phase: str, is_named: bool) -> str:
    """``phase`` is the one in which the host waits. ``is_named`` says that the finding has named the line."""
    if phase == "transfer":
        return "Copy batches with `non_blocking=True`, from a loader with `pin_memory=True`."
    if loop_runner(setting) == "keras":
        return "The progress bar and batch callbacks read the metrics. Pass `verbose=2`, or set `steps_per_execution`."
    known = {
        "trainer": " The Trainer reads the loss in every step unless `logging_nan_inf_filter=False`.",
        "lightning": " Lightning reads what is logged with `prog_bar=True` at each refresh of the bar.",
    }.get(loop_runner(setting), "")
    if phase == "optimizer":
        known += " `GradScaler` reads a flag in every step, unless the optimizer has `fused=True`."
    look = "" if is_named else "Look there for `.item()`, `.cpu()`, or a tensor that is printed or used in an `if`. "
    return f"{look}Keep running sums on the device, and read them every hundredth step or so.{known}"


def launch_bound(setting: Setting) -> str:
    if loop_runner(setting) == "keras":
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
    text = "Look for a list or a cache that grows with each step, before the run runs out of memory."
    if framework(setting) == "torch":
        text += " Store `loss.item()` or `loss.detach()`, not the tensor with its graph."
    return text


def threads(setting: Setting, count: int) -> str:
    call = {
        "torch": f"`torch.set_num_threads({count})`",
        "tensorflow": f"`tf.config.threading.set_intra_op_parallelism_threads({count})`",
    }.get(framework(setting))
    return f"Set `OMP_NUM_THREADS={count}`" + (f", or call {call}." if call else ".")
