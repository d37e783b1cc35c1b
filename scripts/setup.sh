# shellcheck shell=bash
# Shared by the scripts beside it, which source it. All that it says goes to stderr.

root=$(cd -- "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")/.." && pwd)

say() {
    printf '%s\n' "$*" >&2
}

# Debian's package for each thing that the build needs, and how to tell on any system that it is there:
# a program, a pkg-config module or a header.
# shellcheck disable=SC2034  # The scripts that source this use it.
needs=(
    g++ program:c++
    meson program:meson
    ninja-build program:ninja
    pkgconf program:pkg-config
    python3 program:python3
    libarchive-dev module:libarchive
    libcli11-dev module:CLI11
    libcmark-gfm-dev module:libcmark-gfm
    libcmark-gfm-extensions-dev header:cmark-gfm-core-extensions.h
    libcpp-httplib-dev module:cpp-httplib
    libcurl4-openssl-dev module:libcurl
    libfmt-dev module:fmt
    libpugixml-dev module:pugixml
    libseccomp-dev module:libseccomp
    libtomlplusplus-dev module:tomlplusplus
    libutf8proc-dev module:libutf8proc
    libyaml-cpp-dev module:yaml-cpp
    nettle-dev module:nettle
    nlohmann-json3-dev module:nlohmann_json
    libbz2-dev header:bzlib.h
    liblzma-dev module:liblzma
    libzstd-dev module:libzstd
    zlib1g-dev module:zlib
)

# shellcheck disable=SC2034
test_needs=(
    git program:git
    openssl program:openssl
    libbenchmark-dev module:benchmark
    libgmock-dev module:gmock
    librapidcheck-dev header:rapidcheck.h
)

is_present() {
    local name=${1#*:}
    case $1 in
        program:*) command -v "$name" ;;
        module:*) pkg-config --exists "$name" ;;
        header:*) c++ -M -x c++ - <<<"#include <$name>" ;;
        package:*) [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$name") == installed ]] ;;
    esac >/dev/null 2>&1
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return
    say "$output"
    say "This failed: $*"
    exit 2
}

# install_missing PACKAGE PROBE [PACKAGE PROBE...]
install_missing() {
    local missing=() as_root=()
    while (($#)); do
        is_present "$2" || missing+=("$1")
        shift 2
    done
    ((${#missing[@]})) || return 0

    if ! command -v apt-get >/dev/null; then
        say "Please install your system's packages for these, which go by their Debian names: ${missing[*]}"
        exit 2
    elif ((EUID == 0)); then
        say "Installing missing packages: ${missing[*]}"
    elif command -v sudo >/dev/null; then
        say "Using sudo to install missing packages: ${missing[*]}"
        sudo true || exit 2
        as_root=(sudo)
    else
        say "Packages are missing, and there is no sudo. Please run this as root: apt-get install ${missing[*]}"
        exit 2
    fi
    # One unreachable source must not stand in the way of packages from the others.
    "${as_root[@]}" apt-get update >/dev/null 2>&1 || true
    quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

# Holds a lock on the checkout until it is unlocked or the script ends, since two builds in one folder spoil each other.
lock() {
    exec 9<"$root"
    flock 9
}

unlock() {
    exec 9<&-
}

is_configured() {
    # A checkout that was moved or copied still names its old place.
    [[ -f $1/build.ninja ]] && grep -qsF "\"$root\"" "$1/judge/base/config.h"
}

# configure FOLDER [MESON_OPTION...]
configure() {
    local folder=$1 afresh=()
    shift
    [[ -f $folder/meson-private/coredata.dat ]] && afresh=(--wipe)
    quietly meson setup "${afresh[@]}" "$@" "$folder" "$root"
}

# build FOLDER [TARGET...]
build() {
    local folder=$1
    shift
    [[ $(ninja -C "$folder" -n "$@" 2>&1) == *"no work to do"* ]] && return
    say "Building in ${folder#"$PWD"/}; the first time takes a few minutes."
    if [[ -t 2 ]]; then
        ninja -C "$folder" "$@" >&2 </dev/null || exit 2
    else
        quietly ninja -C "$folder" "$@"
    fi
}
