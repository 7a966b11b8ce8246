"""Manage who may use the web chat.

add NAME, password NAME, remove NAME, list
token NAME [LABEL]    make a token for a program, and print it once
tokens NAME           list an account's tokens
revoke ID             end a token
quota NAME [NUMBER]   show or set the messages that it may send in a day; or "default"
"""

import argparse
import sys
from getpass import getpass

from webchat.accounts import AccountError, Accounts

from skillgraph import SkillgraphError


def ask_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("Password: ")
    if getpass("Once more: ") != password:
        raise AccountError("The two passwords differ. Nothing was changed.")
    return password


def remove(accounts: Accounts, name: str) -> None:
    """Their keys and sign-ins go first, so that the command can be repeated if that fails."""
    from agent import build_agent  # It is slow to load, and no other command needs it.

    account_id = accounts.id_of(name)
    with build_agent() as agent:
        agent.connections.disconnect_all(account_id)
    accounts.remove(name)


def quota(accounts: Accounts, name: str, number: str) -> None:
    account_id, quotas = accounts.id_of(name), accounts.quotas
    if number == "default":
        quotas.set_limit(account_id, None)
    elif number.isdecimal() and len(number) < 10:
        quotas.set_limit(account_id, int(number))
    elif number:
        raise AccountError(f'{number!r} is no quota. Give a whole number, or "default".')
    limit = quotas.limit(account_id)
    print(f"{quotas.used(account_id)} sent today, of {'any number' if limit is None else limit}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    actions = ["add", "password", "remove", "list", "token", "tokens", "revoke", "quota"]
    parser.add_argument("action", choices=actions)
    parser.add_argument("name", nargs="?")
    parser.add_argument("value", nargs="?", default="")
    args = parser.parse_args()
    if args.action != "list" and not args.name:
        parser.error(f"{args.action} needs a name")
    if args.value and args.action not in ("token", "quota"):
        parser.error(f"{args.action} takes a name and nothing more")
    accounts = Accounts.from_settings()
    match args.action:
        case "add":
            accounts.add(args.name, ask_password())
        case "password":
            accounts.set_password(args.name, ask_password())
        case "remove":
            remove(accounts, args.name)
        case "token":
            print(accounts.tokens.make(accounts.id_of(args.name), args.value))
        case "tokens":
            for token in accounts.tokens.of(accounts.id_of(args.name)):
                print(*token)
        case "revoke" if not accounts.tokens.revoke(args.name):
            raise AccountError("There is no such token. `python users.py tokens NAME` lists them.")
        case "quota":
            quota(accounts, args.name, args.value)
    if args.action in ("add", "password", "remove", "list"):
        for account in accounts.everyone():
            print(account.name, account.id)


if __name__ == "__main__":
    try:
        main()
    except SkillgraphError as error:
        sys.exit(str(error))
