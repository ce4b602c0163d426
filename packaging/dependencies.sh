# shellcheck shell=bash
# Installs what a Debian 12 machine lacks to build Newsglass. Sourced by `dev` and `.ci/run`.

readonly torch_version=2.11.0
readonly arrow_version=27.0.0
readonly cache_dir="${NEWSGLASS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/newsglass}"

# What the Python package, its examples, its tests and their linters need.
readonly python_tools="$cache_dir/python-tools-1"
readonly python_wheels=(
    hatchling==1.27.0 mypy==1.18.2 numpy==2.3.4 onnx==1.19.1 onnxruntime==1.23.2 pandas==2.3.3 pandas-stubs==2.3.2.250926
    polars==1.35.1 pytest==8.4.2 ruff==0.14.3 safetensors==0.6.2 scikit-learn==1.7.2 tqdm==4.67.1 types-tqdm==4.67.0.20250809
)

readonly core_packages=(
    ca-certificates ccache clang-19 cmake libarchive-dev libcli11-dev libcurl4-openssl-dev libgloo-dev libgumbo-dev
    libicu-dev libsqlite3-dev libsqlitecpp-dev libssl-dev lld-19 ninja-build nlohmann-json3-dev python3-pip
)
readonly window_packages=(
    fonts-inter fonts-noto-color-emoji libgl-dev libqcustomplot-dev librapidcheck-dev qt6-base-dev qt6-qpa-plugins qt6-svg-dev
    qt6-wayland
)

install_packages() {
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# unpack_wheels NAME PIP_ARGUMENTS… fills the cache's folder NAME, unless it is there.
unpack_wheels() {
    local target="$cache_dir/$1"
    shift
    [[ ! -d $target ]] || return 0
    echo "Fetching $target" >&2
    rm -rf "$target.partial"
    /usr/bin/python3 -m pip install --no-compile --no-cache-dir --root-user-action ignore \
        --target "$target.partial" "$@" >&2
    mv "$target.partial" "$target"
}

# Sets LIBTORCH to the library inside PyTorch's wheel, unless it already names a copy.
# Without an NVIDIA driver, only the two CUDA libraries that libtorch_cpu itself links are fetched, which saves 2 GB.
install_libtorch() {
    [[ -z ${LIBTORCH:-} ]] || return 0
    local flavour=cpu
    local wheels=(--no-deps "torch==$torch_version" nvidia-cuda-cupti==13.0.85 nvidia-cuda-runtime==13.0.96)
    if command -v nvidia-smi >/dev/null; then
        flavour=cuda
        wheels=("torch==$torch_version" nvidia-cuda-cccl==13.0.85 nvidia-cuda-crt==13.0.88) # Headers, for NCCL.
    fi
    unpack_wheels "torch-$torch_version-$flavour" "${wheels[@]}"
    LIBTORCH="$cache_dir/torch-$torch_version-$flavour/torch"
}

# Likewise ARROW. Apache Arrow's wheel carries its C++ headers and libraries.
install_arrow() {
    [[ -z ${ARROW:-} ]] || return 0
    unpack_wheels "arrow-$arrow_version" --no-deps "pyarrow==$arrow_version"
    ARROW="$cache_dir/arrow-$arrow_version/pyarrow"
}

install_python_tools() {
    unpack_wheels "${python_tools##*/}" "${python_wheels[@]}"
}

# python_tool MODULE ARGUMENTS… runs one of those.
python_tool() {
    PYTHONPATH=$python_tools /usr/bin/python3 -m "$@"
}

# With NEWSGLASS_WINDOW=OFF, Qt is left out: enough for newsglass-cli on a server.
install_dependencies() {
    local packages=("${core_packages[@]}")
    [[ ${NEWSGLASS_WINDOW:-ON} == OFF ]] || packages+=("${window_packages[@]}")
    install_packages "${packages[@]}"
    install_libtorch
    install_arrow
}
