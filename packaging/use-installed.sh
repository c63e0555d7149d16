#!/usr/bin/env bash
# Uses the installed package as a new user would. prove.sh runs it in a root that has no sources and no build tools.
set -euxo pipefail
if command -v c++ || command -v cmake; then
    exit 1
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME=$work
project="sample/Synthetic sample.warpline"

warpline sample sample
warpline export "$project" elan --format eaf
grep -q ALIGNABLE_ANNOTATION elan/synthetic_tea.eaf

# These load LibTorch and WordNet, and the last downloads a model.
warpline train "$project" --features motion --epochs 2
warpline models "$project" | grep 'in use'
warpline words "$project" | grep kettle

WARPLINE_LANGUAGE=de warpline status "$project" | grep ausgerichtet
WARPLINE_LANGUAGE=zh_CN warpline status "$project" | grep 已对齐

# The window is still open when its time is up.
status=0
QT_QPA_PLATFORM=offscreen timeout 5 warpline "$project" || status=$?
((status == 124))

grep -F '*.warpline' /usr/share/mime/globs2
zgrep -x '.SS train' /usr/share/man/man1/warpline.1.gz
ls /usr/share/doc/warpline/licences/torch-*/LICENSE /usr/share/bash-completion/completions/warpline
