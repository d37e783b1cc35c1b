# shellcheck shell=bash disable=SC2034  # The scripts that source this use its lists.
# Shared by .ci/run and .ci/release.

# shellcheck source=scripts/setup.sh
source "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")/../scripts/setup.sh"
cd "$root" || exit 2

# The packages' own programs go first: a version manager's stand-ins for them take far longer to start.
PATH=/usr/bin:$PATH
export MESON_OPTIONS=-Dwerror=true UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1
trap wait EXIT

# A test of a language or a tool that is not installed skips, and such a skip fails the run.
test_tools=(cargo chromium clang clang-22 default-jdk-headless fp-compiler gdb ghc golang-go kotlin libclang-rt-22-dev
    libmono-system-numerics4.0-cil mandoc mono-mcs mono-runtime nodejs parallel perl pypy3 rustc zsh)

unity=(-Dunity=on -Dunity_size=1000)
sanitizers=("${unity[@]}" '-Db_sanitize=address,undefined' -Db_lundef=false)

stage() {
    say "=== $1 (after $SECONDS s)"
}
