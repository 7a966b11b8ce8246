def tools_for(role: str) -> list[str]:
    return {"guest": ["weather"], "member": ["weather", "compass"]}.get(role, [])
