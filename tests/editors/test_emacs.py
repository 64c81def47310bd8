"""The manual's set-up for Emacs, in batch mode."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.editors.support import HELIX_EMACS, PATIENCE, documented_setup, environment

STORIES = Path(__file__).parent / "elisp"
DAPE, SMALLTALK_MODE = os.environ.get("DAPE"), os.environ.get("SMALLTALK_MODE")


def play(story, shop, tmp_path):
    variables = environment(shop, tmp_path / "home") | {"PATIENCE": str(PATIENCE), "LC_ALL": "C.UTF-8"}
    init = tmp_path / "init.el"
    init.write_text(documented_setup("elisp"))
    command = [HELIX_EMACS / "bin/emacs", "--batch", "--quick"]
    command += [f"--directory={each}" for each in (DAPE, SMALLTALK_MODE) if each]
    command += [f"--load={each}" for each in (STORIES / "play.el", init, STORIES / f"{story}.el")]
    done = subprocess.run(
        command, cwd=shop.root, env=variables, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_editing_and_evaluating(shop, tmp_path):
    shop.write("try.st", "'é😀' size + (Cart new netPriceOf: 40).\n1 + ).\n")
    play("editing", shop, tmp_path)


@pytest.mark.skipif(not DAPE, reason="conda-forge has no dape: set DAPE to a checkout of it")
def test_debugging(shop, tmp_path):
    play("debugging", shop, tmp_path)
