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

# check_system_calls ROOT: fails on a system header, or a path in /proc, outside model/base/platform. Every <NAME.h> counts as
# a system header unless it belongs to one of the libraries named here.
check_system_calls() {
    local system='^\s*#\s*include\s*<([^>]*\.h|cerrno|csignal)>|"/proc/'
    local libraries='<(google/|onnx/|onnxruntime_|(gvc|gvplugin|qcustomplot|samplerate|sndfile|zip)\.h)'
    if (cd "$1" && grep -rn --include='*.h' --include='*.cpp' -E "$system" app model widgets) |
        grep -v -E "^model/base/platform/|$libraries"; then
        echo "System calls belong in model/base/platform. A new library's headers go into packaging/check_layers.sh."
        return 1
    fi
}
