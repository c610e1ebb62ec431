#!/usr/bin/env bash
# Makes the manual's pictures by working the real window. Usage, on a display of its own: screenshots.sh PROGRAM FOLDER
set -euo pipefail

program=$(realpath "$1")
mkdir -p "$2"
out=$(realpath "$2")
corpus=$(realpath "${GRAFT_CORPUS:?names the folder that has models/ and data/}")
home=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$home"' EXIT
cp "$corpus"/models/{mlp_digits,gpt2_12l,shufflenet_batch1}.onnx "$corpus/data/digits.csv" "$home"
cd "$home"
openbox &>/dev/null &

# open THEME MODEL
open() {
    local settings
    settings=$(mktemp -d -p "$home")
    XDG_CONFIG_HOME=$settings XDG_DATA_HOME=$settings LANGUAGE=en LANG=C.UTF-8 "$program" --theme "$1" "$2" 2>/dev/null &
    graft=$!
    window=$(timeout 30 xdotool search --sync --onlyvisible --name "$2")
    xdotool windowsize --sync "$window" 1366 740 windowmove "$window" 0 0 mousemove 1365 767
    sleep 3
}

press() {
    local key
    for key in "$@"; do
        xdotool key "$key"
        sleep 1.5
    done
}

# click X Y
click() {
    xdotool mousemove "$1" "$2" click 1
    sleep 1.5
}

# shoot NAME
shoot() {
    sleep 1
    import -window root png:- | convert - -crop 1366x740+0+0 +repage -strip -dither None -colors 255 "$out/$1.png"
    kill -KILL "$graft"
    wait "$graft" 2>/dev/null || true
}

open light mlp_digits.onnx
press ctrl+l Return ctrl+0
shoot window

open dark gpt2_12l.onnx
shoot large

open light shufflenet_batch1.onnx
press ctrl+r
shoot rewrite

open light mlp_digits.onnx
press ctrl+l Return F9
click 300 444 # Data…
click 600 187 # its file
xdotool type digits.csv
press Tab
click 950 628 # Use this data
click 504 599 # a tenth for validation
click 385 444 # Start
sleep 8
shoot training
