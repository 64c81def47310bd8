#!/usr/bin/env bash
# Installs what `make test-editors` needs and this machine lacks. The tests themselves use no network.
set -euo pipefail
cd "$(dirname "$0")/../.."

pip=(.venv/bin/python -m pip --quiet --disable-pip-version-check)
mkdir -p .editors

install() {
  local prefix=$PWD/.editors/$1 conda
  shift
  [ "$(cat "$prefix/installed" 2>/dev/null)" != "$*" ] || return 0
  conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "The editor tests install their editors from conda-forge, which takes micromamba, mamba" >&2
    echo "or conda. None is on PATH. Install one and try again; \`make test\` needs none of them." >&2
    exit 1
  }
  rm -rf "$prefix"
  "$conda" create --quiet --yes --prefix "$prefix" --override-channels -c conda-forge "$@"
  echo "$*" >"$prefix/installed"
}

install env code-server=4.114 nvim=0.12
# Apart, because Emacs brings a linker of its own, and the first folder is on the tests' PATH.
install helix-emacs helix=25.07 emacs=30.2

# conda-forge has no Chromium, so this one program comes from the system.
if [ -z "${CHROMIUM:-}$(command -v chromium chromium-browser google-chrome || true)" ]; then
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "The editor tests need Chromium or Chrome. Install one, or name it in CHROMIUM." >&2
    exit 1
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core >/dev/null
fi

.venv/bin/python -c 'import playwright, pyte' 2>/dev/null || "${pip[@]}" install 'playwright==1.66.*' 'pyte==0.8.*'

# The packages that building and installing stlive take.
if [ ! .editors/wheels/complete -nt pyproject.toml ]; then
  "${pip[@]}" download --dest .editors/wheels hatchling dist/*.whl
  rm -f .editors/wheels/stlive-*.whl
  touch .editors/wheels/complete
fi
