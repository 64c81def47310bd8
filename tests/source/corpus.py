"""Pharo's own sources, for the tests that run where STLIVE_PHARO_SRC names them."""

import os
from pathlib import Path

import pytest

PHARO_SRC = os.environ.get("STLIVE_PHARO_SRC")

needs_corpus = pytest.mark.skipif(not PHARO_SRC, reason="STLIVE_PHARO_SRC does not name Pharo's src folder")


def corpus_paths():
    paths = sorted(Path(PHARO_SRC).rglob("*.st"))
    assert paths, f"no Tonel files in {PHARO_SRC}"
    return paths
