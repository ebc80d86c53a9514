"""`python -m benchmarks [NAME ...]` runs the named benchmarks, or all of them, and prints a table for each."""

import sys
from importlib import import_module

from benchmarks.harness import SHARED_DATA, report

NAMES = (
    *("drafting", "commands", "peer", "checker", "formats", "batch", "review"),
    *("prepare", "retrieval", "scoring", "re3writer", "generation"),
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"no benchmark {', '.join(sorted(unknown))}: choose from {', '.join(NAMES)}")
if not SHARED_DATA.is_dir():
    sys.exit(f"the benchmarks read their data from {SHARED_DATA}, which does not exist")
for name in sys.argv[1:] or NAMES:
    print(f"\n## {name}\n")
    report(import_module(f"benchmarks.{name}").run())
