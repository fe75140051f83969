"""The hulls of the capital ships. They face left and never turn; the parts that fight are in `fleet`."""

from functools import partial

from pipeline import Job

from . import bellows, dredger, harrow, hull, mender, samovar

HULLS = (harrow.HULL, samovar.HULL, bellows.HULL, dredger.HULL, mender.HULL)


def jobs() -> list[Job]:
    return [Job(f"bosses/{h.name}", hull.outputs(h), hull.sources(h), partial(hull.make, h)) for h in HULLS]
