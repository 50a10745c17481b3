import os
import sys

# `python -m` puts the current directory first on the path, where checked code could stand in for a module of ours.
if not sys.flags.safe_path and sys.path[0] != os.path.dirname(os.path.dirname(__file__)):
    del sys.path[0]

from ._main import main

sys.exit(main())
