# Wrong: refuses a single night
class Booking(BaseModel):
    city: str
    nights: int = Field(gt=1)
    room: Literal["single", "double"]


# Wrong: allows half a night
class Booking(BaseModel):
    city: str
    nights: float = Field(ge=1)
    room: Literal["single", "double"]


# Wrong: only describes the rooms
class Booking(BaseModel):
    city: str
    nights: int = Field(ge=1)
    room: str = Field(description="single or double")


# Right: a positive integer and an enum
from enum import StrEnum
from pydantic import PositiveInt


class Room(StrEnum):
    SINGLE = "single"
    DOUBLE = "double"


class Booking(BaseModel):
    city: str
    nights: PositiveInt
    room: Room
