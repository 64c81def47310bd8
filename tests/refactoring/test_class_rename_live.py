"""A class is renamed in place, so for a moment the methods that name it have a source that no longer fits."""

from st_analysis.renaming.classes import rename_class
from st_ops.image import Image
from st_ops.refactoring.applying import refactor
from tests.checking.sources import CART, class_file

NESTED = """run [
	^ #( 1 ) collect: [ :each |
		| value |
		[ value := #( 2 ) collect: [ :other | Slip new signal ] ]
			on: Slip
			do: [ :error | value := error class name ].
		[ value ] value ]
]"""


def test_a_method_with_blocks_after_the_name_follows(workspace):
    workspace.write("src/Shop/package.st", "Package { #name : 'Shop' }\n")
    workspace.write("src/Shop/Slip.class.st", class_file(name="Slip", superclass="Error", slots=""))
    workspace.write(CART, class_file(NESTED))
    with Image(workspace.instance, runtime=workspace.runtime) as image:
        image.prepare()
        workspace.value("Smalltalk at: #ASTCache ifPresent: [ :cache | cache reset ]")
        refactor(image, lambda project: rename_class(project, "Slip", "Fault"))
        assert (image.report.problems, image.report.drift) == ([], [])
    assert workspace.value("Cart new run") == "#(#Fault)"
