class Booking(BaseModel):
    city: str
    nights: int = Field(ge=1)
    room: Literal["single", "double"]
