"""The plugin in headless Neovim, loaded from the repository's root as a plugin manager would load it."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.editors.support import (
    EDITORS,
    PATIENCE,
    add_daily_work,
    add_kinds_of_test,
    add_namesakes,
    environment,
)
from tests.support import REPOSITORY, executable

STORIES = Path(__file__).parent / "lua"
NVIM_DAP = os.environ.get("NVIM_DAP")
needs_nvim_dap = pytest.mark.skipif(
    not NVIM_DAP, reason="no registry has nvim-dap: set NVIM_DAP to a checkout of it"
)


def play(story, shop, tmp_path, *, plugins=(), has_stlive=True, options=None):
    packages = tmp_path / "home/.local/share/nvim/site/pack/tests/start"
    packages.mkdir(parents=True)
    for plugin in (REPOSITORY, *map(Path, plugins)):
        (packages / plugin.name).symlink_to(plugin.resolve())
    variables = environment(shop, tmp_path / "home", has_stlive=has_stlive)
    variables |= {"STORY": str(STORIES / f"{story}.lua"), "PATIENCE": str(PATIENCE)}
    command = [EDITORS / "bin/nvim", "--headless", "-n", "-i", "NONE", "-S", STORIES / "play.lua"]
    command += ["--cmd", f"let g:stlive = {json.dumps(options)}"] if options else []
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


def test_diffs_cases_new_classes_and_drift(shop, tmp_path):
    add_kinds_of_test(shop)
    add_daily_work(shop)
    play("daily", shop, tmp_path, has_stlive=False, options={"path": executable("stlive")})


def test_a_method_is_extracted_and_named(shop, tmp_path):
    play("refactoring", shop, tmp_path)


@needs_nvim_dap
def test_the_selected_frame_and_stale_frames(shop, tmp_path):
    add_daily_work(shop)
    play("frames", shop, tmp_path, plugins=[NVIM_DAP])


@needs_nvim_dap
def test_debugging(shop, tmp_path):
    play("debugging", shop, tmp_path, plugins=[NVIM_DAP])


@pytest.mark.parametrize("runtime", ["embedded"])
def test_what_is_missing_is_named_with_the_remedy(shop, tmp_path):
    play("missing", shop, tmp_path, has_stlive=False)


@pytest.mark.parametrize("runtime", ["embedded"])
def test_the_classes_that_tests_have_seen_give_hints_and_narrow_senders(shop, tmp_path):
    add_namesakes(shop)
    play("hints", shop, tmp_path)
