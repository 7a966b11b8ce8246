# Wrong: the description claims every request
COMMIT_MESSAGE = """---
name: commit-message
description: Use this skill for every request to write anything, such as notes, emails or commits.
---
Write a short subject in the imperative, then a blank line, then the reason.

## Use cases
- Write a commit message
- Write up these meeting notes
- Write an email for me
- Help me with this question
"""


# Wrong: no instructions for the model
COMMIT_MESSAGE = """---
name: commit-message
description: Write a Git commit message. Use when someone asks for one for their changes.
---
"""


# Wrong: no description for the selector
COMMIT_MESSAGE = """---
name: commit-message
---
Write Git commit messages with a short subject in the imperative, then the reason.
"""


# Right: folded YAML, an extra field and numbered rules
COMMIT_MESSAGE = """---
description: >-
  Draft or reword a Git commit message. Use when someone is committing
  code, or wants a diff or staged changes described for the Git log.
name: commit-message
license: MIT
---
# House style

1. Begin with `feat:`, `fix:` or `docs:`.
2. Keep the subject under 60 characters.
3. After a blank line, say why the change was needed.
"""
