# Wrong: falls back on a made-up position
@tool
def distance_to(place: str, runtime: ToolRuntime[Context]) -> str:
    """Say how far a place is from the user."""
    here = runtime.context.position or PEOPLES_SQUARE
    return f"{here.metres_to(lookup.find(place).value[0].point) / 1000:.0f} km"


# Wrong: rounds down
@tool
def distance_to(place: str, runtime: ToolRuntime[Context]) -> str:
    """Say how far a place is from the user."""
    if runtime.context.position is None:
        return "The user's position is unknown. Ask them where they are."
    metres = runtime.context.position.metres_to(lookup.find(place).value[0].point)
    return f"{int(metres // 1000)} km"


# Wrong: checks the position, then measures from the lesson's square
@tool
def distance_to(place: str, runtime: ToolRuntime[Context]) -> str:
    """Say how far a place is from the user."""
    if runtime.context.position is None:
        return "The user's position is unknown. Ask them where they are."
    return f"{PEOPLES_SQUARE.metres_to(lookup.find(place).value[0].point) / 1000:.0f} km"


# Right: measures from the place, and keeps the mark of sample data
@tool
def distance_to(place: str, runtime: ToolRuntime[Context]) -> str:
    """Say how far a place is from the user."""
    if here := runtime.context.position:
        answer = lookup.find(place)
        likeliest, *_ = answer.value
        return answer.marked(f"{int(likeliest.point.metres_to(here) / 1000 + 0.5)} km")
    return "Please ask the user for their location first."
