# shellcheck shell=bash
# What the scripts of this folder and .ci/run share. Sourced, never run.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Installs whichever of the packages that packages.txt lists under the given groups are missing.
# Without apt it can only name them.
require_packages() {
  local wanted missing=() package as_root=()

  mapfile -t wanted < <(
    awk -v groups=" $* " 'NF && index(groups, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
      "$source_dir/build-aux/packages.txt"
  )

  if ! command -v apt-get >/dev/null; then
    echo "If this fails, install your system's equivalents of these Debian packages:" >&2
    echo "${wanted[*]}" | fold -s -w 76 | sed 's/^/  /' >&2
    return
  fi

  for package in "${wanted[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == ?i* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. Run this as root, then try again:" >&2
      echo "  apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi

  # One unreachable source of packages fails the update, though the others may have all we need.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

# configure DIR [MESON OPTIONS]: sets a build directory up, unless that has been done.
configure() {
  [[ -e $1/build.ninja ]] || meson setup "${@:2}" "$1" "$source_dir"
}

# Copies the source tree as it stands, less its history and builds, into a new folder.
copy_source() {
  mkdir -p "$1"
  tar -C "$source_dir" -c --exclude=./.git --exclude='./_build*' --exclude=.mypy_cache \
    --exclude=__pycache__ . | tar -C "$1" -x --no-same-owner
}

# meson_value NAME: a quoted value that the top meson.build sets, such as app_id or version.
meson_value() {
  sed -nE "s/^ *$1 ?[=:] '([^']*)'.*/\1/p" "$source_dir/meson.build"
}
