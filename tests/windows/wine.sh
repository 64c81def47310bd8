#!/usr/bin/env bash
# Runs a Windows program under Wine, with no network but loopback. All that it starts ends with it.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [ "${1-}" != --isolated ]; then
  # Debian's Wine does not reserve the addresses that Windows needs. A heap that is put there by chance ends a process.
  exec setarch --addr-no-randomize \
    unshare --map-root-user --net --pid --fork --kill-child --mount-proc tests/windows/wine.sh --isolated "$@"
fi
shift
PATH=$PATH:/usr/sbin:/sbin ip link set lo up

here="Z:${PWD//\//\\}\\.windows"
export WINEPREFIX=$PWD/.windows/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine would download the first two. The mount manager, a process of its own, would be asked at every `stat`.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,mountmgr.sys='
export WINEPATH="$here\\python;$here\\python\\Library\\bin"
export PYTHONPYCACHEPREFIX="$here\\bytecode" # pytest's bytecode holds the paths of the system that wrote it.
unset DISPLAY WAYLAND_DISPLAY PYTHONDONTWRITEBYTECODE SSL_CERT_FILE SSL_CERT_DIR STLIVE_VM STLIVE_IMAGE STLIVE_PHARO_SRC

# Wine's services start first, or they would hold the pipe open. Python refuses a Unix file as its output.
mkdir -p "$WINEPREFIX"
{ wineserver --persistent && wine cmd /c exit; } </dev/null >/dev/null 2>&1
{
  trap 'wineserver --kill || true' EXIT # Here, since what the program leaves running holds the pipe too.
  wine "$@" </dev/null 2>&1
} | cat
