"""The `brewster` command."""

import shutil
import signal
import sys
from pathlib import Path

from . import _native


def main() -> None:
    # Python's own handler would act only when the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    script = shutil.which("brewster") if sys.argv[0].endswith(".py") else sys.argv[0]
    sys.exit(_native.run_command(["brewster", *sys.argv[1:]], Path(script).absolute() if script else None))


if __name__ == "__main__":
    main()
