#!/usr/bin/env bash
# Usage: test-help.sh PROGRAM. The manual page and the completion parse the help, so a change of its layout can break them.
set -euo pipefail
program=$1
# shellcheck source=packaging/completion.bash
source "$(dirname "$0")/completion.bash"

# Usage: completes WORD ARGS..., where the last of ARGS is being typed.
completes() {
    COMP_WORDS=("$program" "${@:2}")
    COMP_CWORD=$(($# - 1))
    _warpline "$program" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    [[ ${COMPREPLY[*]} == "$1" ]] || { echo "\"${*:2}\" completes to \"${COMPREPLY[*]}\", not \"$1\"."; exit 1; }
}

completes import imp
completes --no-examples import p.warpline --no-ex
completes "cpu cuda" align p.warpline --device c
completes textgrid export p.warpline out --format textg
completes "" export p.warpline o

manual=$("$(dirname "$0")/manual.sh" "$program")
for line in '.SS export' '\fB\-\-confirmed\-only\fR' '\&eaf: Annotation files for ELAN'; do
    grep -qxF -- "$line" <<<"$manual" || { echo "The manual page lacks the line $line"; exit 1; }
done
