"""This process's place in a distributed job, from the framework or the launcher. It makes no call to other ranks."""

import contextlib
import json
import os
import re
import sys
from dataclasses import dataclass

_LAUNCHERS = (
    ("RANK", "WORLD_SIZE"),
    ("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"),
    ("PMI_RANK", "PMI_SIZE"),
    ("SLURM_PROCID", "SLURM_STEP_NUM_TASKS"),  # SLURM_NTASKS is also set for the batch script, which is no rank.
)
"""The innermost launcher first: torchrun often runs under srun."""
_LOCAL_SIZES = ("LOCAL_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_SIZE", "MPI_LOCALNRANKS")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@dataclass(frozen=True)
class Place:
    rank: int = 0
    world_size: int | None = None


@dataclass(frozen=True)
class Job:
    key: str
    """The same in every rank."""
    is_unique: bool
    """No other job has had this key. An address and a port come back with the next job."""


def place() -> Place:
    """A framework is asked only once it has joined its job, so that asking starts nothing."""
    for source in (_from_torch, _from_jax, _from_tf_config, _from_launcher):
        with contextlib.suppress(Exception):
            if (found := source()) is not None:
                return found
    return Place()


def attempt() -> int:
    """How often the launcher has restarted this job."""
    return (_number("SLURM_RESTART_COUNT") or 0) * 1000 + (_number("TORCHELASTIC_RESTART_COUNT") or 0)


def local_ranks() -> int | None:
    """How many ranks share this host."""
    return next((size for name in _LOCAL_SIZES if (size := _number(name))), None)


def job() -> Job:
    env = os.environ
    if _UUID.fullmatch(run_id := env.get("TORCHELASTIC_RUN_ID", "")):
        return Job(run_id, True)
    if "SLURM_JOB_ID" in env:
        return Job(f"{env['SLURM_JOB_ID']}.{env.get('SLURM_STEP_ID', '')}", True)
    if "PMIX_NAMESPACE" in env:
        return Job(env["PMIX_NAMESPACE"], True)
    if run_id not in ("", "none"):
        return Job(run_id, False)  # The master's port changes with an elastic restart.
    facts = [env.get(name, "") for name in ("MASTER_ADDR", "MASTER_PORT")]
    with contextlib.suppress(Exception):
        facts.append(json.dumps(json.loads(env["TF_CONFIG"])["cluster"], sort_keys=True))
    with contextlib.suppress(Exception):
        facts.append(str(sys.modules["jax._src.distributed"].global_state.coordinator_address or ""))
    return Job(" ".join(facts).strip(), False)


def _number(name: str) -> int | None:
    value = os.environ.get(name, "")
    return int(value) if value.isdecimal() and len(value) < 10 else None


def _from_torch() -> Place | None:
    distributed = sys.modules["torch.distributed"]
    if not distributed.is_initialized() or distributed.get_world_size() == 1:
        return None
    return Place(distributed.get_rank(), distributed.get_world_size())


def _from_jax() -> Place | None:
    state = sys.modules["jax._src.distributed"].global_state
    return Place(state.process_id, state.num_processes) if state.num_processes > 1 else None


def _from_tf_config() -> Place | None:
    config = json.loads(os.environ["TF_CONFIG"])
    tasks = [(kind, index) for kind in ("chief", "worker") for index in range(len(config["cluster"].get(kind, ())))]
    return Place(tasks.index((config["task"]["type"], int(config["task"]["index"]))), len(tasks))


def _from_launcher() -> Place | None:
    for rank_name, size_name in _LAUNCHERS:
        if (rank := _number(rank_name)) is not None:
            return Place(rank, _number(size_name))
    return None
