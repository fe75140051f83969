# shellcheck shell=bash
# Sourced by the scripts beside it, which need Debian packages.

export BUILD_PACKAGES=(gcc libc6-dev make cmake pkgconf libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev
    libsdl2-ttf-dev libcjson-dev)

# Installs those of the given packages that are missing. Without apt it only says what is needed.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Prints the folder of the Chinese and Japanese fonts that a package brings with it.
subset_fonts() {
    need_packages fonts-noto-cjk python3-fonttools
    packaging/subset-fonts
}
