#!/usr/bin/env bash
# pack.sh BUILD_TREE writes the server package: the command line and the GPU tests, with every library
# that they need but PyTorch's. The C and C++ runtimes lie apart, for systems whose own are too old.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
tree=$1
name=newsglass-server-$("$tree/bin/newsglass-cli" --version)-linux-$(uname -m)
stage=$tree/packages/$name
rm -rf "$stage"
libraries=$stage/lib/newsglass
mkdir -p "$stage"/{bin,libexec,licences,share/newsglass} "$libraries/runtime"

install "$here/../launch.sh" "$stage/bin/newsglass-fetch-torch"
install "$here/gpu_report.sh" "$stage/bin/gpu-report"
cp "$here/../fetch_torch.py" "$tree/packaging/torch-version" "$stage/share/newsglass"
getconf GNU_LIBC_VERSION >"$libraries/runtime/version"
cp -L /lib64/ld-linux-x86-64.so.2 /lib/x86_64-linux-gnu/lib{dl.so.2,pthread.so.0,rt.so.1,util.so.1} "$libraries/runtime"
cp "$here/../../LICENSE" "$here/../copyright" "$stage/licences"
cp /usr/share/doc/libcli11-dev/copyright "$stage/licences/cli11"
cp /usr/share/doc/nlohmann-json3-dev/copyright "$stage/licences/nlohmann-json"

for program in "$tree/bin/newsglass-cli" "$tree/tests/bin/test_gpu"; do
    copy=$stage/libexec/${program##*/}
    strip -o "$copy" "$program"
    # An RPATH, unlike a RUNPATH, also serves the libraries' own needs.
    patchelf --force-rpath --set-rpath "\$ORIGIN/../lib/newsglass" "$copy"
    install "$here/../launch.sh" "$stage/bin/${program##*/}"
    ldd "$program" | awk '$3 ~ /^\// { print $3 }' | while read -r library; do
        [[ $library != */torch/* ]] || continue
        folder=$libraries
        [[ ! ${library##*/} =~ ^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so ]] || folder+=/runtime
        cp -L "$library" "$folder"
        if [[ $library == */pyarrow/* ]]; then
            cp -rT "${library%/*}"-*.dist-info/licenses "$stage/licences/arrow"
        else
            # dpkg knows some libraries below /lib and others below /usr/lib, which are one folder.
            package=$(dpkg-query --search "*$(readlink -f "$library" | sed 's|^/usr||')" | cut -d: -f1)
            cp "/usr/share/doc/$package/copyright" "$stage/licences/$package"
        fi
    done
done

tar -C "$tree/packages" -cJf "$stage.tar.xz" "$name"
rm -r "$stage"
echo "$stage.tar.xz"
