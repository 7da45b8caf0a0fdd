#!/bin/sh
# enter.sh ROOT SHARED… -- [NAME=VALUE…] COMMAND…
# Runs a command inside ROOT, with the shared folders at their usual paths. It needs a mount namespace of its own.
set -eu
root=$1
shift
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
while [ "$1" != -- ]; do
    mkdir -p "$1" "$root$1"
    mount --bind "$1" "$root$1"
    shift
done
shift
exec chroot "$root" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "$@"
