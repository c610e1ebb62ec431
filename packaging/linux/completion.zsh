#compdef onnx-graft
# The commands and options come from the program's own help.
local -a commands subcommand
commands=(${(f)"$($words[1] --help 2>/dev/null | sed -n 's/^  \([a-z]\{1,\}\)  .*/\1/p')"})
(( CURRENT > 2 && ${commands[(Ie)$words[2]]} )) && subcommand=($words[2])
if [[ $PREFIX == -* ]]; then
    compadd -- ${(f)"$($words[1] $subcommand --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')"}
else
    (( CURRENT == 2 )) && compadd -a commands
    _files
fi
