from st_analysis.index.summary import summarize_file
from st_analysis.index.table import Index


def test_users_are_the_same_before_while_and_after_they_are_listed(tmp_path):
    index = Index()

    def put(name, body):
        path = tmp_path / name
        path.write_text(f"Extension {{ #name: #{name} }}\n{name} >> m [ {body} ]")
        index.put(summarize_file(str(path), (0, 0, 0)))

    def users():
        return sorted(file.methods[0].class_name for file in index.users_of("ping"))

    for name in "ABCD":
        put(name, "self ping; ping")
    put("E", "self pingAll; ping: 1")
    assert users() == ["A", "B", "C", "D"]
    assert index.list_users(3)
    assert users() == ["A", "B", "C", "D"]
    put("A", "self pong")
    put("D", "self ping")
    index.remove(str(tmp_path / "C"))
    assert users() == ["B", "D"]
    assert not index.list_users(100)
    assert users() == ["B", "D"]
