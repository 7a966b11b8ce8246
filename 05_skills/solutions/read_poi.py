from skillgraph.services.maps.gcj02 import to_wgs84


def read_poi(poi):
    lon, lat = map(float, poi["location"].split(","))
    return poi["name"], poi["address"] or "", to_wgs84(Point(lat=lat, lon=lon))
