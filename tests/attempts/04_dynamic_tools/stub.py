# Wrong: keeps the JSON names of the types
def stub(tool):
    arguments = ", ".join(f"{name}: {field['type']}" for name, field in tool.args.items())
    return f"def {tool.name}({arguments}):"


# Wrong: a number becomes an int
def stub(tool):
    types = {"string": "str", "integer": "int", "number": "int", "boolean": "bool"}
    arguments = ", ".join(f"{name}: {types[field['type']]}" for name, field in tool.args.items())
    return f"def {tool.name}({arguments}):"


# Wrong: sorts the arguments, which changes their positions
def stub(tool):
    types = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
    arguments = ", ".join(f"{name}: {types[tool.args[name]['type']]}" for name in sorted(tool.args))
    return f"def {tool.name}({arguments}):"


# Right: lets inspect write the signature
from inspect import Parameter, Signature


def stub(tool):
    types = {"string": str, "integer": int, "number": float, "boolean": bool}
    parameters = [
        Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, annotation=types[field["type"]])
        for name, field in tool.args.items()
    ]
    return f"def {tool.name}{Signature(parameters)}:"
