"""Walks a real project's history, and compares the running image with a fresh load at each commit.

STLIVE_HISTORY is the repository, and STLIVE_COMMITS a range for `git rev-list`, such as `-100 HEAD`.
"""

import io
import os
import shutil
import subprocess
import tarfile

import pytest

from st_ops.image import Image
from st_sync.loading.baseline_changes import no_longer_wanted
from tests.oracle.images import cold_image, confirm_removals, literal, probe, unsaved_files, write_files

REPOSITORY = os.environ.get("STLIVE_HISTORY")


def git(*words):
    return subprocess.run(["git", "-C", REPOSITORY, *words], check=True, capture_output=True).stdout


def files_at(commit):
    with tarfile.open(fileobj=io.BytesIO(git("archive", f"{commit}:src"))) as archive:
        return {each.name: archive.extractfile(each).read().decode() for each in archive if each.isfile()}


def problems_of(image):
    return {each.label or each.path for each in image.report.errors}


@pytest.mark.skipif(not REPOSITORY, reason="STLIVE_HISTORY is not set")
@pytest.mark.timeout(0)
def test_warm_equals_cold_at_each_commit(workspace):
    commits = os.environ.get("STLIVE_COMMITS", "-20 HEAD").split()
    sources, differences = workspace.root / "src", []
    with Image(workspace.instance, runtime=workspace.runtime) as warm:
        for commit in git("rev-list", "--reverse", "--first-parent", *commits, "--", "src").decode().split():
            write_files(sources, files_at(commit))
            for folder in [each for each in sources.iterdir() if each.is_dir() and not any(each.iterdir())]:
                shutil.rmtree(folder)
            left = confirm_removals(warm)
            with cold_image(workspace) as cold:
                # The running image keeps what the baseline has dropped, and names it in each verdict.
                dropped = no_longer_wanted(warm.client, warm.project)
                packages = literal(
                    f"'{e.name}'" for e in sources.iterdir() if e.is_dir() and e.name not in dropped
                )
                in_warm, in_cold = (
                    probe(each, "structure", packages=packages, others="#( )") | problems_of(each)
                    for each in (warm, cold)
                )
                same_drift = left.keys() == {each.label for each in cold.report.drift}
            if in_warm != in_cold or not same_drift or unsaved_files(warm):
                differences.append(
                    (commit, left, sorted(in_warm - in_cold)[:5], sorted(in_cold - in_warm)[:5])
                )
            print(commit, len(in_warm), "facts", [each for each in differences if each[0] == commit])
    assert differences == []
