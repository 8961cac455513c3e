# shellcheck shell=bash
# What building and testing need, and how to get it. Sourced by the other scripts.
#
# An entry is a Debian package, then after a colon how else to look for it: a command, which counts
# wherever it came from, a pkg-config module (pc=), a header (h=), or not at all (deb).

# shellcheck disable=SC2034
BUILD_PACKAGES=(
    gcc:cc libc6-dev:h=stdio.h cmake:cmake ninja-build:ninja pkg-config:pkg-config
    libsqlite3-dev:pc=sqlite3 libjansson-dev:pc=jansson libutf8proc-dev:pc=libutf8proc
    libedit-dev:pc=libedit libcsv-dev:h=csv.h libstemmer-dev:h=libstemmer.h
    libzip-dev:pc=libzip libexpat1-dev:pc=expat libsodium-dev:pc=libsodium
    libmicrohttpd-dev:pc=libmicrohttpd libqrencode-dev:pc=libqrencode libpq-dev:pc=libpq
    gettext:msgfmt nodejs:node npm:npm
)
# shellcheck disable=SC2034
TEST_PACKAGES=(
    libcmocka-dev:pc=cmocka clang:clang libclang-rt-dev:deb clang-format:clang-format
    clang-tidy:clang-tidy python3:python3 flake8:flake8 shellcheck:shellcheck binutils:nm
    graphviz:dot chromium:chromium mypy:mypy curl:curl libopenblas-dev:pc=openblas
    poppler-utils:pdftotext postgresql:deb zbar-tools:zbarimg iproute2:ip
    firefox-esr:firefox-esr webkit2gtk-driver:WebKitWebDriver xvfb:Xvfb
)
# shellcheck disable=SC2034
SITE_PACKAGES=(
    clang:clang lld:wasm-ld llvm:llvm-ar wasi-libc:deb libclang-rt-dev-wasm32:deb binaryen:wasm-opt
    make:make tcl:tclsh librsvg2-bin:rsvg-convert
)
# shellcheck disable=SC2034
DEB_PACKAGES=(dpkg-dev:deb file:file)
# shellcheck disable=SC2034
INSTALL_TEST_PACKAGES=(
    python3:python3 g++:c++ binutils:readelf mandoc:mandoc zsh:zsh fish:fish systemd:systemd-analyze
)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# CMake looks in Homebrew's folder, but on Apple silicon the compiler does not.
has_header() {
    echo "#include <$1>" | cc -I "${HOMEBREW_PREFIX:-/opt/homebrew}/include" -E - >/dev/null 2>&1
}

is_present() {
    local package=${1%%:*} probe=${1#*:}
    if has_apt && [[ $probe == *=* || $probe == deb ]]; then
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null
        return
    fi
    case $probe in
    deb) true ;;
    pc=*) pkg-config --exists "${probe#pc=}" 2>/dev/null ;;
    h=*) has_header "${probe#h=}" ;;
    *) command -v "$probe" >/dev/null ;;
    esac
}

# Standard input and output belong to the game, so apt gets neither.
install_missing() {
    local entry missing=() as_root=()
    for entry in "$@"; do
        is_present "$entry" || missing+=("${entry%%:*}")
    done
    ((${#missing[@]} > 0)) || return 0

    if ! has_apt; then
        echo "Hunch needs these packages (by their Debian names): ${missing[*]}" >&2
        echo "Install them with this system's package manager, then run this again." >&2
        return 1
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Hunch needs some packages. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing${as_root[*]:+ with sudo}: ${missing[*]}" >&2
    # One unreachable source fails the update, though the packages may come from another.
    "${as_root[@]}" apt-get -qq update </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Run it in web/.
install_web_packages() {
    npm ls --silent >/dev/null ||
        npm ci --ignore-scripts --no-audit --no-fund --prefer-offline --loglevel=error
}
