#!/usr/bin/env bash
# Usage: fuzz.sh BUILD_DIR [SECONDS [TARGET...]]. Runs each libFuzzer target for that long, under sanitisers.
#
# The seeds are Warpline's own exports, and real files from the folder that WARPLINE_SHARED names if it is there.
set -euo pipefail
warpline=$1/bin/warpline
seconds=${2:-180}
root=$(dirname "$(dirname "$(readlink -f "$0")")")
work=$root/build/fuzz
real=${WARPLINE_SHARED:-$root/../shared}/data/formats

declare -A seeds=(
    [eaf]='\.(eaf|ecv)$' [textgrid]='\.TextGrid$' [subtitles]='\.(vtt|srt)$' [frames]='(\.labels|groundTruth/.*)$'
    [table]='/(segments|marks|via|epic|EPIC.*|charades)\.csv$' [boris-table]='boris.*\.[ct]sv$' [json]='\.json$' [boris]='\.boris$'
    [transcript]='(transcripts/.*|segments\.csv)$' [words]='(vocabulary|classes)\.csv$' [places]='(pins|boxes)\.csv$' [npy]='\.npy$'
)
targets=("${@:3}")
((${#targets[@]})) || targets=("${!seeds[@]}")

make_seeds() {
    local format project
    "$warpline" sample "$work/seeds"
    project=$(find "$work/seeds" -name '*.warpline')
    printf 'video,kind,label,text,frame\n%s,event,clap,,5\n' "$(basename "$(find "$work/seeds" -name '*.mp4' | head -1)")" >"$work/seeds/marks.csv"
    printf 'id,actions,length\nv,c001 1.0 2.5;c002 2 9,8\n' >"$work/seeds/charades.csv"
    printf 'video,step,edge,frame\nv,0,start,4\n' >"$work/seeds/pins.csv"
    printf 'file,frame,kind,x,y,width,height\nv,1,hand,3,4,5,6\n' >"$work/seeds/boxes.csv"
    "$warpline" import "$project" "$work/seeds/marks.csv" --annotations
    for format in csv json eaf textgrid vtt srt boris boris-tabular boris-aggregated label-studio via activitynet epic breakfast vocabulary; do
        "$warpline" export "$project" "$work/seeds/exports" --format $format
    done
    "$warpline" export "$project" "$work/seeds/exports" --format mstcn --with-features
}

cmake -S "$root/tests/fuzz" -B "$work" -G Ninja -DCMAKE_CXX_COMPILER=clang++-22 --log-level=WARNING
ninja -C "$work"
[[ -d $work/seeds/exports/features ]] || (unset DISPLAY WAYLAND_DISPLAY && make_seeds >/dev/null)
folders=("$work/seeds")
[[ ! -d $real ]] || folders+=("$real")
for target in "${targets[@]}"; do
    mkdir -p "$work/corpus/$target"
    find "${folders[@]}" -type f | grep -E "${seeds[$target]}" | while read -r seed; do
        cat "$seed" >"$work/corpus/$target/$(cksum <"$seed" | tr ' ' -)"
    done
done

fuzz() {
    if WARPLINE_FUZZ_TARGET=$1 "$work/readers_fuzzer" -max_total_time="$seconds" -max_len=6000 -timeout=10 \
        -artifact_prefix="$work/$1-" "$work/corpus/$1" 2>"$work/$1.log"; then
        echo "$1: $(tail -1 "$work/$1.log")"
    else
        echo "$1: a finding. See $work/$1.log"
        return 1
    fi
}
export -f fuzz
export work seconds
# shellcheck disable=SC2016  # the inner shell expands it
printf '%s\n' "${targets[@]}" | xargs -P "$(nproc)" -n 1 bash -c 'fuzz "$0"'
