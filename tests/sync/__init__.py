import pytest

pytest.register_assert_rewrite("tests.sync.bench")
