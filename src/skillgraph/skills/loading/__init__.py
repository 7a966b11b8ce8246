"""From files to a Skill: find them, read the doc, and build either layout."""
