alerts = Task(
    id="alerts",
    ask="Any weather alerts in California?",
    says=["fog", "wind"],
    never=r"\bno (\w+ ){0,2}alerts",
)
