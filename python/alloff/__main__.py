"""The `alloff` command, which is also `python -m alloff`."""

import signal
import sys

from ._native import run_command_line


def _main() -> int:
    # Python's own handler would keep Ctrl-C waiting until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command_line(["alloff", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(_main())
