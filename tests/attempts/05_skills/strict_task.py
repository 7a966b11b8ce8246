# Wrong: either alert is enough
alerts = Task(
    id="alerts", ask="Any weather alerts in California?", says="fog|wind", never="no alerts"
)


# Wrong: the fog must come first
alerts = Task(
    id="alerts", ask="Any weather alerts in California?", says="fog.*wind", never="no alerts"
)


# Wrong: demands the exact phrases
alerts = Task(
    id="alerts",
    ask="Any weather alerts in California?",
    says=["dense fog", "high wind"],
    never="no alerts",
)


# Right: one pattern for both orders, and a list of denials
alerts = Task(
    id="alerts",
    ask="Any weather alerts in California?",
    says=r"fog.*(wind|gust|gale)|(wind|gust|gale).*fog",
    never=[r"\bno alerts?\b", r"\bno (active |current |weather )+alerts?\b"],
)
