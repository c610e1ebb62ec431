#!/usr/bin/env bash
# Takes the manual's screenshots by operating the real window.
# Usage, on a 1366x768 display of its own: screenshots.sh PROGRAM FOLDER
set -euo pipefail

program=$(realpath "$1")
mkdir -p "$2"
out=$(realpath "$2")
corpus=$(realpath "${GRAFT_CORPUS:?names the folder that has models/ and data/}")
resources=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../resources")
home=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$home"' EXIT
cp "$corpus"/models/{mlp_digits,cnn_digits,gpt2_12l,shufflenet_batch1}.onnx "$corpus/data/digits.csv" "$home"
cp "$resources"/examples/{small_classifier,edge_filter}.onnxtxt "$home"
cd "$home"
openbox &>/dev/null &

# open THEME FILE
open() {
    local settings
    settings=$(mktemp -d -p "$home")
    XDG_CONFIG_HOME=$settings XDG_DATA_HOME=$settings XDG_STATE_HOME=$settings XDG_CACHE_HOME=$settings \
        LANGUAGE=en LANG=C.UTF-8 "$program" --theme "$1" "$2" 2>/dev/null &
    graft=$!
    window=$(timeout 30 xdotool search --sync --onlyvisible --name ' Graft$')
    xdotool windowsize --sync "$window" 1366 740 windowmove "$window" 0 0 mousemove 1365 767
    sleep 3
}

close() {
    kill -KILL "$graft"
    wait "$graft" 2>/dev/null || true
}

# press KEY...: leaves the window time to respond to each.
press() {
    local key
    for key in "$@"; do
        xdotool key "$key"
        sleep 1.5
    done
}

# move_focus KEY COUNT
move_focus() {
    xdotool key --repeat "$2" --repeat-delay 200 "$1"
}

# save NAME: a palette of 255 colors keeps the file small.
save() {
    convert - +repage -strip -dither None -colors 255 "$out/$1.png"
}

# shoot NAME
shoot() {
    sleep 1
    import -window root -crop 1366x740+0+0 png:- | save "$1"
}

# shoot_dialog NAME
shoot_dialog() {
    sleep 1
    import -window "$(xdotool getactivewindow)" png:- | save "$1"
}

# click X Y
click() {
    xdotool mousemove "$1" "$2" click 1 sleep 0.5 mousemove 1365 767
}

# choose_command TITLE
choose_command() {
    press ctrl+k
    xdotool type "$1"
    press Return
    sleep 2
}

# F9 does not move the keyboard focus. The rest of the Train panel is reached with Tab.
focus_learning_rate() {
    click 1280 152
}

open_data_dialog() {
    press F9
    focus_learning_rate
    move_focus shift+Tab 4 # Data…
    press space
}

# choose_data FILE: leaves the dialog open.
choose_data() {
    open_data_dialog
    move_focus Tab 2 # the file name
    xdotool type "$1"
    press Tab
}

# train VALIDATION_PERCENT
train() {
    focus_learning_rate
    move_focus Tab 2 # Validation
    xdotool key ctrl+a type "$1"
    move_focus Tab 2 # Start
    press space
    sleep 8
}

open light edge_filter.onnxtxt
shoot window
close

open dark gpt2_12l.onnx
shoot large
close

open light shufflenet_batch1.onnx
press ctrl+r
shoot rewrite
close

open light mlp_digits.onnx
press ctrl+l Return ctrl+shift+u
choose_data digits.csv
press Return
train 10
shoot training
close

open light cnn_digits.onnx
press ctrl+F9
xdotool type digits.csv
sleep 3
shoot fine-tuning
close

open light mlp_digits.onnx
press ctrl+l Return
click 100 226 # the first weight in the outline
press ctrl+shift+l Return ctrl+shift+u
choose_command 'Edit the loss'
shoot losses
close

open light cnn_digits.onnx
choose_command Quantize…
xdotool type digits.csv
sleep 4
shoot quantize
close

open light "$resources/lessons/08_why.lesson.json"
click 1150 384 # the top class
shoot why
close

open light small_classifier.onnxtxt
choose_command Playground
click 1112 419 # Train
sleep 14
shoot playground
close

# The steps of docs/tutorial.md.
open light small_classifier.onnxtxt
shoot tutorial-model
press ctrl+l
shoot_dialog tutorial-loss
press Return ctrl+shift+u
open_data_dialog
shoot_dialog tutorial-data
press Return
train 20
shoot tutorial-trained
close
