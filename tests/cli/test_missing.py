"""A class that the user expects is not in the image: the answer says why."""

import pytest

SHELF = "Class { #name : 'Shelf', #superclass : 'Object', #package : 'Demo' }\n"


def test_a_misspelt_class_gets_a_guess(shop):
    error = shop.error("eval", "Cupon new", "--no-session")
    assert (error["did_you_mean"], "hint" in error) == (["Coupon"], False)


@pytest.mark.parametrize("place", ["Shelf.class.st", "Demo/Model/Shelf.class.st", "Demo/a/b/c/Shelf.st"])
def test_a_file_that_is_misnamed_or_misplaced_is_pointed_out(shop, place):
    shop.workspace.write("src/scripts/script.st", "Shelf new")
    misplaced = shop.workspace.write(f"src/{place}", SHELF)
    hint = shop.error("eval", "Shelf new", "--no-session")["hint"]
    checks = shop.result("doctor", env={"STLIVE_VM": "", "STLIVE_IMAGE": "", "STLIVE_RUNTIME": ""})["checks"]
    misplaced.unlink()
    assert hint.startswith(f"{misplaced} is not loaded")
    assert hint.endswith(f"Move it to {shop.root / 'src/Demo/Shelf.class.st'}.")
    assert [each["message"] for each in checks if "not loaded" in each["message"]] == [hint]


def test_the_wrong_folder_is_pointed_out(terminal):
    terminal.workspace.project.state.rmdir()
    first = terminal.answer("eval", "Cart new", exit=1)
    assert "had no project" in first["sync"]["notes"][0]
    assert "no Tonel packages" in first["error"]["hint"]
    second = terminal.answer("test", "run", exit=1)
    assert ("sync" in second, "no Tonel packages" in second["error"]["message"]) == (False, True)
