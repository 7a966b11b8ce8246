def name_paths(paths: list[tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    named = {}
    for path in sorted(paths, key=len):
        name, number = "_".join(path), 1
        while name in named:
            number += 1
            name = f"{'_'.join(path)}_{number}"
        named[name] = path
    return named
