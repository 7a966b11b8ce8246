# Wrong: asks for each temperature twice
above_average = """
cities = list_cities()
average = sum([temperature(city) for city in cities]) / len(cities)
for city in cities:
    if temperature(city) > average:
        print(city)
"""


# Wrong: includes a city that is exactly average
above_average = """
found = {city: temperature(city) for city in list_cities()}
average = sum(found.values()) / len(found)
for city in found:
    if found[city] >= average:
        print(city)
"""


# Wrong: prints a list on one line
above_average = """
found = {city: temperature(city) for city in list_cities()}
average = sum(found.values()) / len(found)
print([city for city in found if found[city] > average])
"""


# Right: keyword calls, no division and a single print
above_average = """
readings = []
total = 0
for name in list_cities():
    degrees = temperature(city=name)
    total += degrees
    readings.append((name, degrees))
warm = [name for name, degrees in readings if degrees * len(readings) > total]
print("\\n".join(warm))
"""
