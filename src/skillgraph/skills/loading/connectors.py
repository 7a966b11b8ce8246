"""Tools that a SKILL.md gets with no code: from an OpenAPI file, an MCP server or documents."""

import re
import zlib
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skillgraph.settings import environment
from skillgraph.skills.errors import SkillError
from skillgraph.skills.skill import SkillDoc
from skillgraph.tools.keys import declare_keys, keys_in

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

    from skillgraph.connections import Account
    from skillgraph.tools.mcp import McpServer
    from skillgraph.tools.mcp.per_user import PerUserServer

API_FILES = ("openapi.yaml", "openapi.yml", "openapi.json")
DOCUMENTS = "documents"
OAUTH_FIELDS = (
    "client-id",
    "client-secret",
    "scopes",
    "authorize-url",
    "token-url",
    "revoke-url",
    "token-auth-method",
)


def tool_name(pattern: str, skill: str) -> str:
    """One that every provider accepts, and that no other skill gets."""
    plain = re.sub(r"[^A-Za-z0-9]+", "_", skill)
    if not skill.isascii() or len(plain) > 40:
        plain = f"{plain[:30]}_{zlib.crc32(skill.encode()):08x}".strip("_")
    return pattern.format(plain)


def api_keys(doc: SkillDoc) -> list[str]:
    from skillgraph.tools.mcp.config import variables_in

    return [*(name for _, name in doc.api_keys), *variables_in(doc.api_url)]


def api_tools(
    skill: str, file: Path, doc: SkillDoc, taken: Collection[str], account: "Account | None" = None
) -> "list[BaseTool]":
    """One whose name is `taken` becomes SKILL_NAME."""
    from skillgraph.tools import openapi
    from skillgraph.tools.mcp.config import expand, variables_in
    from skillgraph.tools.remote import usable_names

    values, in_url = environment(), variables_in(doc.api_url)
    others = [key for key in doc.required_keys if key not in in_url]
    names = dict(doc.api_keys) or ({"": others[0]} if len(others) == 1 else {})
    declare_keys(names.values())
    tools = openapi.api_tools(
        file,
        url=expand(doc.api_url, values).strip(),
        keys={scheme: values.get(name, "").strip() for scheme, name in names.items()},
        operations=doc.api_operations,
        read_only=doc.api_read_only,
        masked=keys_in((name, values.get(name, "").strip()) for name in in_url),
        account=account,
    )
    for tool in (tool for tool in tools if tool.name in taken):
        [tool.name] = usable_names([f"{skill}_{tool.name}"], taken).values()
    return tools


def user_account(
    skill: str, doc: SkillDoc, api: Path | None, servers: "list[McpServer]"
) -> "Account":
    """The account that `user-account` describes, at the skill's one API or MCP server."""
    from skillgraph.connections import Account
    from skillgraph.tools.mcp.config import USER_KEY, expand
    from skillgraph.tools.openapi import api_account

    if len(servers) + bool(api) != 1 or doc.api_keys:
        raise SkillError(
            "A user's credential is for one service. With `user-account`, give the skill either "
            "an OpenAPI file and no `api-key`, or an mcp.json with one server."
        )
    account = Account(skill, "key", "")
    if doc.user_account != "key":
        account = Account(skill, "oauth", "", **_oauth_settings(doc.user_account))
    if api:
        return api_account(api, expand(doc.api_url, environment()).strip(), account)
    [server] = servers
    if server.url:
        return replace(account, address=server.url, is_mcp=True)
    if not any(USER_KEY in text for text in server.env.values()):
        raise SkillError(
            f"The MCP server {server.name!r} would not get the user's credential. In mcp.json, "
            f'put it in a variable: "env": {{"SERVICE_TOKEN": "{USER_KEY}"}}.'
        )
    return replace(account, address=" ".join([Path(str(server.command)).name, *server.args]))


def _oauth_settings(given: object) -> dict[str, Any]:
    from skillgraph.tools.mcp.config import expand, variables_in

    given = {} if given == "oauth" else given
    if not isinstance(given, dict) or given.keys() - set(OAUTH_FIELDS):
        raise SkillError(
            f"`user-account` must be `key`, `oauth`, or some of: {', '.join(OAUTH_FIELDS)}."
        )
    texts = {name: " ".join(v) if isinstance(v, list) else str(v) for name, v in given.items()}
    values = environment()
    if missing := [name for name in variables_in(*texts.values()) if not values.get(name)]:
        raise SkillError(
            f"`user-account` needs {missing[0]}, to be set in .env or the environment."
        )
    if texts.get("token-auth-method", "") not in ("", "client_secret_basic", "client_secret_post"):
        raise SkillError("`token-auth-method` must be client_secret_basic or client_secret_post.")
    declare_keys(variables_in(texts.get("client-secret", "")))
    return {name.replace("-", "_"): expand(text, values) for name, text in texts.items()}


def per_user_server(
    server: "McpServer", account: "Account", own: "list[BaseTool]"
) -> "PerUserServer":
    from skillgraph.tools.mcp.per_user import PerUserServer

    return PerUserServer(server, account, tool_name("connect_{}", account.name), own)


def documents_folder(folder: Path, doc: SkillDoc) -> Path | None:
    named = folder / Path(doc.documents or DOCUMENTS).expanduser()
    return named if doc.documents or named.is_dir() else None


def search_tool(skill: str, documents: Path, description: str) -> "BaseTool":
    from skillgraph.retrieval.documents import document_files
    from skillgraph.tools.rag import make_rag_tool

    document_files(documents)  # says so now if it is no folder
    about = f"Search the documents: {description}"
    return make_rag_tool(documents, about, name=tool_name("search_{}", skill))
