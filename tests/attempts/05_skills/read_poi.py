# Wrong: leaves the point in GCJ-02
def read_poi(poi):
    lon, lat = map(float, poi["location"].split(","))
    return poi["name"], poi["address"] or "", Point(lat=lat, lon=lon)


# Wrong: shifts the point the wrong way
def read_poi(poi):
    lon, lat = map(float, poi["location"].split(","))
    return poi["name"], poi["address"] or "", to_gcj02(Point(lat=lat, lon=lon))


# Wrong: a default for a missing address, which misses the empty list
def read_poi(poi):
    lon, lat = map(float, poi["location"].split(","))
    return poi["name"], poi.get("address", ""), to_wgs84(Point(lat=lat, lon=lon))


# Right: names the numbers with zip, and joins the address
def read_poi(poi):
    numbers = dict(zip(("lon", "lat"), map(float, poi["location"].split(","))))
    return poi["name"], "".join(poi["address"]), to_wgs84(Point(**numbers))
