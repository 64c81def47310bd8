"""Read-only files for the classes that only the image has."""

import os

from st_ops.image import Image
from st_sync.locating.mirror import Mirror, safe_name


def mirror_class(image: Image, name: str) -> None:
    """Write the class as the image has it now."""
    Mirror(image.project, image.client).write_class(name)


def class_file(folder: str, package: str, name: str, *, is_trait: bool) -> str:
    """Where a class belongs in the mirror's `folder`. The file may not be there."""
    return os.path.join(
        folder, safe_name(package), f"{safe_name(name)}.{'trait' if is_trait else 'class'}.st"
    )


def package_file(folder: str, package: str) -> str:
    """Where a package of the image belongs in the source `folder`. The file may not be there."""
    return os.path.join(folder, safe_name(package), "package.st")
