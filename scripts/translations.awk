# Lists, fills or checks the messages of .ts files as lupdate has just laid them out. For translations.sh.

BEGIN { RS = "</message>" }

function between(text, opening, closing) {
    if (!match(text, opening)) return ""
    text = substr(text, RSTART + RLENGTH)
    return substr(text, 1, index(text, closing) - 1)
}

# A table's cell is plain text on one line, with a bar between plural forms.
function toCell(xml) {
    gsub(/<\/numerusform>[ \n]*<numerusform>/, "|", xml)
    gsub(/[ \n]*<numerusform>|<\/numerusform>[ \n]*/, "", xml)
    gsub(/\n/, "\\n", xml)
    gsub(/&lt;/, "<", xml); gsub(/&gt;/, ">", xml); gsub(/&quot;/, "\"", xml); gsub(/&apos;/, "'", xml)
    gsub(/&amp;/, "\\&", xml)
    return xml
}

function toXml(cell) {
    gsub(/&/, "\\&amp;", cell); gsub(/</, "\\&lt;", cell); gsub(/\\n/, "\n", cell)
    if (!isPlural) return cell
    gsub(/\|/, "</numerusform><numerusform>", cell)
    return "<numerusform>" cell "</numerusform>"
}

function placeholders(text,    each, found) {
    for (each = 0; each <= 9; each++) {
        if (text ~ "%L?" (each ? each : "n")) found = found each
    }
    return found
}

function complain(problem) {
    print FILENAME ": " problem ": " source >"/dev/stderr"
    hasFailed = 1
}

function readTable(    row, cells) {
    RS = "\n"
    while ((getline row <table) > 0) {
        split(row, cells, "\t")
        given[cells[1]] = cells[column]
    }
    RS = "</message>"
}

FNR == 1 { languages++; if (mode == "fill") readTable() }
/<name>/ { context = between($0, "<name>", "</name>") }
!/<source>/ { if (mode == "fill") printf "%s", $0; next }

{
    source = toCell(between($0, "<source>", "</source>"))
    translation = toCell(between($0, "<translation[^>]*>", "</translation>"))
    isPlural = /<message numerus/
    isFinished = /<translation>/
}

mode == "missing" {
    if (!isFinished && !listed[source]++) missing[++count] = source
    if (translation !~ /^\|*$/) known[source, languages] = translation
}

mode == "fill" {
    if (!isFinished && given[source] != "") {
        $0 = substr($0, 1, index($0, "<translation") - 1) "<translation>" toXml(given[source]) "</translation>"
    }
    printf "%s</message>", $0
}

mode == "check" {
    # At run time, every context has the namespace.
    if (context !~ /^warpline::/) complain("lupdate took the context for " context)
    if (!isFinished || translation == "") { complain("unfinished"); next }
    forms = split(translation, form, isPlural ? "|" : "\n")
    for (each = 1; each <= forms; each++) {
        if (placeholders(form[each]) != placeholders(source)) complain("other placeholders")
    }
}

END {
    for (each = 1; each <= count; each++) {
        row = missing[each]
        for (language = 1; language <= languages; language++) row = row "\t" known[missing[each], language]
        print row
    }
    exit hasFailed
}
