@tool
def distance_to(place: str, runtime: ToolRuntime[Context]) -> str:
    """Say how far a place is from the user."""
    if runtime.context.position is None:
        return "The user's position is unknown. Ask them where they are."
    found = lookup.find(place)
    metres = runtime.context.position.metres_to(found.value[0].point)
    return found.marked(f"{metres / 1000:.0f} km")
