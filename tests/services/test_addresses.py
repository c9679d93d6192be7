import socket
from types import SimpleNamespace

import psutil
import pytest

from config.runtime.addresses import link_origin, own_addresses, own_names


@pytest.fixture(autouse=True)
def _a_laptop_at_home(monkeypatch):
    def entry(family, address):
        return SimpleNamespace(family=family, address=address)

    interfaces = {
        "wlan0": [
            entry(socket.AF_INET, "192.168.1.20"),
            entry(socket.AF_INET6, "fd00::20"),
            entry(socket.AF_INET6, "fe80::20%wlan0"),
            entry(psutil.AF_LINK, "00:00:5e:00:53:01"),
        ],
        "lo": [entry(socket.AF_INET, "127.0.0.1")],
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: interfaces)
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen.local")


def listener(address, family=socket.AF_INET):
    return SimpleNamespace(getsockname=lambda: (address, 8000), family=family)


def test_on_loopback_the_site_has_no_other_name():
    assert own_names(listener("127.0.0.1")) == ["127.0.0.1"]


def test_on_all_interfaces_it_answers_to_what_a_family_would_type():
    names = own_names(listener("0.0.0.0"))
    assert {"192.168.1.20", "kitchen", "kitchen.local", "kitchen.fritz.box"} <= set(names)
    assert "*" not in names


def test_addresses_are_those_of_the_listening_family_with_loopback_first():
    assert own_addresses(listener("0.0.0.0")) == ["127.0.0.1", "192.168.1.20"]
    assert own_addresses(listener("::", socket.AF_INET6))[-1] == "[fd00::20]"


@pytest.mark.parametrize(
    ("bound", "earlier", "host"),
    [
        ("127.0.0.1", "http://192.168.1.20:8000", "127.0.0.1"),
        ("0.0.0.0", "", "192.168.1.20"),
        ("0.0.0.0", "http://127.0.0.1:8000", "192.168.1.20"),
        ("0.0.0.0", "http://192.168.1.7:8000", "192.168.1.20"),
        ("0.0.0.0", "http://kitchen.local:8123", "kitchen.local"),
    ],
)
def test_links_start_out_with_an_address_that_leads_here(bound, earlier, host):
    assert link_origin(listener(bound), earlier) == f"http://{host}:8000"
