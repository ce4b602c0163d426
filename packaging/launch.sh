#!/usr/bin/env bash
# Every command in a package's bin/ is a copy of this. It chooses a PyTorch, and runs the program of its own name in
# libexec/ against that. core/nn/launch.cpp takes what it tells the program, and keeps that from the program's children.
set -euo pipefail

self=$(readlink -f "$0")
root=${self%/*/*}
version=$(<"$root/share/newsglass/torch-version")
release=${version%.*}
fetched=${NEWSGLASS_CACHE:-${XDG_CACHE_HOME:-${HOME:-.}/.cache}/newsglass}/torch-$version-fetched
carried=lib/newsglass/torch/lib # The server package has none.
runtime=$root/lib/newsglass/runtime # Only the server package has one.

if [[ ${self##*/} == newsglass-fetch-torch ]]; then
    hash python3 2>/dev/null || { echo "This needs Python and pip; on Debian, install python3-pip." >&2 && exit 1; }
    exec python3 "$root/share/newsglass/fetch_torch.py" "$version" "$fetched" "$@"
fi

# This saves the program's own restart, which would go past the loader below.
[[ -v OMP_WAIT_POLICY ]] || export GOMP_SPINCOUNT=${GOMP_SPINCOUNT:-300}

# run LIBRARY_FOLDER PROGRAM ARGUMENTS… becomes the program.
run() {
    local libraries=$1${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} program=$root/libexec/$2
    shift 2
    export NEWSGLASS_OWN_LIBRARY_PATH=${LD_LIBRARY_PATH:-}
    if [[ -d $runtime ]] && ! { cat "$runtime/version" && getconf GNU_LIBC_VERSION; } | sort --version-sort --check=quiet; then
        # The system's C library is older than the programs need, so ours loads them.
        GOMP_SPINCOUNT=${GOMP_SPINCOUNT:-300} exec "$runtime/ld-linux-x86-64.so.2" --library-path "$runtime:$libraries" "$program" "$@"
    fi
    LD_LIBRARY_PATH=$libraries exec "$program" "$@"
}

# Python, and the tools that choose among Pythons, would look in the current folder first.
torch_of_python() {
    cd / && python3 -c 'import importlib.util as u; print(u.find_spec("torch").submodule_search_locations[0])' </dev/null 2>/dev/null
}

# flaw_of FOLDER prints why that PyTorch will not do, or nothing.
flaw_of() {
    local found said
    found=$(sed -n "s/^__version__ = '\(.*\)'/\1/p" "$1/version.py" 2>/dev/null || true)
    if [[ $1 != /* || $1 == *[:\;]* ]]; then
        echo "is not an absolute path without colons and semicolons"
    elif [[ -z $found || ! -e $1/lib/libtorch_cpu.so ]]; then
        echo "is not a PyTorch"
    elif [[ $found != "$release".* ]]; then
        echo "is PyTorch $found, not $release"
    elif [[ -d $root/$carried && ! -e $1/lib/libtorch_cuda.so ]]; then
        echo "was built without CUDA"
    elif [[ -d $root/$carried ]] && { ! said=$(ldd "$1/lib/libtorch_cuda.so" 2>&1) || [[ $said == *"not found"* ]]; }; then
        said=$(grep -m 1 "not found" <<<"$said" || echo "libtorch_cuda.so is damaged")
        echo "does not load (${said//$'\t'/})"
    elif ! said=$(LD_BIND_NOW=1 run "$1/lib" newsglass-cli --version 2>&1); then
        said=${said:-it crashed}
        said=${said#"$root/libexec/newsglass-cli: "}
        echo "does not load (${said%%$'\n'*})"
    fi
}

export NEWSGLASS_TORCH_FLAWS=
printf -v fetcher %q "$root/bin/newsglass-fetch-torch"
export NEWSGLASS_TORCH_REMEDY="Run $fetcher to download the PyTorch that suits this computer."

# Without a driver there is nothing to gain from another PyTorch, so no time goes into looking for one.
if [[ ! -d $root/$carried || -e /proc/driver/nvidia ]] || hash nvidia-smi 2>/dev/null; then
    for source in named fetched python; do
        torch=
        case $source in
        named) torch=${LIBTORCH:-} ;;
        fetched) [[ ! -d $fetched ]] || torch=$fetched/torch ;;
        python) torch=$(torch_of_python || true) ;;
        esac
        [[ -n $torch ]] || continue
        flaw=$(flaw_of "$torch" 2>/dev/null)
        if [[ -z $flaw ]]; then
            [[ $source != named ]] || NEWSGLASS_TORCH_REMEDY+=" Then unset LIBTORCH."
            run "$torch/lib" "${self##*/}" "$@"
        fi
        NEWSGLASS_TORCH_FLAWS+="${NEWSGLASS_TORCH_FLAWS:+ }$torch $flaw."
    done
fi

if [[ ! -d $root/$carried ]]; then
    echo "No usable PyTorch $release was found.${NEWSGLASS_TORCH_FLAWS:+ $NEWSGLASS_TORCH_FLAWS}" >&2
    echo "$NEWSGLASS_TORCH_REMEDY Or activate an environment that has one, or set LIBTORCH to its torch folder." >&2
    exit 1
fi
# The loader fills in $ORIGIN, so the package's own path may hold any character.
run "\$ORIGIN/../$carried" "${self##*/}" "$@"
