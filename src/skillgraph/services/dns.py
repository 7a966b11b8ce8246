"""DNS look-ups: through `dig` where it is installed, else through dnspython."""

import os
import re
import shutil
from dataclasses import dataclass
from typing import Literal, get_args

from skillgraph.errors import extra
from skillgraph.services.base import (
    Answer,
    BadRequest,
    NotInSamples,
    Unavailable,
    live_or_sample,
    parsed,
    shorten,
)
from skillgraph.support.processes import run_process

RecordType = Literal["A", "AAAA", "MX", "NS", "TXT", "CNAME"]
RECORD_TYPES: tuple[str, ...] = get_args(RecordType)

_LABEL = re.compile(r"(?!-)[a-z0-9_-]{1,63}(?<!-)")
_ADDRESS = re.compile(r"(?:https?://|[\w.+-]+@)([a-z0-9.-]{1,253})(?:[:/?#]\S*)?")
_NO_REPLY = "No DNS server answered. The network may be down."

# Invented. The addresses are from the ranges that are reserved for documentation.
_SAMPLE_ZONE = """\
example.com. 300 IN A 192.0.2.10
example.com. 300 IN AAAA 2001:db8::10
example.com. 300 IN MX 10 mail.example.com.
example.com. 300 IN NS ns1.example.com.
example.com. 300 IN NS ns2.example.com.
example.com. 300 IN TXT "v=spf1 -all"
www.example.com. 300 IN CNAME example.com.
mail.example.com. 300 IN A 192.0.2.25
example.org. 300 IN A 198.51.100.7
example.org. 300 IN MX 10 mail.example.org.
example.org. 300 IN MX 20 backup.example.org.
example.org. 300 IN NS ns1.example.org.
example.net. 300 IN A 203.0.113.5"""


@dataclass(frozen=True)
class Records:
    """What a name has of one type. `aliases` are the CNAME targets that were followed."""

    values: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    exists: bool = True


@dataclass(frozen=True)
class Dns:
    """Asks the system's resolver, or `server`."""

    server: str | None = None
    port: int = 53
    timeout: float = 15.0

    def lookup(self, domain: str, record_type: str = "A") -> Answer[Records]:
        name, kind = checked_name(domain), record_type.upper()
        if kind not in RECORD_TYPES:
            raise BadRequest(
                f"{shorten(record_type, 20)!r} is not a record type that can be looked up. "
                f"Use one of {', '.join(RECORD_TYPES)}."
            )
        dig = shutil.which("dig")
        return live_or_sample(
            lambda: self._dig(dig, name, kind) if dig else self._resolve(name, kind),
            lambda: _read_dig(_sample(name, kind), kind),
        )

    def _dig(self, dig: str, name: str, kind: str) -> Records:
        # After -q, no name can be taken for an option. Without HOME, ~/.digrc is not read.
        command = [dig, f"@{self.server}"] if self.server else [dig]
        command += ["-p", str(self.port), "-q", f"{name}.", "-t", kind]
        command += ["+noall", "+comments", "+answer", "+time=3", "+tries=2"]
        kept = {key: os.environ[key] for key in ("PATH", "SYSTEMROOT") if key in os.environ}
        try:
            done = run_process(command, seconds=self.timeout, env=kept)
        except OSError:
            return self._resolve(name, kind)
        if not done.ok:
            raise Unavailable(_NO_REPLY)
        return parsed(
            "dig", lambda output: _read_dig(output, kind), done.stdout.decode(errors="replace")
        )

    def _resolve(self, name: str, kind: str) -> Records:
        with extra("dns", "A DNS look-up without dig"):
            import dns.exception
            import dns.resolver

        try:
            resolver = dns.resolver.Resolver(configure=self.server is None)
            resolver.port = self.port
            if self.server:
                resolver.nameservers = [self.server]
            answer = resolver.resolve(
                f"{name}.", kind, raise_on_no_answer=False, lifetime=min(self.timeout, 6)
            )
        except dns.resolver.NXDOMAIN:
            return Records(exists=False)
        except dns.resolver.NoNameservers:
            raise Unavailable("The DNS server could not answer.") from None
        except (dns.exception.DNSException, OSError):
            raise Unavailable(_NO_REPLY) from None
        rows = [(rrset.rdtype.name, r.to_text()) for rrset in answer.response.answer for r in rrset]
        return _records(rows, kind)


def checked_name(domain: str) -> str:
    """The name in lower-case ASCII. A bad one is refused: stripped, it would be another name."""
    name = domain.strip().lower().removesuffix(".")
    if not name.isascii() and name.isprintable() and "\\" not in name:
        name = _punycode(name)
    if _is_name(name):
        return name
    # Told only "the bare name", a model takes the wrong half of an email address.
    if (address := _ADDRESS.fullmatch(name)) and _is_name(address[1]):
        fix = f"Call again with its domain, {address[1]}."
    else:
        fix = "Give the bare name, like example.com."
    raise BadRequest(f"{shorten(domain, 80)!r} is not a domain name. {fix}")


def _is_name(name: str) -> bool:
    labels = name.split(".")
    return len(name) <= 253 and not labels[-1].isdecimal() and all(map(_LABEL.fullmatch, labels))


def _punycode(name: str) -> str:
    with extra("dns", "A domain name that is not ASCII"):
        import dns.exception
        import dns.name

    try:
        encoded = dns.name.from_unicode(name, idna_codec=dns.name.IDNA_2008_Practical)
    except (dns.exception.DNSException, UnicodeError):
        return name
    return encoded.to_text(omit_final_dot=True)


def _read_dig(output: str, kind: str) -> Records:
    # dig exits with 0 whatever the server said, so the header is the only evidence.
    status = re.findall(r"(?m)^;; ->>HEADER<<-.*status: (\w+)", output)[-1]
    if status == "NXDOMAIN":
        return Records(exists=False)
    if status != "NOERROR":
        raise Unavailable(f"The DNS server could not answer ({status}).")
    lines = [line.split(None, 4) for line in output.splitlines() if line and line[0] != ";"]
    return _records([(fields[3], fields[4]) for fields in lines], kind)


def _records(rows: list[tuple[str, str]], kind: str) -> Records:
    values = [value for found, value in rows if found == kind]
    values.sort(key=lambda value: (int(value.split()[0]) if kind == "MX" else 0, value))
    aliases = (value for found, value in rows if found == "CNAME" != kind)
    return Records(tuple(values), tuple(aliases))


def _sample(name: str, kind: str) -> str:
    """What dig would print, if the sample zone were real."""
    owner, answer = f"{name}.", []
    for _ in range(2):  # the name itself, then its alias
        owned = [line for line in _SAMPLE_ZONE.splitlines() if line.split()[0] == owner]
        answer += [line for line in owned if line.split()[3] in (kind, "CNAME")]
        if not owned:
            raise NotInSamples(f"No sample for {name}. There are example.com, .org and .net.")
        if kind == "CNAME" or " CNAME " not in owned[0]:
            break
        owner = owned[0].split()[-1]
    return "\n".join([";; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 0", *answer])
