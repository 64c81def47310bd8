"""Which files of a source folder are loaded. Syncing, the index and the embedded runtime go by this.

Pharo's `TonelReader` loads each file that lies directly in a package's folder, ends in `.st` and is not
hidden. Pharo is told which folders are packages. Here a folder is one if it holds a file with one of the
names that Pharo writes, so that a folder of scripts may lie beside the packages.

Every shell call passes through here, so it imports only `os`.
"""

import os

SUFFIXES = (".class.st", ".extension.st", ".trait.st")
PACKAGE_FILE = "package.st"
OTHER_TOOLS = ("node_modules", "pharo-local")
_DEPTH_IN_A_PROJECT_ROOT = 3


def has_source_name(name: str) -> bool:
    return name.endswith(".st") and name[0] != "."


def has_tonel_name(name: str) -> bool:
    """Whether it is named as Pharo names the files that it writes."""
    return (name.endswith(SUFFIXES) and name[0] != ".") or name == PACKAGE_FILE


def is_utf8(path: str) -> bool:
    """A name that is not UTF-8 can travel neither to the image nor to an editor, so it is not loaded."""
    return path.isascii() or not any("\ud800" <= each <= "\udfff" for each in path)


def package_folders(sources: str) -> list[os.DirEntry[str]]:
    """Every folder that is a package, or would be one once it got a Tonel file. They may be links."""
    try:
        with os.scandir(sources) as entries:
            return [each for each in entries if each.name[0] != "." and _is_folder(each)]
    except OSError:
        return []


def is_filetree(folder: str) -> bool:
    return folder.endswith(".package") and not os.path.exists(os.path.join(folder, PACKAGE_FILE))


def source_files(folder: str) -> list[os.DirEntry[str]]:
    """The files of one of the `package_folders`, `package.st` included. Empty if it is no Tonel package."""
    try:
        with os.scandir(folder) as entries:
            found = [each for each in entries if has_source_name(each.name)]
    except OSError:
        return []
    return found if any(has_tonel_name(each.name) for each in found) and not is_filetree(folder) else []


def is_source(folder: str, name: str) -> bool:
    """Whether a file of this name is loaded from one of the `package_folders`. It need not exist."""
    if has_tonel_name(name):
        return not is_filetree(folder)
    return has_source_name(name) and bool(source_files(folder))


def files_not_loaded(sources: str) -> list[str]:
    """Every other `.st` file under the source folder, scripts included.

    Where the source folder is the project's root, it holds any amount of other files. There the search
    outside the packages goes only a few folders deep.
    """
    is_root = any(os.path.lexists(os.path.join(sources, name)) for name in (".git", ".project"))
    found = _files_and_folders(sources)[0]
    for folder in package_folders(sources):
        if folder.name in OTHER_TOOLS or is_filetree(folder.path):
            continue
        files, folders = _files_and_folders(folder.path)
        is_package = any(has_tonel_name(os.path.basename(path)) for path in files)
        found += [path for path in files if not is_package or not is_utf8(path[len(sources) :])]
        depth = 1
        while folders and (is_package or not is_root or depth < _DEPTH_IN_A_PROJECT_ROOT):
            listings, depth = [_files_and_folders(each) for each in folders], depth + 1
            found += [path for files, _ in listings for path in files]
            folders = [path for _, inner in listings for path in inner]
    return found


def _files_and_folders(folder: str) -> tuple[list[str], list[str]]:
    """The `.st` files and the folders in it, but neither hidden ones nor links to folders."""
    files: list[str] = []
    folders: list[str] = []
    try:
        with os.scandir(folder) as entries:
            for each in entries:
                if has_source_name(each.name):
                    files.append(each.path)
                elif (
                    each.name[0] != "."
                    and each.name not in OTHER_TOOLS
                    and each.is_dir(follow_symlinks=False)
                ):
                    folders.append(each.path)
    except OSError:
        pass  # gone since it was listed, or not ours to read
    return files, folders


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # a link that leads in a circle
        return False
