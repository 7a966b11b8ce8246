"""Kinds of place, in people's words and in OpenStreetMap's tags."""

from dataclasses import dataclass

from skillgraph.services.maps.places import words


@dataclass(frozen=True)
class Category:
    """`tags` are separated by spaces, and `names` by commas. The last name is for Amap."""

    tags: str
    names: str
    brand: str = ""

    @property
    def chinese(self) -> str:
        return self.names.split(", ")[-1]


_CATEGORIES = (
    Category("amenity:fast_food", "mcdonald, 麦当劳", brand="McDonald's"),
    Category("amenity:restaurant", "restaurant, food, place to eat, 饭店, 餐馆, 餐厅"),
    Category("amenity:fast_food", "fast food, fast food restaurant, 快餐"),
    Category("amenity:cafe", "cafe, café, coffee, coffee shop, 咖啡店, 咖啡馆, 咖啡"),
    Category("amenity:bar amenity:pub", "bar, pub, 酒吧"),
    Category("amenity:pharmacy", "pharmacy, pharmacies, chemist, drugstore, 药房, 药店"),
    Category("amenity:hospital", "hospital, 医院"),
    Category("amenity:bank", "bank, 银行"),
    Category("amenity:atm", "atm, cash machine, 自动取款机"),
    Category("amenity:fuel", "gas station, petrol station, fuel, 加油站"),
    Category("amenity:charging_station", "charging station, ev charger, 充电站"),
    Category("amenity:parking", "parking, car park, parking lot, 停车场"),
    Category("amenity:toilets", "toilet, public toilet, restroom, 洗手间, 厕所"),
    Category("amenity:school", "school, 学校"),
    Category("amenity:library", "library, libraries, 图书馆"),
    Category("amenity:cinema", "cinema, movie theater, 电影院"),
    Category("amenity:post_office", "post office, 邮局"),
    Category("shop:supermarket", "supermarket, grocery store, 超市"),
    Category("shop:convenience", "convenience store, 便利店"),
    Category("shop:bakery", "bakery, bakeries, 面包店"),
    Category("tourism:hotel", "hotel, 宾馆, 酒店"),
    Category("tourism:museum", "museum, 博物馆"),
    Category("tourism:attraction", "attraction, tourist attraction, sight, 景点"),
    Category("leisure:park", "park, 公园"),
    Category("leisure:fitness_centre", "gym, 健身房"),
    Category("railway:subway_entrance", "subway, metro, subway station, metro station, 地铁站"),
    Category("railway:station", "station, train station, railway station, 火车站"),
    Category("highway:bus_stop", "bus stop, 公交站"),
)


def category_of(keyword: str) -> Category | None:
    """The kind of place that `keyword` names. None means that it is some place's own name."""
    said = " ".join(w for w in words(keyword) if w not in ("a", "the", "nearest", "nearby"))
    for category in _CATEGORIES:
        if {said, said.removesuffix("s")} & set(category.names.split(", ")):
            return category
    return None
