# Sample tasks for this agent. Add the questions that your own users ask, and run:
#   skillgraph eval tasks.yaml --agent agent.py:build_agent
tasks:
  - id: convert-a-length
    ask: How many km are 50 miles?
    calls: {convert_length: {from_unit: miles, to_unit: km}}
    says: '80\.(4\d*|5)'

  - id: day-of-the-week
    ask: Which day of the week is 2031-03-14?
    calls: {weekday: {day: 2031-03-14}}
    says: Friday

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
