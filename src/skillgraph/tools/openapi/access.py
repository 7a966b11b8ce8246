"""Where an operation is served, and how it takes the key."""

import base64
import re
from collections.abc import Iterable, Iterator, Mapping
from urllib.parse import urljoin

from skillgraph.tools.keys import Mask, keys_in
from skillgraph.tools.openapi.document import Json, OpenApiError, Operation, followed

_BEARER = {"type": "http", "scheme": "bearer"}
_MIN_KEY_CHARACTERS = 4


class Access:
    """`keys` has a key for each security scheme, by its name, or under "" one for them all."""

    def __init__(
        self,
        spec: Json,
        operations: list[Operation],
        url: str,
        keys: Mapping[str, str],
        masked: Iterable[str],
        always_bearer: bool = False,
    ) -> None:
        self._spec, self._url = spec, url
        self._keys = {scheme: key for scheme, key in keys.items() if key}
        self._schemes = {} if always_bearer else security_schemes(spec)
        if unknown := sorted(keys.keys() - {"", *self._schemes}):
            raise OpenApiError(
                f"`api-key` names the security scheme {unknown[0]!r}, which the file lacks. "
                f"Use: {', '.join(self._schemes)}"
            )
        self._servers = [_address(server) for server in spec.get("servers") or ()]
        absolute = [server for server in self._servers if "://" in server]
        # If `url` is a test copy of the API, no operation may go to the real one.
        gives_address = absolute or all(each.about["servers"] for each in operations)
        self._moved = bool(url and gives_address and url.rstrip("/") not in absolute)
        self.mask = Mask([*masked, *keys_in([("", url)]), *_secrets(self._keys.values())])

    def server(self, operation: Operation) -> str:
        main = next(iter(self._servers), "")
        address = base = self._url or main
        if servers := operation.about["servers"]:
            own = _address(servers[0])
            if main and f"{own}/".startswith(f"{main}/"):
                address = base.rstrip("/") + own.removeprefix(main)
            elif "://" not in own:
                address = urljoin(f"{base.rstrip('/')}/", own or "/")
            elif not self._moved:
                address = own
        if not re.match(r"https?://[^/]", address):
            raise OpenApiError(
                "The OpenAPI file names no server. Add `api-url: https://...` to SKILL.md."
            )
        return address

    def credentials(self, operation: Operation) -> list[tuple[Json, str]]:
        """The parameters that carry the keys, each with its value."""
        usual = self._spec.get("security")
        options = operation.about.get("security", usual)
        if options is None:  # many files leave it unsaid
            options = [[name] for name in self._schemes] or [[""]]
        usable = [names for names in options if names and all(map(self._key, names))]
        # One key is meant for one scheme, and most likely for the usual one.
        best = min(usable, key=lambda n: (len(n), n not in (usual or ())), default=())
        return [
            _credential(followed(self._schemes.get(name, _BEARER), self._spec), self._key(name))
            for name in best
        ]

    def _key(self, scheme: str) -> str:
        return self._keys.get(scheme) or self._keys.get("", "")


def security_schemes(spec: Json) -> Json:
    return (spec.get("components") or {}).get("securitySchemes") or {}


def _address(server: Json) -> str:
    url: str = server.get("url", "")
    for name, about in (server.get("variables") or {}).items():
        url = url.replace(f"{{{name}}}", str(about.get("default", "")))
    return url.rstrip("/")


def _credential(scheme: Json, key: str) -> tuple[Json, str]:
    if scheme.get("type") == "apiKey":
        return {"in": scheme.get("in", "header"), "name": scheme["name"]}, key
    is_basic = str(scheme.get("scheme")).lower() == "basic"
    value = f"Basic {_basic(key)}" if is_basic else f"Bearer {key}"
    return {"in": "header", "name": "Authorization"}, value


def _basic(key: str) -> str:
    return base64.b64encode((key if ":" in key else f"{key}:").encode()).decode()


def _secrets(keys: Iterable[str]) -> Iterator[str]:
    for key in keys:
        user, _, password = key.partition(":")
        yield from keys_in([("", user), ("password", password)])
        yield from (key, _basic(key)) if len(key) >= _MIN_KEY_CHARACTERS else ()
