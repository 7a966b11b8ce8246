def git_log_command(branch, count):
    if not re.fullmatch(r"\w[\w./-]*", branch):
        raise ValueError(f"{branch!r} is not a branch. Give a name like main.")
    if not 1 <= count <= 50:
        raise ValueError(f"count is {count}. Use a number from 1 to 50.")
    return ["git", "log", "--oneline", "-n", str(count), branch, "--"]
