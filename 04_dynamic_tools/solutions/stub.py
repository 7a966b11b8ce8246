def stub(tool) -> str:
    types = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
    parameters = [f"{name}: {types[schema['type']]}" for name, schema in tool.args.items()]
    return f"def {tool.name}({', '.join(parameters)}):"
