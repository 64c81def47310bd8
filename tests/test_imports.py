"""No Python files import each other in a circle, not even inside a function or only for their types."""

import graphlib

import grimp
import pytest

PACKAGES = [
    "st_source",
    "pharo_server",
    "st_embedded",
    "st_sync",
    "st_analysis",
    "st_ops",
    "st_lsp",
    "st_cli",
    "st_dap",
]


def circle_in(*packages):
    graph = grimp.build_graph(*packages, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


def test_no_files_import_each_other_in_a_circle():
    assert circle_in(*PACKAGES) == []


@pytest.mark.parametrize("guard", ["def late():", "if TYPE_CHECKING:"])
def test_a_hidden_import_counts(tmp_path, monkeypatch, guard):
    (package := tmp_path / "sample").mkdir()
    (package / "__init__.py").touch()
    (package / "a.py").write_text("import sample.b\n")
    (package / "b.py").write_text(f"{guard}\n    import sample.a\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert set(circle_in("sample")) == {"sample.a", "sample.b"}
