# Wrong: an unknown role is treated as a guest
def tools_for(role):
    return ["weather", "compass"] if role == "member" else ["weather"]


# Wrong: an unknown role gets None, which lifts the limit
def tools_for(role):
    return {"guest": ["weather"], "member": ["weather", "compass"]}.get(role)


# Wrong: returns the tools, not their names
def tools_for(role):
    return {"guest": [weather], "member": [weather, compass]}.get(role, [])


# Right: each tool lists its roles
def tools_for(role):
    roles = {"compass": {"member"}, "weather": {"guest", "member"}}
    return [name for name in roles if role in roles[name]]
