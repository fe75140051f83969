"""The parts that modules add to the KIT-E: one for each family, in three ranks. All are modelled about 32 long."""

from collections.abc import Callable

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.parts import coil
from ..kit.ship import Ship
from .families import (ARC, ARC_CORE, ARC_LIGHT, BLAST, BURN, FROST, FROST_LIGHT, GULP, HAZARD, RAM, SHOT,
                       SWARM, crackle, crystal)
from .shop_props import FIRE, HOT, SPARK, WHITE, burst

LENGTHS = {1: 20, 2: 26, 3: 33}

RankedBuilder = Callable[[Ship, int], None]


def _register(build: RankedBuilder, rank: int) -> None:
    @model(LENGTHS[rank], name=f"{build.__name__}_{rank}", folder="parts")
    def part(s: Ship) -> None:
        build(s, rank)


def ranked(build: RankedBuilder) -> RankedBuilder:
    """Registers a function as gfx/parts/<name>_<rank>.png for each rank."""
    for rank in LENGTHS:
        _register(build, rank)
    return build


@ranked
def shot(s: Ship, rank: int) -> None:
    """A barrel with a barbed point."""
    s.rod(p.DARK, -16, 2.2, -13, 3)
    s.rod(SHOT, -14, 3, -12.5, 4.4, -5, 4.4, -3, 2.9, 8, 2.9)
    s.slab(o.sym(16, 0, 2, 7, 5, 0), SHOT, 3.4, 3.4, 1)
    for x in (-8, 0)[:rank - 1]:
        s.slab(o.sym(x + 5, 0, x - 7, 7.5 - x / 5, x - 4, 0), SHOT, 2, 2, -1)
    s.rod(p.DARK, -9.5, 4.6, -8, 4.6)
    if rank == 3:
        s.slab(o.sym(14, 0, 6, 1.5, -13, 0.9), HOT, 1, 0.3, 4.4)
        s.slab(o.both(o.horn(-12, 8.6, 0.3, -2, 7.6, 1, 9, 6.5, 0.2)), SPARK, 1, 0.3, -3)


@ranked
def burn(s: Ship, rank: int) -> None:
    """A brazier with a flame ahead of it."""
    for turn, length in ((0, 23), (30, 18), (-30, 18), (64, 13.5), (-64, 13.5))[:rank * 2 - 1]:
        with s.at(-7, 0, -abs(turn) / 9, turn=turn):
            tongue = o.horn(0, 0, 3, length * 0.35, 0, length * 0.29, length * 0.7, 0, length * 0.11, length, 0, 0.1)
            s.slab(tongue, FIRE, 1, 0.4, 0)
            s.slab(tongue.buffer(-length * 0.14), SPARK, 1, 0.4, 0.8)
            if rank == 3:
                s.slab(tongue.buffer(-length * 0.21), HOT, 1, 0.4, 1.6)
    s.rod(p.IRON, -16, 3, -14, 4.6, -9, 6.4, curved=True)
    s.rod(BURN, -10, 7, -6.5, 7.8)
    s.slab(o.sym(-2, 0, -7, 2) | o.both(o.poly(-7, 4, -7, 7.8, -1, 8)), p.DARK, 1.4, 0.5, 5)


@ranked
def frost(s: Ship, rank: int) -> None:
    """A spray of crystals."""
    shards = ((0, 26, 5.4), (34, 17, 3.8), (72, 12, 3), (135, 9, 2.6))
    for turn, length, r in shards[:rank + 1]:
        for side in (1, -1) if turn else (1,):
            with s.at(-10, 0, -turn / 20, turn=turn * side):
                crystal(s, length, r)
                if rank == 3:
                    with s.at(length * 0.3, 0, r * 0.75):
                        crystal(s, length * 0.6, r * 0.36, FROST_LIGHT)
    s.slab(o.ngon(-10.5, 0, 5.4, 6), p.NAVY, 3, 1, 2)
    s.slab(o.ngon(-10.5, 0, 3.4, 6), FROST_LIGHT if rank > 1 else FROST, 2, 2, 5)


@ranked
def arc(s: Ship, rank: int) -> None:
    """A coil and a fork."""
    spread = 5.4 + rank
    s.rod(ARC_CORE if rank == 3 else p.STEEL, -16, 2.6, 0, 2.6)
    coil(s, -14, -3, 3.6, 1.35, 3, ARC)
    s.dome(o.both(o.horn(-1, 0, 2.8, 2, spread - 1.5, 2.5, 7, spread, 2.2, 13.5, spread, 1.7)), ARC, 3, 0)
    for _ in s.mirror():
        s.ball(ARC_CORE if rank > 1 else p.STEEL, 13.5, spread, 2.5, 2)
        if rank > 1:
            crackle(s, 1, 2, 13.5, spread, 9.5, spread / 2, 14, 0)
        if rank == 3:
            crackle(s, 1.3, 0, -4, 4, -5, 10.5, -9.5, 7.5, -14, 12)
    if rank == 3:
        s.ball(ARC_LIGHT, 3, 0, 4.6, 3)
        s.ball(ARC_CORE, 3, 0, 2.6, 6.4)


