#!/usr/bin/env bash
# Usage: lint.sh BUILD_DIR [FILE...]. Checks the given C++ files, or all code.
set -euo pipefail
build=$1
shift
cd "$(dirname "$0")/.."

tracked() {
    git ls-files --cached --others --exclude-standard -- "$@"
}

shellcheck --external-sources run .ci/run scripts/*.sh packaging/*.sh packaging/*.bash
tracked '*.cpp' '*.cu' '*.h' '*.inc' | xargs clang-format-22 --dry-run --Werror

# Clang cannot read GCC's precompiled headers.
lint=$build/lint
rm -rf "$lint"
mkdir -p "$lint"
sed -E 's/ -Winvalid-pch| -include [^ ]*cmake_pch[^ ]*//g' "$build/compile_commands.json" >"$lint/compile_commands.json"

# Nearly all of clang-tidy's time goes to library headers, so each target's files are checked as one, with the flags of
# the first. The analyser looks into included sources only if the file has this name. The price is that names private to
# a file must be unique within its target.
unify() {
    local unified=$lint/UnifiedSource-$1.cpp file
    shift
    for file in "$@"; do
        echo "#include \"$PWD/$file\" // NOLINT(bugprone-suspicious-include)"
    done >"$unified"
    sed -i "s|$PWD/$1|$unified|g" "$lint/compile_commands.json"
    echo "$unified"
}

units() {
    local target files
    for target in core widgets app models; do
        mapfile -t files < <(tracked "$target/*.cpp" | grep -vE '_highway|/cuda/|/networks/')
        unify "$target" "${files[@]}"
    done
    mapfile -t files < <(tracked 'models/*/networks/*.cpp' | sort -r)
    unify networks "${files[@]}"
    mapfile -t files < <(tracked 'tests/*.cpp' | grep -vE '/models/|/benchmarks/|endless_editor')
    unify tests "${files[@]}"
    mapfile -t files < <(tracked 'tests/models/*.cpp' | grep -v /networks/)
    unify model-tests "${files[@]}"
    # Some of these are only built with CUDA, or only without. For .cu, nvcc's warnings serve.
    tracked '*_highway.cpp' '*/cuda/*.cpp' '*/endless_editor.cpp' 'tests/*/networks/*.cpp' 'tests/benchmarks/*.cpp' | while read -r file; do
        ! grep -qF "$PWD/$file" "$lint/compile_commands.json" || echo "$file"
    done
}

if (($#)); then printf '%s\n' "$@"; else units; fi >"$lint/units"
# GCC reports deprecations. Clang also finds some inside RapidCheck.
xargs -d '\n' -P "$(nproc)" -n 1 clang-tidy-22 -p "$lint" --quiet --config-file=.clang-tidy \
    --extra-arg=-fno-caret-diagnostics --extra-arg=-Wno-deprecated-declarations \
    --extra-arg=-Xclang --extra-arg=-analyzer-config --extra-arg=-Xclang --extra-arg=mode=shallow <"$lint/units"
echo "Formatting, clang-tidy and shellcheck found nothing."
