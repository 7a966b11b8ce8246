def flatten_arguments(arguments: dict) -> dict:
    result = {}
    for key, value in arguments.items():
        if isinstance(value, dict):
            result |= {f"{key}_{name}": leaf for name, leaf in flatten_arguments(value).items()}
        else:
            result[key] = value
    return result
