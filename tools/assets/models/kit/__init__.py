"""Outlines, solids, materials and ready-made parts, and the studio that photographs them."""
