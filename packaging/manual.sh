#!/usr/bin/env bash
# Usage: manual.sh PROGRAM. Prints the manual page, made from the program's own help.
set -euo pipefail
program=$1
# shellcheck source=packaging/completion.bash
source "$(dirname "$0")/completion.bash"

# A help text is a summary, a usage line, lists under headings, and free text whose lines are kept.
help_as_roff() {
    _warpline_help "$program" "$@" | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/–/\\(en/g' -e 's/ :{/ {/' -e 's/{false}//' | awk '
        NR == 1 { print "\\&" $0; next }
        sub(/^Usage: /, "") { print ".PP\n.B " $0; next }
        /^(Positionals|Options|Commands):$/ { list = $0; next }
        /^$/ { list = ""; isNewParagraph = 1; next }
        list == "Commands:" { next }
        list && sub(/^   +/, "") { print ".br\n\\&" $0; next }
        list {
            cut = match($0, /[^ ]  +/)
            term = cut ? substr($0, 3, cut - 2) : substr($0, 3)
            gsub(/,/, ", ", term)
            print ".TP\n\\fB" term "\\fR"
            if (cut) print "\\&" substr($0, cut + RLENGTH)
            next
        }
        { print (isNewParagraph ? ".PP" : ".br") "\n\\&" $0; isNewParagraph = 0 }'
}

version=$("$program" --version)
cat <<ROFF
.TH WARPLINE 1 "" "$version"
.nh
.ad l
.SH NAME
warpline \- label the actions in videos
.SH DESCRIPTION
ROFF
help_as_roff
echo .SH COMMANDS
for command in $(_warpline_commands "$program"); do
    echo ".SS $command"
    help_as_roff "$command"
done
cat <<'ROFF'
.SH SEE ALSO
The manual is in /usr/share/doc/warpline/docs. Start with tutorial.md.
ROFF
