# Sample tasks for this agent. Add the questions that your own users ask, and run:
#   skillgraph eval tasks.yaml --agent agent.py:build_agent
tasks:
  - id: multiply
    ask: What is 317 times 29?
    calls: {multiply: {}}
    says: '9,?193'

  - id: two-steps
    ask: Add 148 and 377, then divide the sum by 25.
    calls: {add: {}, divide: {}}
    says: '\b21\b'

  - id: look-up-a-rule
    ask: What do our documents say that GDP per person hides?
    calls: {rag_tool: {}}
    says: uneven|inequal|distribut|spread

  - id: look-up-and-calculate
    ask: Look up the rule of 70 in our documents. How many years does an economy that grows by 5% take to double?
    calls: {rag_tool: {}}
    says: '\b(14|fourteen)\b'
