import re


def valid_name(name, folder_name):
    well_formed = re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name) is not None
    return well_formed and len(name) <= 64 and name == folder_name
