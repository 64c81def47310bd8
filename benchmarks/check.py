"""`stlive check --no-image` on a corpus the size of Pharo, beside tree-sitter's parse, and how it grows.

    python -m benchmarks.check [PHARO_SRC]

Times are processor times, of the whole command.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.lsp import tree_sitter_parse
from benchmarks.lsp_corpus import generate
from st_source.files import properties
from tests.support import executable

MOST_TIMES_TREE_SITTER = 10
MOST_GROWTH = 1.25
"""Of the cost of a byte, from every fourth package to all of them."""


def seconds_to_check(root: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([executable("stlive"), "check", "--no-image"], cwd=root, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"  {json.loads(done.stdout)['result']['summary']}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    given = sys.argv[1] if len(sys.argv) > 1 else os.environ.get("STLIVE_PHARO_SRC")
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(given or Path(folder, "corpus"))
        if not given:
            generate(corpus)
        packages = sorted(each for each in corpus.iterdir() if each.is_dir())
        for step in (4, 2, 1):
            root = Path(folder, f"every-{step}")
            (root / ".git").mkdir(parents=True)
            for package in packages[::step]:
                shutil.copytree(package, root / "src" / package.name)
            (root / "src" / properties.NAME).write_text(properties.TEXT)
            paths = list(root.glob("src/*/*.st"))
            megabytes, seconds = sum(each.stat().st_size for each in paths) / 1e6, seconds_to_check(root)
            start = time.process_time()
            if tree_sitter_parse(paths) is None:
                sys.exit("The baseline needs tree-sitter: pip install '.[bench]'")
            baseline = time.process_time() - start
            ratios.append((seconds / megabytes, seconds / baseline))
            print(f"{megabytes:5.1f} MB: {seconds:5.1f} s; tree-sitter {baseline:.1f} s")
    growth = ratios[-1][0] / ratios[0][0]
    print(f"times tree-sitter: {ratios[-1][1]:.1f} (target {MOST_TIMES_TREE_SITTER})")
    print(f"cost of a byte, all against a quarter: {growth:.2f} (target {MOST_GROWTH})")
    sys.exit(ratios[-1][1] > MOST_TIMES_TREE_SITTER or growth > MOST_GROWTH)


if __name__ == "__main__":
    main()
