"""Everyday units and scale words, by their English, Spanish and Chinese names."""

import re
from typing import NamedTuple


class Unit(NamedTuple):
    dimension: str
    size: float
    zero: float = 0.0

    def to_base(self, value: float) -> float:
        return (value - self.zero) * self.size


SECONDS_A_DAY = 86_400
# The first pattern that fits wins, so km/h comes before km.
_UNITS = {
    "km/h|kph|kmh|公里/小时": Unit("speed", 1 / 3.6),
    "mph|miles per hour": Unit("speed", 0.44704),
    "m/s": Unit("speed", 1),
    "knots?|nudos?": Unit("speed", 0.514444),
    "ha|hectares?|hectáreas?|公顷": Unit("area", 10_000),
    "acres?|英亩": Unit("area", 4046.856),
    "亩": Unit("area", 10_000 / 15),
    "m²|m2|square met(?:er|re)s?|平方米": Unit("area", 1),
    r"sq\.? ?ft|square feet": Unit("area", 0.092903),
    "km|kilomet(?:er|re)s?|kilómetros?|公里|千米": Unit("length", 1000),
    "cm|cent[ií]met(?:er|re|ro)s?|厘米": Unit("length", 0.01),
    "mm|millimet(?:er|re)s?|毫米": Unit("length", 0.001),
    "m|met(?:er|re|ro)s?|米": Unit("length", 1),
    "mi|miles?|millas?|英里": Unit("length", 1609.344),
    "ft|feet|foot|pies|英尺": Unit("length", 0.3048),
    "inch(?:es)?|pulgadas?|英寸": Unit("length", 0.0254),
    "t|tonnes?|tons?|toneladas?|吨": Unit("mass", 1000),
    "kgs?|kilos?|kilogramo?s?|公斤|千克": Unit("mass", 1),
    "mg|mill?igramo?s?|毫克": Unit("mass", 1e-6),
    "g|gramo?s?|克": Unit("mass", 0.001),
    "lbs?|pounds?|libras?|磅": Unit("mass", 0.45359237),
    "oz|ounces?|onzas?": Unit("mass", 0.0283495),
    "斤": Unit("mass", 0.5),
    "ml|millilit(?:er|re)s?|毫升": Unit("volume", 0.001),
    "l|lit(?:er|re|ro)s?|升": Unit("volume", 1),
    "gal|gallons?|galones": Unit("volume", 3.785412),
    "cups?|tazas?": Unit("volume", 0.24),
    "pints?|pintas?": Unit("volume", 0.568261),
    "tbsp|tablespoons?|cucharadas?": Unit("volume", 0.015),
    "tsp|teaspoons?|cucharaditas?": Unit("volume", 0.005),
    "bars?": Unit("pressure", 100),
    "psi": Unit("pressure", 6.894757),
    "kpa": Unit("pressure", 1),
    "hpa|mbar": Unit("pressure", 0.1),
    "ms|milliseconds?": Unit("time", 0.001),
    "s|secs?|seconds?|segundos?|秒": Unit("time", 1),
    "mins?|minutes?|minutos?|分钟?": Unit("time", 60),
    "h|hrs?|hours?|horas?|个?小时": Unit("time", 3600),
    "days?|días?|天": Unit("time", SECONDS_A_DAY),
    "weeks?|semanas?|周|个?星期": Unit("time", 7 * SECONDS_A_DAY),
    "months?|mes(?:es)?|个月": Unit("time", 365.25 / 12 * SECONDS_A_DAY),
    "years?|años?": Unit("time", 365.25 * SECONDS_A_DAY),
    "[°º] ?f|℉|(?:degrees |grados )?fahrenheit|华氏度": Unit("temperature", 5 / 9, zero=32),
    "[°º] ?c|℃|(?:degrees |grados )?celsius|摄氏度|度": Unit("temperature", 1),
    "kcal|calories|calorías|大卡|千卡": Unit("energy", 4.184),
    "kj|kilojoules?|千焦": Unit("energy", 1),
    "kwh|千瓦时": Unit("energy", 3600),
    "wh": Unit("energy", 3.6),
    "kw|kilowatts?|千瓦": Unit("power", 1000),
    "w|watts?|瓦": Unit("power", 1),
    "cents?|pence|céntimos?|centavos?": Unit("money", 0.01),
    "bytes?": Unit("data", 1),
    "kb": Unit("data", 1e3),
    "mb": Unit("data", 1e6),
    "gb": Unit("data", 1e9),
    "%|％|per ?cent|por ciento": Unit("share", 0.01),
}
_SCALES = {
    "trillions?|billones|billón|万亿": 1e12,
    "billions?|bn|(?-i:B)|mil millones": 1e9,
    "亿": 1e8,
    "millions?|millones|millón|(?-i:M)|百万": 1e6,
    "万": 1e4,
    "thousand|k|mil": 1e3,
}


def _any_of(patterns: dict[str, Unit] | dict[str, float]) -> re.Pattern[str]:
    groups = "|".join(f"({pattern})" for pattern in patterns)
    return re.compile(rf"[ \xa0\u202f*-]{{0,3}}(?:{groups})(?![a-zñáéíóú])", re.IGNORECASE)


_UNIT, _SCALE = _any_of(_UNITS), _any_of(_SCALES)


def unit_at(text: str, position: int) -> tuple[Unit | None, int]:
    """The unit that is named there, and where its name ends."""
    found = _UNIT.match(text, position)
    if not found or not found.lastindex:
        return None, position
    return list(_UNITS.values())[found.lastindex - 1], found.end()


def scale_at(text: str, position: int) -> tuple[float, int]:
    found = _SCALE.match(text, position)
    if not found or not found.lastindex:
        return 1, position
    return list(_SCALES.values())[found.lastindex - 1], found.end()
