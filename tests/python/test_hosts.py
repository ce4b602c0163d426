"""Training on two hosts, which are network namespaces joined to each other and to nothing else."""

import os
import shutil
import subprocess

import pytest
from conftest import cli

ADDRESSES = {"first": "192.0.2.1", "second": "192.0.2.2"}
ISOLATED = ["unshare", "--map-root-user", "--net", "--mount", "--uts"]

# Says when its namespaces exist, and waits until it has been given its end of the cable.
HOST = """
    echo; read -r _
    hostname "$NAME"
    mount --bind "$NAME.hosts" /etc/hosts
    ip link set lo up
    ip address add "$ADDRESS/24" dev "$NAME"
    ip link set "$NAME" up
    exec "$NEWSGLASS_CLI" train "$NAME.newsglass" --model nrms --epochs 1 --device cpu >&2
"""


@pytest.mark.parametrize("meeting", ["first", ADDRESSES["first"]])
def test_hosts_whose_own_names_are_loopback_find_each_other(original, tmp_path, monkeypatch, meeting):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.environ["PATH"] + ":/usr/sbin")
    monkeypatch.delenv("GLOO_SOCKET_IFNAME", raising=False)
    trial = [*ISOLATED, "sh", "-c", "ip link add type veth && mount --bind /etc/hosts /etc/hosts"]
    if subprocess.run(trial, check=False).returncode != 0:
        pytest.skip("This needs iproute2, and the right to make namespaces")

    def inside(host):
        return ["nsenter", "--target", str(host.pid), "--user", "--preserve-credentials"]

    hosts = []
    try:
        for rank, (name, address) in enumerate(ADDRESSES.items()):
            names = ADDRESSES | {name: "127.0.1.1", "localhost": "127.0.0.1"}  # As Debian's installer writes it.
            (tmp_path / f"{name}.hosts").write_text("".join(f"{at} {each}\n" for each, at in names.items()))
            shutil.copy(original, f"{name}.newsglass")
            place = {"RANK": str(rank), "WORLD_SIZE": "2", "MASTER_ADDR": meeting, "MASTER_PORT": "29500"}
            # One user namespace holds both, so that a cable can join them.
            isolated = [*inside(hosts[0]), "unshare", "--net", "--mount", "--uts"] if hosts else ISOLATED
            hosts.append(
                subprocess.Popen(
                    [*isolated, "sh", "-ec", HOST],
                    env=os.environ | place | {"NAME": name, "ADDRESS": address},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    bufsize=0,
                )
            )
            assert hosts[-1].stdout.readline() == b"\n"
        cable = f"ip link add first type veth peer name second netns {hosts[1].pid}"
        subprocess.run([*inside(hosts[0]), "--net", *cable.split()], check=True)
        for host in hosts:
            host.stdin.write(b"\n")
        assert [host.wait() for host in reversed(hosts)] == [0, 0]
    finally:
        for host in hosts:
            host.kill()
    assert cli("runs", "first.newsglass")["runs"][-1]["device"].endswith("2 processes")
