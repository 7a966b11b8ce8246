# Wrong: allows a hyphen at the start, so --all passes
def git_log_command(branch, count):
    if not (1 <= count <= 50 and re.fullmatch(r"[\w./-]+", branch)):
        raise ValueError("Bad branch or count.")
    return ["git", "log", "--oneline", "-n", str(count), branch, "--"]


# Wrong: checks only the start of the branch
def git_log_command(branch, count):
    if not (1 <= count <= 50 and re.match(r"\w[\w./-]*", branch)):
        raise ValueError("Bad branch or count.")
    return ["git", "log", "--oneline", "-n", str(count), branch, "--"]


# Wrong: refuses a count of 50
def git_log_command(branch, count):
    if count not in range(1, 50) or not re.fullmatch(r"\w[\w./-]*", branch):
        raise ValueError("Bad branch or count.")
    return ["git", "log", "--oneline", "-n", str(count), branch, "--"]


# Right: checks each piece against a set of characters
from string import ascii_letters, digits


def git_log_command(branch, count):
    if type(count) is not int or count not in range(1, 51):
        raise ValueError("The count must be from 1 to 50.")
    for piece in branch.split("/"):
        is_plain = set(piece) <= set(ascii_letters + digits + "._-")
        if not (is_plain and piece[:1].isalnum()) or ".." in piece:
            raise ValueError(f"{branch!r} is not a branch.")
    return f"git log --oneline -n {count} {branch} --".split()
