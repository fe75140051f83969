"""Ships that belong to one or two missions, a module or two to each star system."""
