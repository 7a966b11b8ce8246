# Wrong: changes the old plan
def insert_next(plan, objective):
    task = current(plan)
    place = plan.index(task) + 1 if task else len(plan)
    plan.insert(place, {"objective": objective, "done": False})
    return list(plan)


# Wrong: goes before the current task
def insert_next(plan, objective):
    place = next((n for n, task in enumerate(plan) if not task["done"]), len(plan))
    return [*plan[:place], {"objective": objective, "done": False}, *plan[place:]]


# Wrong: assumes that the finished tasks all come first
def insert_next(plan, objective):
    place = sum(task["done"] for task in plan) + 1
    return [*plan[:place], {"objective": objective, "done": False}, *plan[place:]]


# Right: copies tasks up to the current one, then the rest
def insert_next(plan, objective):
    rest, updated = map(dict, plan), []
    for task in rest:
        updated.append(task)
        if not task["done"]:
            break
    return [*updated, dict(done=False, objective=objective), *rest]
