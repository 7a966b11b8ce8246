TEMPERATURE_CODE = """
from langchain_core.tools import tool

@tool
def celsius_to_fahrenheit(celsius: float) -> float:
    "Convert degrees Celsius to Fahrenheit."
    return celsius * 1.8 + 32
"""
TEMPERATURE_DOC = """---
name: temperature
description: Convert temperatures from Celsius to Fahrenheit.
---

## Use cases
- What is 20 degrees Celsius in Fahrenheit?
- The recipe says 180 C. What do I set an American oven to?
"""
