# shellcheck shell=bash
# The commands and options come from the program's own help.
_onnx_graft() {
    local word=${COMP_WORDS[COMP_CWORD]} commands command=()
    commands=$("$1" --help 2>/dev/null | sed -n 's/^  \([a-z]\{1,\}\)  .*/\1/p')
    if [[ $COMP_CWORD -gt 1 ]] && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        command=("${COMP_WORDS[1]}")
    fi
    COMPREPLY=()
    if [[ $word == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$("$1" "${command[@]}" --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')" -- "$word")
    elif [[ $COMP_CWORD -eq 1 ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -W "$commands" -f -- "$word")
    fi
}
complete -o default -F _onnx_graft onnx-graft
