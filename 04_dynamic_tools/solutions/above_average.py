above_average = """
celsius = {city: temperature(city) for city in list_cities()}
average = sum(celsius.values()) / len(celsius)
for city, degrees in celsius.items():
    if degrees > average:
        print(city)
"""
