#!/usr/bin/env bash
# Usage: translations.sh [missing | fill TABLE | check]. translations/README.md explains them.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "$0")")")
files=("$root"/translations/*.ts)
PATH=/usr/lib/qt6/bin:$PATH

# lupdate warns, and goes on, when it cannot tell which class a text belongs to. That text would stay English.
update() {
    local warnings
    if ! warnings=$(LC_ALL=C.UTF-8 lupdate -silent -locations none -no-obsolete -disable-heuristic number \
        -disable-heuristic similartext -I "$root" "$root"/{app,core,widgets} -ts "$@" 2>&1) || [[ $warnings ]]; then
        echo "lupdate: $warnings" >&2
        exit 1
    fi
}

messages() {
    awk -v mode="$1" -f "$root/scripts/translations.awk" "${@:2}"
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

case ${1:-missing} in
missing)
    update "${files[@]}"
    messages missing "${files[@]}"
    ;;
fill)
    update "${files[@]}"
    for index in "${!files[@]}"; do
        messages fill table="${2:?Name the table.}" column=$((index + 2)) "${files[index]}" >"$scratch/filled"
        cp "$scratch/filled" "${files[index]}"
    done
    update "${files[@]}"
    messages check "${files[@]}"
    ;;
check)
    cp "${files[@]}" "$scratch"
    update "$scratch"/*.ts
    if ! diff -u --exclude='*.md' "$root/translations" "$scratch"; then
        echo "The translations lack texts of the sources, or have obsolete ones. Run ./run translations." >&2
        exit 1
    fi
    messages check "${files[@]}"
    echo "The translations are complete."
    ;;
*)
    echo "Usage: ./run translations [missing | fill TABLE | check]" >&2
    exit 2
    ;;
esac
