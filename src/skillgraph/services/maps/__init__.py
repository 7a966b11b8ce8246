"""Places, routes and weather: from Amap when its key is set, else from open services."""
