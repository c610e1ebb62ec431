# shellcheck shell=bash
# Sourced by packaging/dev. Debian's packages go to the system; ONNX and ONNX Runtime, which Debian 12 lacks in recent
# versions, go to a conda prefix of the user's own.

# From version 22 on, clang-tidy passes over system headers, and takes less than half the time.
declare -A debian_packages=(
    [build]="g++ cmake ninja-build pkg-config ccache mold qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
             qt6-qpa-plugins qt6-image-formats-plugins libgl-dev libqcustomplot-dev libgraphviz-dev libzip-dev fonts-dejavu-core
             libsndfile1-dev libsamplerate0-dev qt6-multimedia-dev"
    [test]="libonnx-testdata locales"
    [lint]="clang-19 clang-format-19 clang-tidy-22 shellcheck jq"
    [sanitize]="clang-19 libclang-rt-19-dev llvm-19"
    [package]="dpkg-dev patchelf qt6-wayland jq"
    [check-packages]="debootstrap xvfb xauth imagemagick"
    [screenshots]="xvfb xauth openbox xdotool imagemagick"
    [bench]="graphviz xvfb xauth"
)
conda_packages=('libonnx=1.22' 'onnxruntime-cpp=1.24.2=*cpu*')

say() {
    echo "packaging/dev: $*" >&2
}

install_debian_packages() {
    if ! command -v dpkg-query >/dev/null; then
        say "This is not Debian or Ubuntu. Make sure that you have the equivalents of: $*"
        return
    fi
    local package missing=() elevate=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    if [[ $EUID -eq 0 ]]; then
        say "Installing with apt-get: ${missing[*]}"
    elif command -v sudo >/dev/null; then
        say "Installing with apt-get, which needs sudo: ${missing[*]}"
        elevate=(sudo)
    else
        say "There is no sudo. Run this as root, and try again: apt-get install ${missing[*]}"
        exit 1
    fi
    "${elevate[@]}" apt-get update -qq
    "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}

conda_prefix() {
    echo "${GRAFT_PREFIX:-${XDG_CACHE_HOME:-$HOME/.cache}/onnx-graft/deps}"
}

# create_conda_prefix PREFIX PACKAGE...
create_conda_prefix() {
    local tool
    for tool in micromamba mamba conda; do
        if command -v "$tool" >/dev/null; then
            say "Installing ${*:2} with $tool, into $1"
            "$tool" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
            return
        fi
    done
    say "These come from conda-forge, which needs micromamba, mamba or conda on the PATH: ${*:2}"
    say "micromamba is a single file: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
    say "If your system has them, build with plain CMake instead: cmake --preset default"
    exit 1
}

install_conda_packages() {
    local prefix
    prefix=$(conda_prefix)
    if ! compgen -G "$prefix/lib/libonnx.*" >/dev/null || ! compgen -G "$prefix/lib/libonnxruntime.*" >/dev/null; then
        create_conda_prefix "$prefix" "${conda_packages[@]}"
    fi
}

# install_for PURPOSE..., each a key of debian_packages
install_for() {
    local purpose packages=()
    for purpose in "$@"; do
        read -r -d '' -a packages <<<"${packages[*]} ${debian_packages[$purpose]}" || true
    done
    install_debian_packages "${packages[@]}"
    [[ $1 != build ]] || install_conda_packages
}
