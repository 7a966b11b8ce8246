def insert_next(plan: list[dict], objective: str) -> list[dict]:
    position = next((n for n, task in enumerate(plan, 1) if not task["done"]), len(plan))
    return [*plan[:position], {"objective": objective, "done": False}, *plan[position:]]
