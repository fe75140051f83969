"""The five aces, a module each. A unit is a logical pixel, so the catalog's engines and guns can be read off."""
