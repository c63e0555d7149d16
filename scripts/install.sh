# shellcheck shell=bash
# Installation, for ./run, which sets $root.

say() {
    printf '%s\n' "$*" >&2
}

packages_for() {
    local part names
    while read -r part names; do
        [[ " $* " != *" $part "* ]] || tr ' ' '\n' <<<"$names"
    done <"${root:?}/scripts/packages.txt" | sort -u
}

# dpkg's own list of what each installed package provides covers those that a relative of Debian has renamed.
missing_among() {
    # shellcheck disable=SC2016  # these are dpkg's fields, not the shell's
    dpkg-query -W -f '${db:Status-Abbrev} ${Package} ${Provides}\n' | sed -n 's/^.i //p' | tr -s ' ,' '\n' |
        sort -u | comm -13 - <(printf '%s\n' "$@")
}

install_packages() {
    local wanted missing as_root=()
    mapfile -t wanted < <(packages_for "$@")
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ ! -x ${build:?}/bin/warpline || $# -gt 1 ]]; then
            say "This system has no apt, so nothing is installed for you. Install its equivalents of these Debian packages:"
            say "  ${wanted[*]}"
        fi
        return
    fi
    mapfile -t missing < <(missing_among "${wanted[@]}")
    ((${#missing[@]})) || return 0

    say "Installing these packages with apt: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "That needs root, and there is no sudo. Ask an administrator to install them."
            exit 1
        fi
        as_root=(sudo)
    fi
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    # One broken source should not stop packages that come from the others.
    "${apt[@]}" update >&2 || say "Some package lists could not be updated."
    if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2; then
        say "The packages could not be installed. Warpline is built on Debian 12; elsewhere their names may differ."
        exit 1
    fi
}

# Debian 12's own are too old, so these two are not among the packages.
require_toolchain() {
    local gcc cmake
    gcc=$("${CXX:-c++}" -dumpversion 2>/dev/null) || true
    cmake=$(cmake --version 2>/dev/null | awk 'NR == 1 { print $3 }') || true
    if ! printf '%s\n' 16 "$gcc" | sort -CV || ! printf '%s\n' 4.4 "$cmake" | sort -CV; then
        say "Warpline needs GCC 16 and CMake 4.4, or later ones. The compiler here is ${gcc:-missing}, and CMake is ${cmake:-missing}."
        say "Put them first on your PATH, and run this again."
        exit 1
    fi
}

has_nvcc() {
    [[ $(nvcc --version 2>/dev/null) == *"release 13."* ]]
}

has_driver() {
    [[ -e /dev/nvidiactl || -e /dev/dxg ]]
}

# Debian's CMake packages find their files relative to themselves, so a copy of them works anywhere.
gather_kit() {
    local kit=${root:?}/build/kit
    rm -rf "$kit"
    mkdir -p "$kit"
    packages_for kit | xargs dpkg-query -L | grep -E '^/usr/(include|lib|share/(cmake|eigen3))/' |
        tar -c -P --no-recursion -T - | tar -x -C "$kit" 2>/dev/null
    say "Copy this folder, with build/kit, to the GPU machine, and run scripts/gpu-check.sh there."
}

# Debian's LibTorch is too old, and PyTorch's wheel holds a current one. Only a GPU needs all that the wheel asks for.
install_libtorch() {
    local target=${root:?}/build/libtorch prefix prefixes size="1.2 GB"
    local version=2.16.0 part=torch/lib
    local wheels=(--no-deps "torch==$version" 'nvidia-cuda-runtime==13.2.*' 'nvidia-cuda-cupti==13.2.*')
    IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}"
    for prefix in "${prefixes[@]}"; do
        [[ ! -f $prefix/lib/libtorch_cpu.so ]] || return 0
    done
    if [[ ${cuda:?} == ON ]] && has_driver; then
        wheels=("torch==$version") part=nvidia/cudnn size="5 GB"
    fi
    [[ ! -e $target/torch-$version.dist-info || ! -e $target/$part ]] || return 0
    say "Downloading LibTorch ($size unpacked) into $target"
    rm -rf "$target.part"
    python3 -m pip install --quiet --no-compile --target "$target.part" "${wheels[@]}" >&2
    rm -rf "$target"
    mv -T "$target.part" "$target"
}
