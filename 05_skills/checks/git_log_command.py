from skillgraph.lesson import expect

HINT = "Use re.fullmatch, with a pattern whose first character cannot be a hyphen."

BAD_BRANCHES = ["--output=notes.txt", "-p", "main; echo hi", "main\n", "two words", ""]
# A list of forbidden characters always misses one.
BAD_BRANCHES += [f"main{character}x" for character in "\0\x1b\u202e|&$`<>*?[\\'\"(!#"]


def verify(git_log_command):
    for branch, count in [("main", 5), ("fix/issue-12.1", 50), ("v2", 1)]:
        wanted = ["git", "log", "--oneline", "-n", str(count), branch, "--"]
        got = git_log_command(branch, count)
        expect(got == wanted, f"For {branch!r} and {count} I expected {wanted}, and got {got!r}.")
    for arguments in [*((branch, 5) for branch in BAD_BRANCHES), ("main", 0), ("main", 51)]:
        try:
            got = git_log_command(*arguments)
        except ValueError:
            continue
        expect(False, f"{arguments} should raise ValueError, and gave {got!r}.")
