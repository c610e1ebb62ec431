# shellcheck shell=bash
# Sourced by packaging/dev.

# update_catalogues ROOT FOLDER: brings the catalogues in the folder up to date with the source and the lessons.
update_catalogues() {
    local lupdate lessons
    lupdate=("$(qmake6 -query QT_HOST_BINS)/lupdate" -silent -locations none -no-obsolete -I "$1" "$1"/{app,model,widgets})
    lessons=$(mktemp --suffix=.cpp)
    jq -r '.title, .summary, .recap, (.steps[] | .text, .task, .hint, .outcome) | strings | "QT_TRANSLATE_NOOP(\"lessons\", \(@json));"' \
        "$1"/resources/lessons/*.lesson.json >"$lessons"
    # English needs only its plural forms.
    "${lupdate[@]}" -pluralonly -ts "$2/graft_en.ts" 2> >(grep -v 'Qualifying with' >&2)
    "${lupdate[@]}" "$lessons" -ts "$2"/graft_{de,fr,ja,zh_CN}.ts 2> >(grep -v 'Qualifying with' >&2)
    rm "$lessons"
}

# check_catalogues ROOT
check_catalogues() {
    local copy missing
    copy=$(mktemp -d)
    cp "$1"/translations/*.ts "$copy"
    update_catalogues "$1" "$copy"
    missing=$(cd "$copy" && grep -B1 'type="unfinished"' ./*.ts) || true
    rm -r "$copy"
    if [[ -n $missing ]]; then
        echo "$missing"
        say "These strings lack a translation. Run packaging/dev translate, and fill them in."
        return 1
    fi
}
