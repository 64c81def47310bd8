"""The plugin in headless Neovim, loaded from the repository's root as a plugin manager would load it."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.editors.support import EDITORS, PATIENCE, add_kinds_of_test, environment
from tests.support import REPOSITORY

STORIES = Path(__file__).parent / "lua"
NVIM_DAP = os.environ.get("NVIM_DAP")


def play(story, shop, tmp_path, *, plugins=(), has_stlive=True):
    packages = tmp_path / "home/.local/share/nvim/site/pack/tests/start"
    packages.mkdir(parents=True)
    for plugin in (REPOSITORY, *map(Path, plugins)):
        (packages / plugin.name).symlink_to(plugin.resolve())
    variables = environment(shop, tmp_path / "home", has_stlive=has_stlive)
    variables |= {"STORY": str(STORIES / f"{story}.lua"), "PATIENCE": str(PATIENCE)}
    command = [EDITORS / "bin/nvim", "--headless", "-n", "-i", "NONE", "-S", STORIES / "play.lua"]
    done = subprocess.run(
        command, cwd=shop.root, env=variables, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert done.returncode == 0 and "The story has ended." in done.stdout, done.stdout + done.stderr


def test_the_live_loop(shop, tmp_path):
    shop.write("try.st", "cart := Cart new add: 10; add: 32; yourself.\n'é😀' size + cart total\ncart\n")
    play("live_loop", shop, tmp_path)


def test_verdicts_and_questions_are_the_servers(shop, tmp_path):
    add_kinds_of_test(shop)
    shop.write("try.st", "Warning signal: 'Mind the gap'. 7\n'é😀' size + nobody\n")
    play("verdicts", shop, tmp_path)


@pytest.mark.skipif(not NVIM_DAP, reason="no registry has nvim-dap: set NVIM_DAP to a checkout of it")
def test_debugging(shop, tmp_path):
    play("debugging", shop, tmp_path, plugins=[NVIM_DAP])


@pytest.mark.parametrize("runtime", ["embedded"])
def test_what_is_missing_is_named_with_the_remedy(shop, tmp_path):
    play("missing", shop, tmp_path, has_stlive=False)
