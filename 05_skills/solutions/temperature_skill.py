TEMPERATURE_CODE = '''
from langchain_core.tools import tool
from skillgraph.skills import Skill

@tool
def celsius_to_fahrenheit(celsius: float) -> float:
    """Convert degrees Celsius to Fahrenheit."""
    return celsius * 1.8 + 32

class TemperatureSkill(Skill):
    def get_tools(self):
        return [celsius_to_fahrenheit]
'''
TEMPERATURE_DOC = """
## Description
Convert temperatures from Celsius to Fahrenheit.

## Use cases
- What is 20 degrees Celsius in Fahrenheit?
- The recipe says 180 C. What do I set an American oven to?

## Tool functions
### celsius_to_fahrenheit
| Parameter | Type | Meaning |
|---|---|---|
| `celsius` | number | The temperature in degrees Celsius |
"""