@ranked
def swarm(s: Ship, rank: int) -> None:
    """A hive with wings."""
    for _ in s.mirror():
        for turn, length in ((132, 18), (154, 22))[:min(rank, 2)]:
            with s.at(6, 3, 4 - turn / 30, turn=turn):
                s.dome(o.horn(2, 0, 1, length * 0.65, 0, 3.2, length, 0, 0.8), WHITE, 1.4, 0)
                if rank == 3:
                    s.slab(o.oval(length * 0.68, 0, 5, 1.3), SPARK, 0.5, 0.2, 1.4)
    s.rod(SWARM, -16, 0.3, -9, 3.6, 0, 6.6, 8, 7.2, 14, 4.4, 16, 0.5, curved=True)
    for x, r in ((-7, 4.7), (-1.5, 6.5)):
        s.rod(p.RUST, x - 1, r - 0.2, x + 1, r + 0.3)
    s.slab(o.ngon(8, 0, 4, 6), p.BLACK, 1, 0.3, 6.6)
    if rank > 1:
        s.slab(o.ngon(8, 0, rank - 0.1, 6), SPARK, 1, 0.3, 7.2)


@ranked
def gulp(s: Ship, rank: int) -> None:
    """An open jaw."""
    gape = 6.5 + rank
    s.rod(p.DARK, -16, 2.6, -8, 3.6)
    for _ in s.mirror():
        for x in ((3, 10), (0.5, 6, 11.5), (0.5, 6, 11.5))[rank - 1]:
            s.slab(o.poly(x - 2.8, gape, x + 2.8, gape, x, gape - 7), WHITE, 2, 1, 0)
        if rank > 1:
            s.slab(o.poly(-11, 3, -15, gape + 3, -3, gape), GULP, 2, 1, -1)
        if rank == 3:
            s.slab(o.horn(-6, 6.6, 0.4, 1, gape + 0.4, 1.1, 10, gape + 0.8, 0.4), p.MINT_LIGHT, 0.6, 0.2, 5.8)
    s.dome(o.both(o.horn(-8, 0, 5.5, -3, gape - 2, 4.2, 6, gape + 0.6, 3.2, 15, gape - 0.5, 1.2)), GULP, 5, 1, 3.6)
    s.ball(p.DARK, -8, 0, 3, 5.6, 0.5)
    if rank > 1:
        s.ball(p.MINT_LIGHT, -8, 0, rank * 0.9, 6.8, 0.5)


@ranked
def ram(s: Ship, rank: int) -> None:
    """A spike, which grows a pair of horns."""
    s.rod(RAM, -11, 7, 0, 4.6, 16, 0.2)
    s.rod(p.DARK, -16, 4, -14, 6, -11, 6)
    s.rod(p.STEEL, -12.5, 7.6, -10, 7.6)
    s.rod(HOT if rank == 3 else WHITE, 8, 2.7, 16.2, 0.2)
    for _ in s.mirror():
        if rank > 1:
            s.dome(o.horn(-9, 4, 3.6, -6, 7 + rank, 2.9, 1, 9 + rank, 1.7, rank * 4 - 2, 8 + rank, 0.2), RAM, 3.4, -1)
        if rank == 3:
            s.dome(o.horn(2.5, 12, 1.5, 10.5, 11, 0.2), SPARK, 1.6, 2)
            s.slab(o.poly(-9, 5, -16, 12.5, -14, 4), RAM, 2, 1.4, -1)
    if rank == 3:
        for x, r in ((-6, 6.2), (0, 4.9)):
            s.rod(FIRE, x, r, x + 1.6, r - 0.4)


@ranked
def blast(s: Ship, rank: int) -> None:
    """A round bomb in hazard stripes."""
    r = 11.5
    s.ball(BLAST, 1, 0, r, 0)
    for x in (-2, 7):
        s.paint(o.sym(x + 4, 0, x - 4, r, x - 7, r, x + 1, 0), HAZARD, BLAST)
    s.slab(o.ring(1, 0, r - 1, r + 0.7), HAZARD, 1, 0.3, 0)
    s.rod(p.STEEL, 11, 4, 15, 4, 16, 2.6)
    s.slab(o.sym(-8, 4, -13, 4 + rank * 2, -16, 4 + rank * 2, -16, 0), p.STEEL, 2, 0.8, -1)
    if rank > 1:
        with s.at(1):
            for _ in s.mirror():
                for turn in (48, 100):
                    with s.at(turn=turn):
                        s.rod(SPARK if rank == 3 else p.STEEL, r, 2.4, r + 3.6, 1.5)
    if rank == 3:
        s.ball(BLAST, 1, 0, 7, 9.5, 0.4)
        with s.at(1):
            burst(s, 0, 0, 7, 12.5, 8)
