# shellcheck shell=bash
# Sourced by packaging/dev. The default build compiles each folder as one unit, which hides a missing include or the use
# of another file's helper. This checks the syntax of each file by itself.

# Most of that time goes to headers, so these are precompiled. A file gets the first that it includes anyway.
shared_headers=(tests/window/user.h model/document/document.h tests/support/fixtures.h model/passes/pass.h
    model/gradients/backward.h model/inputs/feed.h model/runtime/analysis.h model/graph/model.h)

# plan_separate_files ROOT BUILD: writes BUILD/precompile with the commands for those headers, and BUILD/check.
plan_separate_files() {
    jq -r '.[] | select(.file | test("cmake_pch|mocs_compilation|qrc_") | not) | "\(.file)\t\(.command)"' "$2/compile_commands.json" |
        awk -F'\t' -v root="$1" -v build="$2" -v headers="${shared_headers[*]}" '
        function includes(file, header,    line, count, own, i) {
            if ((file, header) in known) return known[file, header]
            while ((getline line < file) > 0)
                if (line ~ /^#include ".*\.h"$/) own[++count] = substr(line, 11, length(line) - 11)
            close(file)
            for (i = 1; i <= count; i++)
                if (own[i] == header || includes(root "/" own[i], header)) return known[file, header] = 1
            return known[file, header] = 0
        }
        BEGIN { count = split(headers, shared, " ") }
        {
            for (i = 1; i <= count && !includes($1, shared[i]); i++) {}
            match($2, / -o [^ ]*CMakeFiles\/[^\/]*/)
            compiler = substr($2, 1, RSTART - 1)
            if (i <= count) {
                name = substr($2, RSTART + 4, RLENGTH - 4) "/shared" i
                if (!made[name]++) {
                    printf "#include \"%s\"\n", shared[i] > (build "/" name ".h")
                    print compiler " -x c++-header " name ".h -o " name ".pch" > (build "/precompile")
                }
                sub(/ -Xclang -include-pch .*/, "", compiler)
                compiler = compiler " -include-pch " name ".pch"
            }
            print compiler " -fsyntax-only " $1 > (build "/check")
        }'
}

# check_separate_files ROOT BUILD, for a configured build of the preset "separate"
check_separate_files() {
    jq -r '.[] | select(.file | test("cmake_pch")) | .command' "$2/compile_commands.json" >"$2/common"
    plan_separate_files "$1" "$2"
    local stage
    for stage in common precompile check; do
        (cd "$2" && xargs -a "$stage" -d '\n' -n 1 -P "$(nproc)" bash -c)
    done
}
