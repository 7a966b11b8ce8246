# Wrong: compares the paths as text, so a neighbour with a longer name passes
def discard(folder, path):
    real = (folder / path).resolve()
    target = folder / "bin" / real.name
    if not str(real).startswith(str(folder.resolve())) or target.exists():
        raise ToolException(f"Cannot discard {path}.")
    target.parent.mkdir(exist_ok=True)
    real.rename(target)


# Wrong: searches for two dots in place of resolving
def discard(folder, path):
    source = folder / path
    target = folder / "bin" / source.name
    if ".." in str(path) or not source.is_relative_to(folder) or target.exists():
        raise ToolException(f"Cannot discard {path}.")
    target.parent.mkdir(exist_ok=True)
    source.rename(target)


# Wrong: looks in the bin for the whole path, so a file from a subfolder overwrites another
def discard(folder, path):
    real = (folder / path).resolve()
    if not real.is_relative_to(folder.resolve()) or (folder / "bin" / path).exists():
        raise ToolException(f"Cannot discard {path}.")
    (folder / "bin").mkdir(exist_ok=True)
    real.replace(folder / "bin" / real.name)


# Right: looks among the parents, and lets shutil refuse a taken name
import os
import shutil


def discard(folder, path):
    source = folder.joinpath(path).resolve()
    if folder.resolve() not in source.parents:
        raise ToolException(f"{path} is not in this folder.")
    os.makedirs(folder / "bin", exist_ok=True)
    try:
        shutil.move(source, folder / "bin")
    except shutil.Error as error:
        raise ToolException(f"The bin already has {source.name}.") from error
    return f"Moved {path} to the bin."
