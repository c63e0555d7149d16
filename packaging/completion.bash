# Bash completion for warpline. It reads the program's own help, so it knows every command, option and choice.

_warpline_help() {
    WARPLINE_LANGUAGE=en "$@" --help 2>/dev/null
}

_warpline_commands() {
    _warpline_help "$1" | awk '/^Commands:/ { listing = 1 } /^$/ { listing = 0 } listing && /^  [a-z]/ { print $1 }'
}

_warpline_options() {
    _warpline_help "$@" | awk '/^  -/ { gsub(/[{][^}]*[}]/, "", $1); gsub(/,/, "\n", $1); print $1 }'
}

# The help gives an option's choices as {a,b}, or on lines of the form "a: what it is".
_warpline_choices() {
    _warpline_help "${@:2}" | awk -v option="$1" '
        !/^   / { wanted = $1 == option }
        wanted && match($0, /[{][^}]*[}]/) { list = substr($0, RSTART + 1, RLENGTH - 2); gsub(/,/, "\n", list); print list }
        wanted && match($0, /  [a-z0-9-]+: /) { print substr($0, RSTART + 2, RLENGTH - 4) }'
}

_warpline() {
    local call=("$1") current=$2 previous=$3 words=
    ((COMP_CWORD == 1)) || call+=("${COMP_WORDS[1]}")
    if [[ $current == -* ]]; then
        words=$(_warpline_options "${call[@]}")
    elif [[ $previous == -* ]]; then
        words=$(_warpline_choices "$previous" "${call[@]}")
    elif ((COMP_CWORD == 1)); then
        words=$(_warpline_commands "$1")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

# Where that finds nothing, Bash completes the names of files.
complete -o default -F _warpline warpline
