"""One of two JAX processes."""

import sys
import time

import jax
from jax.experimental import multihost_utils

from tb_steptime import StepTimeWriter, unique_log_dir

jax.distributed.initialize(sys.argv[2], 2, int(sys.argv[3]), coordinator_bind_address=sys.argv[2])
with StepTimeWriter(unique_log_dir(sys.argv[1], "jax-data")) as writer:
    for _ in writer.steps(time.sleep(0.04 * jax.process_index()) for _ in range(25)):
        with writer.phase("compute") as phase:
            phase.wait_for(multihost_utils.process_allgather(jax.numpy.ones(4)))
