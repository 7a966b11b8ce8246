"""From files to a Skill: find them, read the doc, build either layout, and validate it."""
