#!/usr/bin/env bash
# What check_packages.sh runs in the bare system: add a loss, run, read a photo and a sentence, fine-tune and draw.
# Usage: main_job.sh PROGRAM
set -euo pipefail
trap 'echo "The main job failed at: $BASH_COMMAND" >&2' ERR
cd /job

echo '{"steps": [{"pass": "add-loss"}]}' >recipe.json
"$1" apply linear_regression.onnxtxt recipe.json -o saved.onnx >/dev/null
"$1" check saved.onnx >/dev/null
# (1.5 - 0.8 + 0.05 + 2.1 + 0.5 - 1)² by hand.
"$1" run saved.onnx --set 'features=[[1,1,1,1]]' --set 'label=[[1]]' >result.txt
grep -qF 5.5225 result.txt
for photo in photo.jpg photo.webp; do
    "$1" run shapes.onnx --data "$photo" --top 1 >result.txt
    grep -qE 'cross|plus' result.txt
done
"$1" run attention.onnxtxt --text 'the cat slept until it' --tokenizer attention.tokenizer.json --value weights >result.txt
grep -qF '5, 5]' result.txt
echo '{"steps": [{"pass": "replace-head", "classes": 2}, {"pass": "add-loss", "score": "cross_entropy"}]}' >recipe.json
"$1" apply shapes.onnx recipe.json -o new_head.onnx >/dev/null
"$1" train new_head.onnx --data signs --without-loss -o tuned.onnx >/dev/null
"$1" evaluate tuned.onnx --data signs --json >result.txt
grep -qE '"accuracy": ?(1|0\.9)' result.txt
"$1" render saved.onnx -o graph.svg >/dev/null
grep -qF MatMul graph.svg
# A picture is drawn even if Graphviz cannot start, so its helper is tried by itself.
"$(dirname "$(command -v "$1")")/../libexec/onnx-graft/onnx-graft-layout" </dev/null
QT_QPA_PLATFORM=offscreen "$1" saved.onnx --settle --screenshot offscreen.png
QT_QPA_PLATFORM=xcb "$1" saved.onnx --settle --screenshot window.png
[[ -s offscreen.png && -s window.png ]]
