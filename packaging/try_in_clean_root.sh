#!/usr/bin/env bash
# try_in_clean_root.sh FOLDER [tarball] [deb] [clone]
# Makes a bare Debian 12 below FOLDER and, as an ordinary user in a fresh copy of it, tries what `./dev package` made
# or a clone of this repository. Needs root and debootstrap.
set -euo pipefail
source_dir=$(dirname "$(dirname "$(readlink -f "$0")")")
folder=$(realpath "${1:?Name a folder for the roots}")
shift
base=$folder/base
root=$folder/attempt

# The mounts are in a namespace of their own, so they go when the command ends.
inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"; exec chroot "$0" "$@"' "$root" \
        /usr/bin/env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"
}

as_user() {
    inside setpriv --reuid user --regid user --init-groups \
        env -i -C /home/user HOME=/home/user PATH=/usr/bin bash -euxc "$1"
}

fresh_root() {
    [[ -e $base/home/user ]] || {
        debootstrap --variant=minbase bookworm "$base" >/dev/null
        chroot "$base" useradd --create-home user
    }
    rm -rf --one-file-system "$root"
    cp -a "$base" "$root"
}

# use PROGRAMS builds the demo, trains, explains and exports a picture.
use() {
    as_user "$1/newsglass-cli demo demo.newsglass >/dev/null
        $1/newsglass-cli train demo.newsglass --model cast --epochs 1
        $1/newsglass-cli explain demo.newsglass --model cast --impression 5 --article A0699
        $1/newsglass demo.newsglass --impression 5 --article A0699 --view cast --export picture.png"
    cp "$root/home/user/picture.png" "$folder/$way.png"
}

for way in "$@"; do
    fresh_root
    case $way in
    tarball)
        cp "$source_dir"/build/packages/newsglass-*.tar.gz "$root/tmp"
        as_user "mkdir elsewhere && tar -xf /tmp/newsglass-*.tar.gz --strip-components 1 -C elsewhere"
        use elsewhere/bin
        ;;
    deb)
        cp "$source_dir"/build/packages/newsglass_*.deb "$root/tmp"
        inside sh -ec "apt-get update -qq; apt-get install -y -qq --no-install-recommends /tmp/newsglass_*.deb" >/dev/null
        use /usr/bin
        ;;
    clone)
        inside sh -ec "apt-get update -qq; apt-get install -y -qq --no-install-recommends ca-certificates git sudo" >/dev/null
        # A network that needs its own certificate authority needs it inside too.
        cp -a /usr/local/share/ca-certificates "$root/usr/local/share"
        inside update-ca-certificates >/dev/null
        echo "user ALL=(ALL) NOPASSWD: ALL" >"$root/etc/sudoers.d/user"
        git clone --quiet --bare --no-hardlinks "$source_dir" "$root/home/user/origin.git"
        inside chown -R user: /home/user
        as_user "git clone file:///home/user/origin.git newsglass && newsglass/dev run --version"
        use newsglass/build/bin
        ;;
    *)
        echo "Unknown way $way: use tarball, deb or clone." >&2
        exit 2
        ;;
    esac
    echo "The $way works. Its picture is $folder/$way.png"
done
