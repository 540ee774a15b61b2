"""`python -m anna_perception` is the anna command."""

import sys

from anna_perception.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
