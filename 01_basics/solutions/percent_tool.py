@tool
def percent_of(percent: float, amount: float) -> float:
    """Work out a percentage of an amount. For 15%, pass percent=15."""
    return amount * percent / 100
