# shellcheck shell=bash
# Sourced by packaging/dev. Both packages start from what `cmake --install` lays out.

# install_into BUILD FOLDER
install_into() {
    rm -rf "$2"
    cmake --install "$1" --prefix "$2" --strip >/dev/null
    # conda's libraries keep their symbols, and a search path into the prefix that they were installed in.
    find "$2/lib/onnx-graft" -type f -exec strip --strip-unneeded {} +
    # shellcheck disable=SC2016
    find "$2/lib/onnx-graft" -type f -exec patchelf --set-rpath '$ORIGIN' {} \;

    local notices=$2/share/doc/onnx-graft/licenses record records=("$(conda_prefix)"/conda-meta/*.json)
    mkdir -p "$notices"
    cp /usr/share/common-licenses/{GPL-3,LGPL-3,LGPL-2.1,GPL-2,Apache-2.0} "$notices"
    find "$2/lib/onnx-graft" -type f -printf '"lib/%f"\n' | grep -lFf - "${records[@]}" | while read -r record; do
        local name source
        name=$(jq -r .name "$record")
        source=$(jq -r '.extracted_package_dir // .link.source' "$record")
        jq -r '"conda-forge: \(.name) \(.version), \(.license)"' "$record" >>"$notices/SOURCES"
        if [[ -d $source/info/licenses ]]; then
            cp -r "$source/info/licenses" "$notices/$name"
        elif [[ $name != libgcc && $name != libstdcxx && $name != libgomp ]]; then
            say "The licence of $name is not in conda's package cache. Remove $(conda_prefix), and try again."
            exit 1
        fi
    done
    cp -rL "$(conda_prefix)"/share/licenses/. "$notices"
}

# note_debian_origin FOLDER FILE...: copies the notices of the packages that the files belong to.
note_debian_origin() {
    local notices=$1/share/doc/onnx-graft/licenses file package
    for file in "${@:2}"; do
        file=$(realpath "$file")
        dpkg-query --search "$file" 2>/dev/null || dpkg-query --search "${file#/usr}"
    done | cut -d: -f1 | sort -u | while read -r package; do
        cp -L "/usr/share/doc/$package/copyright" "$notices/$package"
        dpkg-query --show --showformat='Debian: ${Package} ${Version}\n' "$package" >>"$notices/SOURCES"
    done
}

# make_archive BUILD OUT VERSION
make_archive() {
    local name top libraries plugins plugin needed library carried=()
    name=onnx-graft-$3-linux-$(uname -m)
    top=$1/staging/$name
    libraries=$top/lib/onnx-graft
    plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
    install_into "$1" "$top"

    # Without the EGL plugin, Qt draws no title bars under Wayland.
    for plugin in "$plugins"/{platforms/libq{xcb,offscreen,wayland-generic}.so,wayland-shell-integration/libxdg-shell.so} \
        "$plugins"/{wayland-decoration-client/*.so,imageformats/libq{jpeg,gif,svg,tiff,webp}.so,platforminputcontexts/lib{compose,ibus}*.so} \
        "$plugins"/{wayland-graphics-integration-client/libqt-plugin-wayland-egl.so,platformthemes/libqxdgdesktopportal.so}; do
        [[ -f $plugin || $plugin != */platformthemes/* ]] || continue
        install -D -m 644 "$plugin" "$libraries/plugins/${plugin#"$plugins"/}"
        carried+=("$plugin")
    done
    printf '[Paths]\nPlugins = ../lib/onnx-graft/plugins\n' >"$top/bin/qt.conf"

    # All but the C library, which has to be the system's. Where conda has brought a newer version, that one serves.
    needed=$(ldd "$top/bin/onnx-graft" "$top"/libexec/onnx-graft/* "${carried[@]}" | sed -n 's/.* => \(.*\) (0x.*/\1/p' | sort -u)
    while read -r library; do
        if [[ ! -e $libraries/${library##*/} && ! ${library##*/} =~ ^lib(c|m|dl|rt|pthread|resolv|util)\.so ]]; then
            install -m 644 "$library" "$libraries"
            carried+=("$library")
        fi
    done <<<"$needed"
    # shellcheck disable=SC2016
    {
        patchelf --set-rpath '$ORIGIN/../lib/onnx-graft' "$top/bin/onnx-graft"
        patchelf --set-rpath '$ORIGIN/../../lib/onnx-graft' "$top"/libexec/onnx-graft/*
        find "$libraries" -maxdepth 1 -type f ! -name 'libicudata*' -exec patchelf --set-rpath '$ORIGIN' {} \;
        find "$libraries/plugins" -type f -exec patchelf --set-rpath '$ORIGIN/../..' {} \;
    }

    local fonts=(/usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf)
    install -D -m 644 -t "$top/share/onnx-graft/fonts" "${fonts[@]}" "$(dirname "${BASH_SOURCE[0]}")/linux/fonts.conf"
    note_debian_origin "$top" "${carried[@]}" "${fonts[@]}"
    tar --directory "$1/staging" --owner=0 --group=0 --sort=name --create "$name" | gzip -9n >"$2/$name.tar.gz"
}

# make_deb BUILD OUT VERSION
make_deb() {
    local top=$1/staging/deb/debian/onnx-graft architecture depends
    architecture=$(dpkg --print-architecture)
    rm -rf "$1/staging/deb"
    install_into "$1" "$top/usr"
    gzip -9n "$top/usr/share/man/man1/onnx-graft.1"
    mkdir "$top/DEBIAN"
    # dpkg-shlibdeps wants to stand in a source package.
    printf 'Source: onnx-graft\n\nPackage: onnx-graft\nArchitecture: any\n' >"$top/../control"
    depends=$(cd "$top/../.." && dpkg-shlibdeps -O --ignore-missing-info --warnings=0 "$top/usr/bin/onnx-graft" "$top"/usr/libexec/onnx-graft/* 2>/dev/null)
    cat >"$top/DEBIAN/control" <<END
Package: onnx-graft
Version: $3
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The Graft project} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$top/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}, qt6-qpa-plugins, qt6-image-formats-plugins, fonts-dejavu-core
Recommends: qt6-wayland
Suggests: fonts-noto-cjk
Section: science
Priority: optional
Description: editor for ONNX models
 Graft draws an ONNX model, grafts on a loss, a penalty or a rewrite, and shows
 at once whether the model is still valid and what it computes. It also trains
 models, and does all this from the command line as well.
END
    chmod -R u=rwX,go=rX "$top"
    dpkg-deb --root-owner-group --build "$top" "$2/onnx-graft_$3_$architecture.deb" >/dev/null
}

# make_packages BUILD
make_packages() {
    local version
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt")
    rm -rf "$1/packages"
    mkdir -p "$1/packages"
    make_archive "$1" "$1/packages" "$version"
    make_deb "$1" "$1/packages" "$version"
    rm -rf "$1/staging"
    du --block-size=MB "$1"/packages/*
}
