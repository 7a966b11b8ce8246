def discard(folder, path):
    real = (folder / path).resolve()
    if not real.is_relative_to(folder.resolve()):
        raise ToolException(f"{path} is outside the workspace.")
    target = folder / "bin" / real.name
    if target.exists():
        raise ToolException(f"The bin already has a {real.name}.")
    target.parent.mkdir(exist_ok=True)
    real.rename(target)
