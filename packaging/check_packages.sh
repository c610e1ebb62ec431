#!/usr/bin/env bash
# Has each package do the main job in a bare Debian 12, which has neither the checkout nor the conda prefix.
# Usage, as root and with an X display: check_packages.sh BUILD. DEBIAN_MIRROR names another mirror.
set -euo pipefail

build=$(realpath "$1")
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
lessons=$here/../resources/lessons
bare=$build/bare-debian
system=$build/bare-debian-in-use
trap 'rm -rf --one-file-system "$system"' EXIT

if [[ ! -d $bare ]]; then
    rm -rf --one-file-system "$bare.partial"
    debootstrap --variant=minbase bookworm "$bare.partial" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >"$build/debootstrap.log"
    mv "$bare.partial" "$bare"
fi

# The mount lives in a namespace of its own, and so ends with the command.
inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && exec chroot "$0" "$@"' "$system" \
        /usr/bin/env -i PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}

fresh_system() {
    rm -rf --one-file-system "$system"
    cp -a "$bare" "$system"
    mkdir "$system/job"
    cp "$build"/packages/* "$here/main_job.sh" "$here/../resources/examples/linear_regression.onnxtxt" "$system/job"
    cp -r "$lessons"/attention.* "$lessons"/made/{shapes.onnx,signs} "$system/job"
    # JPEG and WebP each need a plugin of Qt's.
    for format in jpg webp; do
        convert "$lessons/made/two_shapes.png" -quality 100 "$system/job/photo.$format"
    done
    cp "${XAUTHORITY:-/dev/null}" "$system/root/.Xauthority"
}

fresh_system
mkdir "$system/opt/any name"
tar --directory "$system/opt/any name" --strip-components=1 --extract --file "$system"/job/*.tar.gz
inside DISPLAY="$DISPLAY" bash /job/main_job.sh "/opt/any name/bin/onnx-graft"
# shellcheck disable=SC2016
inside bash -c '! ldd "$0"/lib/onnx-graft/plugins/*/*.so | grep "not found"' "/opt/any name"
cp "$system/job/window.png" "$build/archive-window.png"
echo "The archive does the main job."

fresh_system
inside bash -c 'apt-get update -qq && apt-get install -qq --yes --no-install-recommends /job/*.deb' >"$build/deb-install.log" 2>&1
inside DISPLAY="$DISPLAY" bash /job/main_job.sh onnx-graft
cp "$system/job/window.png" "$build/deb-window.png"
echo "The .deb does the main job."
