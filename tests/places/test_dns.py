import shutil
import socketserver
import threading
from functools import partial

import dns.message
import dns.rcode
import dns.rrset
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgraph.services.base import BadRequest, Unavailable
from skillgraph.services.dns import Dns, checked_name
from skillgraph.tools.dns import dig_query

ZONE = {
    "A": ["192.0.2.2", "192.0.2.1"],
    "AAAA": ["2001:db8::1"],
    "MX": ["10 b.shop.test.", "5 a.shop.test."],
    "NS": ["ns.shop.test."],
    "TXT": ['"hello; status: NXDOMAIN"'],
}


class Zone(socketserver.BaseRequestHandler):
    def handle(self):
        data, socket = self.request
        query = dns.message.from_wire(data)
        name, kind = str(query.question[0].name), query.question[0].rdtype.name
        reply = dns.message.make_response(query, recursion_available=True)
        if name == "www.shop.test.":
            reply.answer.append(dns.rrset.from_text(name, 60, "IN", "CNAME", "shop.test."))
            name = "shop.test."
        if name == "silent.test.":
            return
        if name != "shop.test.":
            reply.set_rcode(dns.rcode.NXDOMAIN if name == "gone.test." else dns.rcode.SERVFAIL)
        elif kind in ZONE:
            reply.answer.append(dns.rrset.from_text(name, 60, "IN", kind, *ZONE[kind]))
        socket.sendto(reply.to_wire(), self.client_address)


@pytest.fixture(scope="module")
def port():
    with socketserver.UDPServer(("127.0.0.1", 0), Zone) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server.server_address[1]
        server.shutdown()


@pytest.fixture(params=["dig", "dnspython"])
def local_dns(request, port, monkeypatch):
    if request.param == "dnspython":
        monkeypatch.setattr(shutil, "which", lambda _: None)
    elif not shutil.which("dig"):
        pytest.skip("dig is not installed")
    client = partial(Dns, "127.0.0.1", port)
    monkeypatch.setattr("skillgraph.tools.dns.Dns", client)
    monkeypatch.setenv("SKILLGRAPH_SERVICES", "live")
    return client


@pytest.mark.parametrize(
    ("domain", "kind", "expected"),
    [
        ("shop.test", "A", "shop.test has 2 A records: 192.0.2.1, 192.0.2.2"),
        ("shop.test", "aaaa", "shop.test has 1 AAAA record: 2001:db8::1"),
        ("shop.test", "MX", "shop.test has 2 MX records: 5 a.shop.test., 10 b.shop.test."),
        ("Shop.Test.", "NS", "Shop.Test. has 1 NS record: ns.shop.test."),
        ("shop.test", "TXT", 'shop.test has 1 TXT record: "hello; status: NXDOMAIN"'),
        ("www.shop.test", "CNAME", "www.shop.test has 1 CNAME record: shop.test."),
        (
            "www.shop.test",
            "AAAA",
            "www.shop.test (an alias of shop.test) has 1 AAAA record: 2001:db8::1",
        ),
        ("shop.test", "CNAME", "shop.test has no CNAME record."),
        ("gone.test", "A", "The domain gone.test does not exist (NXDOMAIN)."),
    ],
)
def test_records(local_dns, call, domain, kind, expected):
    assert call(dig_query, domain=domain, record_type=kind).text == expected


def test_a_failing_or_silent_server(local_dns, refusal):
    assert "could not answer" in refusal(dig_query, domain="broken.test")
    with pytest.raises(Unavailable, match="No DNS server answered"):
        local_dns(timeout=0.3).lookup("silent.test")


def test_an_outage_falls_back_on_marked_samples(local_dns, call, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_SERVICES", "auto")
    text = call(dig_query, domain="example.com").text
    assert text.startswith("[sample data] The DNS server could not answer")
    assert text.endswith("192.0.2.10")


def test_samples(call, refusal):
    assert call(dig_query, domain="www.example.com").text == (
        "[sample data] www.example.com (an alias of example.com) has 1 A record: 192.0.2.10"
    )
    assert "No sample for shop.test" in refusal(dig_query, domain="shop.test")
    assert "'AAAA'" in refusal(dig_query, domain="example.com", record_type="AXFR")


@pytest.mark.parametrize(
    "domain",
    [
        *("", "-fnames", "+short", "@a.test", "a.test; echo", "a b.test", "a..test", "192.0.2.1"),
        *("https://a.test/", "a" * 64 + ".test", "a." * 130 + "test", "a\u200b.test", "a\n.test"),
    ],
)
def test_invalid_names_are_refused(refusal, domain):
    assert "is not a domain name" in refusal(dig_query, domain=domain)


@pytest.mark.parametrize(
    "address", ["First.Last+tag@Shop.test", "https://shop.test", "http://shop.test:8080/a@b.test"]
)
def test_an_address_is_refused_with_the_domain_to_use(refusal, address):
    assert refusal(dig_query, domain=address).endswith("with its domain, shop.test.")


@pytest.mark.parametrize("address", ["http://192.0.2.1/", "ana@a..test"])
def test_no_domain_is_suggested_that_would_be_refused_too(refusal, address):
    assert refusal(dig_query, domain=address).endswith("like example.com.")


def test_unusual_names_are_valid():
    assert checked_name("Bücher.test") == "xn--bcher-kva.test"
    assert checked_name("_dmarc.a-b.test") == "_dmarc.a-b.test"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("aZ9.-_@+;/$", max_size=8))
def test_a_name_is_kept_whole_or_refused(text):
    try:
        name = checked_name(text)
    except BadRequest:
        return
    assert name == text.lower().removesuffix(".")
    assert name[0] not in "-+@"
