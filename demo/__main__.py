"""Installs what the demo needs, trains its models and starts TensorBoard."""

import argparse
import os
import subprocess
import sys

from demo import environment


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m demo", description=__doc__)
    parser.add_argument("--logdir", default="logs", help="where the runs go (default: logs)")
    parser.add_argument("--epochs", type=int, default=8, help="for each run (default: 8)")
    parser.add_argument("--port", help="for TensorBoard (default: 6006, or the next free one)")
    parser.add_argument("--no-tensorboard", action="store_true", help="only train and print the report")
    options = parser.parse_args()
    if options.epochs < 1:
        parser.error("--epochs must be 1 or more")
    environment.enter("demo", "demo")

    from demo import torch_cnn
    from tb_steptime import cli

    slow, fixed = torch_cnn.main(options.logdir, options.epochs)
    for threads in (1, os.cpu_count() or 1):  # A framework fixes its thread count when it starts.
        command = [sys.executable, "-m", "demo.keras_cnn", options.logdir, str(options.epochs), str(threads)]
        subprocess.run(command, check=True)
    print()
    cli.main(["report", options.logdir])
    print("\n\nThe slow PyTorch run against the one that follows its advice:\n")
    cli.main(["compare", slow, fixed])
    if options.no_tensorboard:
        return 0
    print('\nStarting TensorBoard. Open the address that it prints, and choose the tab "Step time".', flush=True)
    port = ["--port", options.port] if options.port else []
    command = [sys.executable, "-m", "tensorboard.main", "--logdir", options.logdir, *port]
    if os.name != "nt":
        os.execv(sys.executable, command)  # Frees the memory of the training runs.
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
