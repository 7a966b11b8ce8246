"""One turn of any graph on a saved thread. `run.py` is the outline, and calls the rest in order:

`start.py` saves the turn as running, `stream.py` turns the graph's stream into events, and
`finish.py` judges the reply. `approvals.py` and `recovery.py` handle turns that pause or die.
"""
