def decide(turn):
    decisions = {}
    for call in turn["pending"]:
        if call["tool"] == "write_file" and call["args"]["path"].endswith(".txt"):
            decisions[call["id"]] = {"action": "approve"}
        else:
            decisions[call["id"]] = {
                "action": "reject",
                "reason": "Only .txt files may be written.",
            }
    return {"decisions": decisions}
