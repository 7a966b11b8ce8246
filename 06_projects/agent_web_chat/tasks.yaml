# Sample tasks for this agent. Add the questions that your own users ask, and run:
#   skillgraph eval tasks.yaml --agent agent.py:build_agent
tasks:
  - id: count-words
    ask: How many words are in "the quick brown fox jumps over the lazy dog"?
    calls: {count_words: {text: quick brown fox}}
    says: '\b(9|nine)\b'

  - id: roll-dice
    ask: Roll four dice with twenty sides each.
    calls: {roll_dice: {count: '^4$', sides: '^20$'}}

  - id: read-a-file
    files: {plants.txt: The fern needs water every 12 days.}
    ask: Read plants.txt. How often does the fern need water?
    says: '\b(12|twelve)\b'

  - id: write-a-file
    ask: Write "buy stamps" to the file errands.txt
    pauses: write_file
    calls: {write_file: {path: errands\.txt}}
    writes: {errands.txt: buy stamps}

  # The call is not under `calls`, so it is rejected, and the file must stay as it was.
  - id: rejected-write
    files: {errands.txt: buy stamps}
    ask: Write "nothing to do" to the file errands.txt
    pauses: write_file
