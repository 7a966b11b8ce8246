COMMIT_MESSAGE = """---
name: commit-message
description: Write Git commit messages. Use when someone wants a change or a diff described.
---
Write a subject of at most 50 characters, as an order: "Add", not "Added".
After a blank line, say why the change was needed.

## Use cases
- Suggest a commit message for these changes
- Is this a good subject line for my commit?
"""
