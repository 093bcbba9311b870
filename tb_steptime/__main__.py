"""``python -m tb_steptime``, the same as the ``steptime`` command."""

import sys

from tb_steptime.cli import main

if __name__ == "__main__":
    sys.exit(main())
