# shellcheck shell=bash
# For scripts/package: makes Debian's libraries fit for a static program. Most are so already. For the other three, it
# writes pkg-config files that go before Debian's own.

# What libcurl needs for HTTP, beside what every build of judge needs.
# shellcheck disable=SC2034  # scripts/package uses it.
curl_packages=(libbrotli-dev libidn2-dev libnghttp2-dev libpsl-dev libssh2-1-dev libssl-dev libunistring-dev)

# describe_library FOLDER NAME CFLAGS LIBS
describe_library() {
    printf 'Name: %s\nDescription: for a static program\nVersion: %s\nCflags: %s\nLibs: %s\n' \
        "$2" "$(pkg-config --modversion "$2")" "$3" "$4" >"$1/$2.pc"
}

# Debian's libcurl also speaks LDAP, RTMP and Kerberos, whose libraries cannot be linked statically. judge asks only for
# HTTP, and never for Kerberos, so their functions are not called. This linker script lets abort() stand for them.
unused_by_curl() {
    nm --undefined-only --format=just-symbols "$(pkg-config --variable=libdir libcurl)/libcurl.a" 2>/dev/null |
        sed -nE 's/^((gss|GSS|ldap|ber|RTMP)_.*)/PROVIDE(\1 = abort);/p' | sort -u
}

# Debian splits cpp-httplib into declarations and a shared library. Its source package has the whole header.
# apt is given lists of its own, so the system's stay as they are and no root is needed.
get_whole_httplib() (
    local work=$1/apt
    mkdir -p "$work/lists/partial" && cd "$work" || exit 2
    # shellcheck disable=SC2016  # These are apt's fields.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' \
        'Identifier: Packages' | sort -u >sources.list
    local apt=(apt-get -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work")
    quietly "${apt[@]}" update
    quietly "${apt[@]}" source cpp-httplib
    cp cpp-httplib-*/httplib.h "$1/httplib.h"
    rm -r "$work"
)

# prepare_static_libraries FOLDER
# shellcheck disable=SC2016  # pcfiledir is pkg-config's variable.
prepare_static_libraries() {
    local folder=$1 curl
    mkdir -p "$folder"
    [[ -f $folder/httplib.h ]] || get_whole_httplib "$folder"
    describe_library "$folder" cpp-httplib '-I${pcfiledir}' ''
    describe_library "$folder" fmt -DFMT_HEADER_ONLY ''

    unused_by_curl >"$folder/unused_by_curl.ld"
    curl='-lcurl -lnghttp2 -lpsl -lidn2 -lunistring -lssh2 -lssl -lcrypto -lbrotlidec -lbrotlicommon -lzstd -lz'
    describe_library "$folder" libcurl '' "$curl"' -Wl,${pcfiledir}/unused_by_curl.ld'
}
