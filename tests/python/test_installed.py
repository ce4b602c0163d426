"""Which PyTorch an installed Newsglass takes, and which it fetches. The GPU is the pretend one."""

import io
import json
import os
import runpy
import shlex
import shutil
import signal
import subprocess
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from conftest import ROOT

BUILD = Path(os.environ["NEWSGLASS_CLI"]).parents[1]
PRETEND = BUILD / "tests/gpu/pretend"
LINKED = (PRETEND / "libtorch_cpu.so").readlink().parents[1]
VERSION = (BUILD / "packaging/torch-version").read_text().strip()


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed") / "any: name"
    subprocess.run(["cmake", "--install", BUILD, "--prefix", folder], check=True, capture_output=True)
    yield folder
    shutil.rmtree(folder)


class Computer:
    """A user's home on a computer with the pretend driver, and no other settings."""

    def __init__(self, prefix, home):
        self.prefix, self.home = prefix, home
        self.fetched = home / f".cache/newsglass/torch-{VERSION}-fetched"
        self.driver = home / "driver"
        self.driver.mkdir()
        (self.driver / "libcuda.so.1").symlink_to(PRETEND / "libcuda.so.1")
        (self.driver / "nvidia-smi").symlink_to("/bin/true")
        self.environment = {
            "HOME": home,
            "PATH": f"{self.driver}:/usr/bin:/bin",
            "LD_LIBRARY_PATH": self.driver,
            "OMP_NUM_THREADS": "1",
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_RETRIES": "0",
        }

    def start(self, command, *arguments, **variables):
        return subprocess.Popen(
            [self.prefix / "bin" / command, *arguments],
            env=self.environment | variables,
            cwd=self.home,
            text=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    def run(self, *command, status=0, typed="", **variables):
        process = self.start(*command, **variables)
        output, errors = process.communicate(typed)
        assert process.returncode == status, output + errors
        return output + errors if status else output

    def doctor(self, **variables):
        return json.loads(self.run("newsglass-cli", "doctor", "--json", **variables))

    def fetch(self, index, *arguments, **options):
        return self.run("newsglass-fetch-torch", "--index", index.url, *arguments, **options)

    def is_carried(self, report):
        return Path(report["torch"]) == self.prefix / "lib/newsglass/torch/lib"

    def cached(self):
        return list(self.fetched.parent.glob("*"))


@pytest.fixture
def computer(prefix, tmp_path):
    return Computer(prefix, tmp_path)


def torch_in(packages, version=VERSION):
    """Makes a PyTorch of links to the one that we build against, with the pretend CUDA library."""
    torch = packages / "torch"
    (torch / "lib").mkdir(parents=True)
    (torch / "__init__.py").write_text("raise SystemExit('This need not be imported.')")
    (torch / "version.py").write_text(f"__version__ = '{version}+cu130'\n")
    (packages / "nvidia").symlink_to(LINKED.parent / "nvidia")
    for library in LINKED.glob("lib/lib*.so*"):
        (torch / "lib" / library.name).symlink_to(library)
    (torch / "lib/libtorch_cuda.so").unlink(missing_ok=True)
    (torch / "lib/libtorch_cuda.so").symlink_to(PRETEND / "libtorch_cuda.so")
    return torch


def test_takes_the_named_pytorch_then_the_fetched_one_then_pythons(computer):
    of_python = torch_in(computer.home / "site packages")
    report = computer.doctor(PYTHONPATH=of_python.parent)
    assert (report["torch"], report["device"]) == (f"{of_python}/lib", "cuda:0")
    fetched = torch_in(computer.fetched)
    assert computer.doctor(PYTHONPATH=of_python.parent)["torch"] == f"{fetched}/lib"
    assert computer.doctor(LIBTORCH=of_python)["torch"] == f"{of_python}/lib"


def test_takes_nothing_from_the_current_folder_and_names_the_remedy(computer):
    torch_in(computer.home)
    torch_in(computer.home / "cache" / computer.fetched.name)
    report = computer.doctor(PYTHONPATH=".", LIBTORCH="torch", NEWSGLASS_CACHE="cache")
    assert computer.is_carried(report)
    assert report["device"] == "cpu"
    assert f"{computer.prefix}/bin/newsglass-fetch-torch" in shlex.split(report["gpus"][0]["remedy"])


@pytest.mark.parametrize(
    ("file", "content", "reason"),
    [
        ("version.py", lambda _: b"__version__ = '2.1.0'", "is PyTorch 2.1.0, not"),
        ("lib/libtorch_cuda.so", None, "was built without CUDA"),
        ("lib/libtorch_cuda.so", lambda whole: whole[:8192], "does not load"),
        ("lib/libc10.so", lambda _: (PRETEND / "libcuda.so.1").read_bytes(), "undefined symbol"),
    ],
)
def test_a_flawed_pytorch_gives_way_to_the_carried_one(computer, file, content, reason):
    torch = torch_in(computer.home / "flawed")
    whole = (torch / file).read_bytes()
    (torch / file).unlink()
    if content:
        (torch / file).write_bytes(content(whole))
    report = computer.doctor(LIBTORCH=torch)
    assert computer.is_carried(report)
    assert str(torch) in report["gpus"][0]["reason"]
    assert reason in report["gpus"][0]["reason"]


@pytest.mark.skipif(Path("/proc/driver/nvidia").exists() or shutil.which("nvidia-smi"), reason="There is a driver")
def test_looks_for_no_pytorch_without_a_driver(computer):
    (computer.driver / "nvidia-smi").unlink()
    torch_in(computer.fetched)
    report = computer.doctor()
    assert computer.is_carried(report)
    assert report["passed_over"] is None


def test_a_connected_model_gets_the_users_environment(computer, original):
    torch_in(computer.fetched)
    (computer.home / "mine.py").write_text(
        "import json, os\n"
        "with open('environment.json', 'w') as file: json.dump(dict(os.environ), file)\n"
        "def score(request): return [len(each.title) for each in request.candidates]\n"
    )
    computer.run("newsglass-cli", "connect", shutil.copy(original, computer.home), "mine", "--python", "mine.py:score")
    seen = json.loads((computer.home / "environment.json").read_text())
    ours = {name: value for name, value in seen.items() if name.startswith(("LD_", "NEWSGLASS_"))}
    assert ours == {"LD_LIBRARY_PATH": str(computer.driver)}


def wheel(build, library):
    packed = io.BytesIO()
    about = f"torch-{VERSION}+{build}.dist-info"
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(f"torch/lib/{library}", build)
        archive.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: torch\nVersion: {VERSION}+{build}\n")
        archive.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr(f"{about}/RECORD", "")
    return packed.getvalue()


@pytest.fixture
def index():
    """PyTorch's index on loopback. `download(build)` gives a wheel's status and bytes."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            build = self.path.split("/")[1]
            page = f'<!DOCTYPE html><a href="torch-{VERSION}%2B{build}-py3-none-any.whl">torch</a>'.encode()
            status, body = server.download(build) if self.path.endswith(".whl") else (200, page)
            self.send_response(status)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.asked = f"http://127.0.0.1:{server.server_port}", []
        server.download = lambda build: (200, wheel(build, "libtorch_cuda.so"))
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("cuda", "cards", "build"),
    [
        ((12, 0), [(8, 6)], "cu126"),
        ((12, 9), [(9, 0)], "cu126"),
        ((13, 0), [(7, 5)], "cu130"),
        ((13, 0), [(7, 0)], "cu126"),
        ((13, 0), [(8, 6), (6, 1)], "cu126"),
        ((12, 8), [(12, 0)], "cu128"),
        ((13, 1), [(6, 1), (12, 0)], "cu130"),
    ],
)
def test_the_build_suits_the_driver_and_the_cards(cuda, cards, build):
    assert runpy.run_path(str(ROOT / "packaging/fetch_torch.py"))["suitable_build"](cuda, cards) == build


def test_fetches_once_agreed_and_replaces_after_a_new_driver(computer, index):
    said = computer.fetch(index, status=1, PRETEND_DRIVER="12020")
    assert f"{index.url}/cu126" in said
    assert str(computer.fetched) in said
    assert (index.asked, computer.cached()) == ([], [])

    library = computer.fetched / "torch/lib/libtorch_cuda.so"
    computer.fetch(index, typed="y\n", PRETEND_DRIVER="12020")
    assert library.read_text() == "cu126"
    computer.fetch(index, "--yes", PRETEND_DRIVER="13000")
    assert library.read_text() == "cu130"
    assert computer.cached() == [computer.fetched]


@pytest.mark.parametrize(
    ("variables", "reason"),
    [
        ({"PRETEND_CARDS": ""}, "No NVIDIA GPU"),
        ({"PRETEND_DRIVER": "11040"}, "only CUDA 11.4"),
        ({"PRETEND_CARDS": "3 2000"}, "a card this old"),
        ({"NEWSGLASS_CACHE": "cache"}, "not an absolute path"),
    ],
)
def test_fetches_nothing_that_could_not_be_used(computer, index, variables, reason):
    assert reason in computer.fetch(index, "--yes", status=1, **variables)
    assert (index.asked, computer.cached()) == ([], [])


@pytest.mark.parametrize(
    ("download", "reason"),
    [
        (lambda _: (404, b""), "pip failed"),
        (lambda build: (200, wheel(build, "libtorch_cuda.so")[:200]), "pip failed"),
        (lambda build: (200, wheel(build, "libtorch_cpu.so")), "not a CUDA build"),
    ],
)
def test_a_failed_download_keeps_what_was_there(computer, index, download, reason):
    earlier = torch_in(computer.fetched)
    index.download = download
    assert reason in computer.fetch(index, "--yes", status=1)
    assert any(path.endswith(".whl") for path in index.asked)
    assert (earlier / "version.py").exists()
    assert computer.cached() == [computer.fetched]


def test_an_interrupted_download_leaves_nothing(computer, index):
    downloading, ended = threading.Event(), threading.Event()

    def stall(_):
        downloading.set()
        ended.wait()
        raise ConnectionAbortedError

    index.download = stall
    process = computer.start("newsglass-fetch-torch", "--index", index.url, "--yes")
    try:
        while not downloading.wait(0.05):
            assert process.poll() is None, process.communicate()
        assert "Another" in computer.fetch(index, "--yes", status=1)
        process.terminate()
        process.communicate()
    finally:
        ended.set()
    assert (process.returncode, computer.cached()) == (128 + signal.SIGTERM, [])
