#!/usr/bin/env bash
# Proves, as root, that the README's commands and the package need nothing but a minimal Debian 12 and the
# toolchain. WARPLINE_TOOLCHAIN names the folders of GCC and CMake, with colons between. Each has its programs in bin.
#
# Usage: prove.sh FOLDER [STEP...]. The steps, all by default:
#   roots    make FOLDER/builder, which has only git and the toolchain, and FOLDER/user, which has nothing
#   clone    clone this repository's HEAD into the builder, or bring the clone up to it
#   run      ./run
#   package  ./run package
#   install  install that package in the user's root
#   use      use the installed program there
#   test     ./run test
#
# The roots are kept, so a later call only builds what has changed.
set -euo pipefail
repository=$(dirname "$(dirname "$(readlink -f "$0")")")
folder=$(realpath -m "${1:?Usage: prove.sh FOLDER [STEP...]}")
IFS=: read -ra toolchain <<<"${WARPLINE_TOOLCHAIN:?Name the folders of GCC and CMake}"
shift
(($#)) || set -- roots clone run package install use test

# Runs a shell command in a root, with none of this machine's environment but the way to the network. The mounts are
# in a namespace of their own, so they end with the command.
inside() {
    local network
    mapfile -t network < <(env | grep -iE '^((https?|no)_proxy|PIP_INDEX_URL|HF_[A-Z_]+)=')
    # shellcheck disable=SC2016  # the inner shell expands these
    unshare --mount sh -ec 'for system in dev proc sys; do mount --rbind "/$system" "$0/$system"; done; exec chroot "$0" "$@"' \
        "$folder/$1" env -i HOME=/root PATH="$(printf '%s/bin:' "${toolchain[@]}")/usr/sbin:/usr/bin" \
        LANG=C.UTF-8 "${network[@]}" bash -euo pipefail -c "cd; $2"
}

make_root() {
    [[ ! -d $folder/$1 ]] || return 0
    rm -rf "${folder:?}/$1.part"
    debootstrap --variant=minbase "${@:2}" bookworm "$folder/$1.part"
    # A network that inspects TLS has its own authority.
    [[ ! -d /usr/local/share/ca-certificates ]] || cp -r /usr/local/share/ca-certificates "$folder/$1.part/usr/local/share"
    mv "$folder/$1.part" "$folder/$1"
}

step_roots() {
    mkdir -p "$folder"
    make_root builder --include=git
    make_root user
    cp -a --parents "${toolchain[@]}" "$folder/builder"
    # shellcheck disable=SC2016  # the inner shell expands it
    inside builder 'dirname "$(realpath "$(c++ -print-file-name=libstdc++.so.6)")" >/etc/ld.so.conf.d/0-gcc.conf; ldconfig'
}

step_clone() {
    git -c init.defaultBranch=main init --quiet --bare "$folder/builder/srv/warpline.git"
    git -C "$repository" push --quiet --force "$folder/builder/srv/warpline.git" HEAD:refs/heads/main
    inside builder '[[ -d warpline ]] || git clone file:///srv/warpline.git
        cd warpline; git fetch; git reset --hard origin/main'
}

step_run() {
    inside builder 'cd warpline; ./run'
}

step_package() {
    inside builder 'cd warpline; ./run package'
}

step_install() {
    rm -f "$folder"/user/tmp/*.deb
    cp "$folder"/builder/root/warpline/build/default/*.deb "$folder/user/tmp"
    inside user 'apt-get -q update
        DEBIAN_FRONTEND=noninteractive apt-get -q install -y --reinstall --no-install-recommends /tmp/*.deb'
}

step_use() {
    inside user "$(<"$repository/packaging/use-installed.sh")"
}

step_test() {
    inside builder 'cd warpline; ./run test'
}

for step in "$@"; do
    echo "== $step" >&2
    "step_$step"
done
echo "Passed: $*"
