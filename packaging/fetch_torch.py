"""Downloads the CUDA build of PyTorch that suits this computer's NVIDIA driver and cards, for Newsglass to use."""

import argparse
import ctypes
import fcntl
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

MAXWELL, TURING, BLACKWELL = (5, 0), (7, 5), (10, 0)


def ask_driver():
    """The driver's newest CUDA, and each card's compute capability, all as (major, minor)."""
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return (0, 0), []

    def ask(name, *arguments):
        answer = ctypes.c_int()
        return None if getattr(driver, name)(ctypes.byref(answer), *arguments) else answer.value

    major, minor = 75, 76  # The driver's numbers for these attributes.
    cards = []
    while driver.cuInit(0) == 0 and ask("cuDeviceGet", len(cards)) is not None:
        card = ask("cuDeviceGet", len(cards))
        cards.append((ask("cuDeviceGetAttribute", major, card), ask("cuDeviceGetAttribute", minor, card)))
    version = ask("cuDriverGetVersion") or 0
    return (version // 1000, version % 1000 // 10), cards


def suitable_build(cuda, cards):
    """PyTorch 2.11's cu126 has code for Maxwell to Hopper; cu128 and cu130 for Turing to Blackwell."""
    if not cards:
        sys.exit("No NVIDIA GPU with a working driver was found. If there is one, check its driver with nvidia-smi.")
    if max(cards) < MAXWELL:
        sys.exit("PyTorch has no build for a card this old.")
    if cuda < (12, 0):
        sys.exit(f"The NVIDIA driver supports only CUDA {cuda[0]}.{cuda[1]}. Update it to version 525 or later.")
    if max(cards) >= BLACKWELL:
        return "cu130" if cuda >= (13, 0) else "cu128"
    return "cu130" if cuda >= (13, 0) and min(cards) >= TURING else "cu126"


def agreed():
    try:
        return input("Go on? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def install(requirement, index, folder):
    """Has pip fill a folder beside `folder`, which takes its place only once it is whole."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    try:
        fcntl.flock(os.open(folder.parent, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        sys.exit("Another newsglass-fetch-torch is running.")
    work = folder.with_name(folder.name + ".partial")
    shutil.rmtree(work, ignore_errors=True)  # What a killed run left.
    try:
        work.mkdir()
        # Only the C++ libraries are used, so the wheel need not be for this Python.
        pip = [sys.executable, "-m", "pip", "install", requirement, "--index-url", index, "--target", work / "new"]
        pip += ["--only-binary", ":all:", "--python-version", "3.12", "--no-user", "--no-compile", "--no-cache-dir"]
        settings = {"TMPDIR": str(work), "PIP_ROOT_USER_ACTION": "ignore", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
        if subprocess.run(pip, cwd=work, env={**os.environ, **settings}, check=False).returncode != 0:
            sys.exit("pip failed; see its messages above. Nothing was changed.")
        if not (work / "new/torch/lib/libtorch_cuda.so").exists():
            sys.exit(f"What {index} gave is not a CUDA build. Nothing was changed.")
        if folder.exists():
            folder.rename(work / "old")
        (work / "new").rename(folder)
    finally:
        shutil.rmtree(work, ignore_errors=True)


def main(version, folder, arguments):
    parser = argparse.ArgumentParser("newsglass-fetch-torch", description=__doc__)
    parser.add_argument("--yes", action="store_true", help="do not ask first")
    parser.add_argument(
        "--index", default="https://download.pytorch.org/whl", metavar="URL", help="a mirror of %(default)s"
    )
    options = parser.parse_args(arguments)
    build = suitable_build(*ask_driver())
    if not folder.is_absolute():
        sys.exit(f"{folder} is not an absolute path. Set NEWSGLASS_CACHE to one.")
    if not importlib.util.find_spec("pip"):
        sys.exit(f"{sys.executable} has no pip; on Debian, install python3-pip.")
    requirement, index = f"torch=={version}+{build}", f"{options.index.rstrip('/')}/{build}"
    print(f"pip will download {requirement} and what it needs: several GB, mostly NVIDIA's non-free libraries.")
    print(f"  From  {index}\n  To    {folder}{', replacing what is there' if folder.exists() else ''}", flush=True)
    if not (options.yes or agreed()):
        sys.exit("Nothing was downloaded. --yes goes on without asking.")
    install(requirement, index, folder)
    print("Done. Newsglass takes it from its next start; newsglass-cli doctor checks it. To undo, delete that folder.")


if __name__ == "__main__":
    for each in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda number, _: sys.exit(128 + number))
    try:
        main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:])
    except OSError as failure:
        sys.exit(f"{failure}. NEWSGLASS_CACHE chooses another place.")
