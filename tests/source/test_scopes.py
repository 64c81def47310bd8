from st_source.syntax.parser import parse_method
from st_source.syntax.scopes import resolve

SOURCE = "at: key <primitive: 1 error: code> | sum | sum := key."
SOURCE += "[ :key | | inner | key + slot + code ]. ^ self + Cart"


def test_each_use_finds_its_declaration():
    scopes = resolve(parse_method(SOURCE))
    assert [(each.name, each.is_argument, len(each.reads), len(each.writes)) for each in scopes.locals] == [
        ("key", True, 1, 0),
        ("code", False, 1, 0),
        ("sum", False, 0, 1),
        ("key", True, 1, 0),
        ("inner", False, 0, 0),
    ]
    assert scopes.locals[3].shadows is scopes.locals[0]
    assert [each.name for each in scopes.free] == ["slot", "Cart"]


def test_visible_names():
    scopes = resolve(parse_method(SOURCE))
    assert [each.name for each in scopes.visible_at(SOURCE.index("slot"))] == ["inner", "key", "sum", "code"]
    assert [each.name for each in scopes.visible_at(SOURCE.index("self"))] == ["sum", "code", "key"]
