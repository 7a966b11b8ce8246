"""Manage who may sign in: `python users.py add NAME`, `password NAME`, `remove NAME` or `list`."""

import argparse
import sys
from getpass import getpass

from webchat.accounts import AccountError, Accounts

from skillgraph.errors import SkillgraphError


def ask_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("Password: ")
    if getpass("Once more: ") != password:
        raise AccountError("The two passwords differ. Nothing was changed.")
    return password


def main() -> None:
    parser = argparse.ArgumentParser(description="Manage who may sign in to the web chat.")
    parser.add_argument("action", choices=["add", "password", "remove", "list"])
    parser.add_argument("name", nargs="?")
    args = parser.parse_args()
    if args.action != "list" and not args.name:
        parser.error(f"{args.action} needs a name")
    accounts = Accounts.from_settings()
    if args.action == "add":
        accounts.add(args.name, ask_password())
    elif args.action == "password":
        accounts.set_password(args.name, ask_password())
    elif args.action == "remove":
        accounts.remove(args.name)
    for account in accounts.everyone():
        print(account.name, account.id)


if __name__ == "__main__":
    try:
        main()
    except SkillgraphError as error:
        sys.exit(str(error))
