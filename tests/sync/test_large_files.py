"""Whatever reads a project's file stops at the limit for its size."""

import pytest

from pharo_server.errors import StliveError
from st_ops.debugging.statements import read_text
from st_source.files.reading import MAX_FILE_BYTES
from st_sync.model.baseline import read_baseline
from st_sync.model.ci_spec import read_ci_spec


def write_large(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text + " " * MAX_FILE_BYTES)
    return path


def test_a_file_for_breakpoints(tmp_path):
    with pytest.raises(StliveError, match="larger than 16 MB"):
        read_text(write_large(tmp_path / "script.st", "1"))


def test_a_ci_spec(tmp_path):
    write_large(tmp_path / ".smalltalk.ston", "SmalltalkCISpec { }")
    assert "larger than 16 MB" in read_ci_spec(str(tmp_path)).problem.message


def test_a_baseline(tmp_path):
    text = "Class { #name : 'BaselineOfApp', #superclass : 'BaselineOf', #category : 'BaselineOfApp' }"
    write_large(tmp_path / "BaselineOfApp" / "BaselineOfApp.class.st", text)
    assert not read_baseline(tmp_path, None).is_understood
