#!/usr/bin/env bash
# Installs what `make test-windows` needs and this machine lacks. The tests themselves use no network.
set -euo pipefail
cd "$(dirname "$0")/../.."

PYTHON=3.11
wine=tests/windows/wine.sh

# conda-forge has no Wine, so that comes from the system.
if ! PATH=$PATH:/usr/sbin:/sbin hash wine wineserver ip ld 2>/dev/null; then
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "The Windows tests need 64-bit Wine, iproute2 and binutils. Install them and try again." >&2
    exit 1
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends wine wine64 iproute2 binutils >/dev/null
fi

wanted=$(pwd | cat - pyproject.toml tests/windows/install.sh | sha256sum)
[ "$(cat .windows/installed 2>/dev/null)" != "$wanted" ] || exit 0

conda=$(command -v micromamba || command -v mamba || command -v conda) || {
  echo "The Windows tests install Windows Python from conda-forge, which takes micromamba, mamba or conda." >&2
  echo "None is on PATH. Install one and try again; \`make test\` needs none of them." >&2
  exit 1
}
rm -rf .windows
mkdir .windows
CONDA_SUBDIR=win-64 CONDA_OVERRIDE_WIN=10 \
  "$conda" create --quiet --yes --prefix "$PWD/.windows/python" --override-channels -c conda-forge "python=$PYTHON"
rm -rf .windows/python/lib # laid out for Linux, and to Windows the same name as Lib

# Looking for a file is dear under Wine. With the standard library in one archive, a command starts a third sooner.
.venv/bin/python - <<'END'
import pathlib, zipfile

library = pathlib.Path(".windows/python/Lib")
left_out = {"site-packages", "test", "venv", "ensurepip", "distutils", "idlelib", "lib2to3", "tkinter", "turtledemo"}
with zipfile.ZipFile(".windows/python/python311.zip", "w") as archive:
    for path in library.rglob("*.cpython-311.pyc"):
        name = path.relative_to(library)
        if left_out.isdisjoint(name.parts):
            archive.write(path, name.parent.with_name(name.name.replace(".cpython-311", "")))
END

# Wheels made with Rust import a library that Wine 8 lacks. Its one function has an older equivalent.
printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >.windows/random.def
ld -m i386pep --shared --entry 0 .windows/random.def -o .windows/python/bcryptprimitives.dll

# A virtual environment, as users have: there python.exe is only a launcher.
$wine .windows/python/python.exe -m venv --without-pip .windows/venv

# pip reads markers for the system that it runs on, so what only Windows needs is named here.
.venv/bin/python - >.windows/requirements.txt <<'END'
import tomllib

with open("pyproject.toml", "rb") as file:
    project = tomllib.load(file)["project"]
wanted = project["dependencies"] + project["optional-dependencies"]["dev"]
print(*(each for each in wanted if not each.startswith(("mypy", "ruff"))), sep="\n")
print("colorama", "pywin32", "editables", "hatchling", "pip", sep="\n")
END
.venv/bin/python -m pip --quiet --disable-pip-version-check install --no-compile --only-binary :all: \
  --platform win_amd64 --python-version $PYTHON --target .windows/venv/Lib/site-packages -r .windows/requirements.txt
$wine .windows/venv/Scripts/python.exe -m pip --isolated --quiet --disable-pip-version-check install \
  --no-index --no-deps --no-build-isolation --editable .

echo "$wanted" >.windows/installed
