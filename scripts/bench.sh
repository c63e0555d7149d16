#!/usr/bin/env bash
# Usage: bench.sh BUILD_DIR [NAME...]. Prints the tables of docs/benchmarks.md, or those of the named benchmarks.
#
# A name is that of a program NAME_benchmark, or "memory" or "reference". The last needs the reference script and its
# data sets, in the folder that WARPLINE_SHARED names (../shared).
set -euo pipefail
bin=$1/bin
root=$(dirname "$(dirname "$(readlink -f "$0")")")
shared=${WARPLINE_SHARED:-$root/../shared}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Prints the seconds that a command takes, and leaves its output in $scratch/output.
seconds_of() {
    local start=$EPOCHREALTIME
    "$@" >"$scratch/output" 2>"$scratch/errors" || { cat "$scratch/errors" >&2; exit 1; }
    awk -v start="${start/,/.}" -v end="${EPOCHREALTIME/,/.}" 'BEGIN { printf "%.2f\n", end - start }'
}

median() {
    sort -n | sed -n 2p
}

import_align_export() {
    rm -rf "$scratch/run"
    export XDG_CACHE_HOME=$scratch/run/cache
    "$bin/warpline" import "$scratch/run/set.warpline" "$@" &&
        "$bin/warpline" align "$scratch/run/set.warpline" --features motion &&
        "$bin/warpline" export "$scratch/run/set.warpline" "$scratch/run/out" --format mstcn
}

compare_with_reference() {
    local set=$shared/data/$1 theirs ours their_accuracy our_accuracy
    : >"$scratch/theirs"
    : >"$scratch/ours"
    for _ in 1 2 3; do
        # These variables, where set, hold NumPy to a slow kernel.
        seconds_of env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE "$python" -B "$shared/reference/align.py" "$set" >>"$scratch/theirs"
        their_accuracy=$(awk '{ print $NF }' "$scratch/output")
        (seconds_of import_align_export "$set" "${@:2}") >>"$scratch/ours"
    done
    our_accuracy=$("$bin/warpline" score "$scratch/run/out" "$set" 2>/dev/null | awk '$1 == "accuracy" { printf "%.1f", $2 }')
    theirs=$(median <"$scratch/theirs")
    ours=$(median <"$scratch/ours")
    echo "| $1 | $their_accuracy | $our_accuracy | $theirs | $ours | $(awk "BEGIN { printf \"%.1f\", $theirs / $ours }") |"
}

# Prints the peak megabytes of analysing a test pattern of this size and length.
analysis_memory() {
    rm -rf "$scratch/run"
    mkdir "$scratch/run"
    ffmpeg -v error -f lavfi -i "testsrc2=size=$1:rate=30:duration=$2" -c:v libx264 -preset ultrafast "$scratch/run/pattern.mp4"
    "$bin/warpline" import "$scratch/run/p.warpline" "$scratch/run/pattern.mp4" >/dev/null 2>&1
    XDG_CACHE_HOME=$scratch/run/cache command time -f %M -o "$scratch/peak" "$bin/warpline" analyse "$scratch/run/p.warpline" --features motion >/dev/null 2>&1
    echo $(($(<"$scratch/peak") / 1024))
}

python=$root/build/reference/bin/python

install_python() {
    if ! "$python" -c 'import cv2, numba, scipy, torch, transformers' 2>/dev/null; then
        echo "Installing the Python packages to compare with (5 GB) into build/reference" >&2
        python3 -m venv "$root/build/reference"
        "$python" -m pip install --quiet numpy scipy numba opencv-python-headless torch==2.16.0 transformers >&2
    fi
}

print_memory() {
    local size
    printf '| Picture | Peak MB, 10 s | Peak MB, 100 s |\n|---|---|---|\n'
    for size in 640x360 1920x1080; do
        echo "| $size | $(analysis_memory $size 10) | $(analysis_memory $size 100) |"
    done
}

print_reference() {
    if [[ ! -f $shared/reference/align.py ]]; then
        echo "Skipped the comparison with the reference script: it is not in $shared."
        return
    fi
    install_python
    printf '| Set | Reference, accuracy | Warpline, accuracy | Reference, s | Warpline, s | Ratio |\n|---|---|---|---|---|---|\n'
    compare_with_reference gtea-video
    compare_with_reference gtea-features --fps 15
    compare_with_reference salads-features --fps 3
}

mapfile -t known < <(basename -a -s _benchmark "$bin"/*_benchmark)
known+=(memory reference)
shift
(($#)) || set -- "${known[@]}"
for name in "$@"; do
    if [[ " ${known[*]} " != *" $name "* ]]; then
        echo "There is no benchmark \"$name\". There are: ${known[*]}" >&2
        exit 2
    fi
done

for name in "$@"; do
    case $name in
    memory | reference) "print_$name" ;;
    *)
        [[ $name != encoder ]] || install_python
        WARPLINE_SHARED=$shared WARPLINE_PYTHON=$python "$bin/${name}_benchmark"
        ;;
    esac
    echo
done
