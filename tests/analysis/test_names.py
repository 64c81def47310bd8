from hypothesis import given, settings
from hypothesis import strategies as st

from st_analysis.index.names import NameSearch, best

words = st.text(alphabet="abAB:é", max_size=6)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.sets(words.filter(bool)), words)
def test_the_fast_search_misses_nothing(names, query):
    assert best(query, NameSearch(names).candidates(query, 1000), 1000) == best(query, names, 1000)


def test_a_limited_search_keeps_the_best():
    names = {f"{word}{number}" for word in ("xaxb", "xab", "ab") for number in range(50)}
    assert set(NameSearch(names).candidates("ab", 100)) == {name for name in names if "ab" in name}
