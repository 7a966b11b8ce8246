def request_parts(path, parameters, arguments):
    def given(place):
        names = [each["name"] for each in parameters if each["in"] == place]
        return {name: arguments[name] for name in names if name in arguments}

    pieces = {name: one_piece(value) for name, value in given("path").items()}
    return path.format(**pieces), given("query")
