# shellcheck shell=bash
# Sourced by packaging/dev.

# check_layers ROOT: fails on an include that points up or sideways in packaging/layers.txt, and on a folder that it lacks.
check_layers() {
    (cd "$1" && grep -rn --include='*.h' --include='*.cpp' -E '^#include "(app|model|tests|widgets)/' app model widgets) | awk -F'[:"]' '
        function folder(path,    parts) { return split(path, parts, "/") > 2 ? parts[1] "/" parts[2] : parts[1] }
        NR == FNR {
            if ($0 !~ /^#/) for (i = split($0, names, " "); i > 0; i--) layer[names[i]] = NR
            next
        }
        {
            from = folder($1); to = folder($4)
            if (!(from in layer) || !(to in layer)) problem = (from in layer ? to : from) " is not in packaging/layers.txt"
            else if (from != to && layer[to] >= layer[from]) problem = from " may not include " $4
            else next
            print $1 ":" $2 ": " problem
            failed = 1
        }
        END { exit failed }' "$1/packaging/layers.txt" -
}
