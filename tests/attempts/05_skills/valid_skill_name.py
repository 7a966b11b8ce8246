# Wrong: allows two hyphens in a row
def valid_name(name, folder_name):
    return name == folder_name and bool(re.fullmatch(r"[a-z0-9]([a-z0-9-]{0,62}[a-z0-9])?", name))


# Wrong: refuses a name of exactly 64 characters
def valid_name(name, folder_name):
    fits = re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name)
    return bool(fits) and len(name) < 64 and name == folder_name


# Wrong: word characters let an underscore in
def valid_name(name, folder_name):
    fits = re.fullmatch(r"\w+(-\w+)*", name)
    return bool(fits) and name == name.lower() == folder_name and len(name) <= 64


# Right: splits at the hyphens, with no pattern
def valid_name(name, folder_name):
    if name != folder_name or len(name) > 64 or name != name.lower():
        return False
    return all(piece.isascii() and piece.isalnum() for piece in name.split("-"))
