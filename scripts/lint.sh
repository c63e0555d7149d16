#!/usr/bin/env bash
# Usage: lint.sh BUILD_DIR [FILE...]. Checks the given C++ files, or all code.
set -euo pipefail
build=$1
shift
cd "$(dirname "$0")/.."

tracked() {
    git ls-files --cached --others --exclude-standard -- "$@"
}

shellcheck --external-sources run .ci/run scripts/*.sh
tracked '*.cpp' '*.h' '*.inc' | xargs clang-format-19 --dry-run --Werror

# Clang cannot read GCC's precompiled headers. Without them, this also shows that each file includes what it needs.
mkdir -p "$build/lint"
sed -E 's/ -Winvalid-pch| -include [^ ]*cmake_pch[^ ]*//g' "$build/compile_commands.json" >"$build/lint/compile_commands.json"
if (($#)); then printf '%s\n' "$@"; else tracked '*.cpp'; fi |
    xargs -P "$(nproc)" -n 1 clang-tidy-19 -p "$build/lint" --quiet --extra-arg=-fno-caret-diagnostics
echo "Formatting, clang-tidy and shellcheck found nothing."
