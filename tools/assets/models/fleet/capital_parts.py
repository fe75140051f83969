"""The turrets, launchers and cores that ride on the capital ships. Each stands on a round base that hides a crater."""

from ..capital.plating import block, plate, stud
from ..capital.rigging import bar, hub
from ..capital.sockets import RADII
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material, light
from ..kit.parts import coil, eye, gun, hazard, tank
from ..kit.ship import Ship

part = model(folder="bosses", hurt=True)

VIOLET = Material("#a47cf5", 0.25, 0.36, wear=0.2)
PALE = Material("#d9ccfa", 0.2, 0.36, wear=0.2)
CHINA = Material("#eef0e6", 0.05, 0.22, wear=0.1)
LEAF = Material("#63bd4e", 0.1)
JADE = Material("#58cdb0", 0.1)
AQUA = Material("#45b4d8", 0.1)
FIRE = light("#ff7a0c", 1.05)


def batter(s: Ship, r: float) -> None:
    """Wounds wide enough to tell a hurt part from a whole one against the clutter of its hull."""
    for x, y, size in ((-0.5, 0.55, 0.46), (0.3, -0.6, 0.4), (-0.62, -0.4, 0.24), (0.5, 0.42, 0.2)):
        s.wound(x * r, y * r, size * r)


def base(s: Ship, name: str, trim: Material) -> None:
    r = RADII[name]
    batter(s, r)
    s.turned(p.BLACK, 0, 0, r, -4, r, 0, z=0, sides=48)
    s.slab(o.ring(0, 0, r - 2.2, r - 0.6), p.ACID, 0.6, 0.2, 0)
    for _ in s.around(4, 45):
        s.slab(o.arc(r - 6, r - 0.2, -13, 13), trim, 3, 1.2, 0)
        stud(s, p.IRON, r - 3, 0, 3, 1.1)
    s.turned(p.DARK, 0, 0, r - 3.6, 0, r - 5, 1.5, z=0)


def heart(s: Ship, r: float, z: float, rim: Material) -> None:
    """The great eye of a core."""
    s.turned(rim, 0, 0, r + 7, 0, r + 7, z, r + 4, z + 4, r + 1.5, z + 4, r + 1, z, z=0, sides=48)
    s.turned(p.BLACK, 0, 0, r + 1.2, 0, r + 1.2, z + 1, z=0)
    s.ball(p.ACID, 0, 0, r, z + 1, 0.5)
    top = z + 1 + r * 0.5
    s.ball(p.ACID_HOT, r * 0.1, 0, r * 0.4, top - r * 0.1, 0.25)
    s.dome(o.oval(r * 0.12, 0, r * 0.62, r * 0.2), p.BLACK, 1.5, top + 1)
    for _ in s.around(18):
        bar(s, p.DARK, r * 0.8, 0, r * 1.05, 0, z + r * 0.33, 0.9)


@part
def harrow_turret(s: Ship) -> None:
    base(s, "harrow_turret", p.YELLOW)
    for y, length in ((-10, 30), (0, 37), (10, 30)):
        gun(s, 8, y, length, 3.2, 7, p.YELLOW, p.ACID)
        s.rod(p.BONE, length + 6, 3.2, length + 16, 0.3, y=y, z=7)
    s.slab(o.sym(17, 16, 4, 21, -15, 18, -23, 8), VIOLET, 11, 4, 2)
    s.slab(o.both(o.poly(13, 9, 12, 12.5, 3, 15, -12, 12, -8, 9)), PALE, 2, 1, 12.5)
    eye(s, -1, 0, 6, 13.5)


@part
def harrow_saw(s: Ship) -> None:
    batter(s, 1.15 * RADII["harrow_saw"])
    for _ in s.around(14):
        plate(s, o.poly(30, -8, 46, 5, 36, 4, 30, 9), p.CHROME, 0, 3, 1.6)
    s.turned(p.STEEL, 0, 0, 35, 0, 35, 3, 29, 5, z=0, sides=56)
    for _ in s.around(5):
        s.slab(o.horn(20, 0, 2.2, 25, 7, 2, 25, 16, 0.6), p.BLACK, 0.4, 0.2, 5)
    hazard(s, o.ring(0, 0, 13, 20), 4, 3, 5)
    s.turned(VIOLET, 0, 0, 15, 5, 15, 9, 12, 12, z=0, sides=6)
    eye(s, 0, 0, 7, 12)


@part
def harrow_launcher(s: Ship) -> None:
    base(s, "harrow_launcher", p.YELLOW)
    for y in (-16.5, -5.5, 5.5, 16.5):
        x = 40 - abs(y) * 0.4
        s.rod(p.BONE, 0, 4.4, x - 14, 4.6, y=y, z=7)
        s.rod(p.ACID, x - 14, 4.6, x - 7, 4, x, 0.3, y=y, z=7, curved=True)
    s.slab(o.rect(-3, 0, 36, 47, 6), VIOLET, 12, 3.5, 3)
    hazard(s, o.rect(9, 0, 5, 38), 3, 1, 15)
    for y in (-13, 13):
        tank(s, -8, y, 19, 4.4, LEAF, 16)
    eye(s, -6, 0, 5, 15)


@part
def harrow_core(s: Ship) -> None:
    base(s, "harrow_core", VIOLET)
    for count, start, reach, z, paint in ((12, 15, 55, 4, p.BRASS), (12, 0, 50, 7, p.YELLOW)):
        for _ in s.around(count, start):
            plate(s, o.sym(reach, 0, 37, 7.5, 24, 4), paint, z, 4, 3.2)
    heart(s, 22, 12, PALE)


@part
def samovar_spout(s: Ship) -> None:
    base(s, "samovar_spout", p.BRASS)
    s.rod(CHINA, 10, 9, 22, 6, 34, 4.2, 40, 5.4, z=9, curved=True)
    s.rod(p.GOLD, 38, 5.8, 42, 6.4, z=9)
    s.rod(p.ACID, 42, 4.6, 44, 3, z=9)
    s.slab(o.ring(-23, 0, 5.5, 10.5), p.GOLD, 5, 2.2, 6)
    s.ball(CHINA, 0, 0, 19.5, 6, 0.7)
    for _ in s.around(10):
        s.paint(o.oval(16.4, 0, 3.4, 2.8), "#7a4fe0", CHINA)
    s.turned(VIOLET, 0, 0, 12, 14, 12, 19, 9, 22, z=0)
    eye(s, 0, 0, 5.4, 22, rim=p.GOLD)


@part
def samovar_hangar(s: Ship) -> None:
    base(s, "samovar_hangar", p.BRASS)
    s.slab(o.sym(46, 17, 0, 21), p.DARK, 4, 1, 2)
    for x in (15, 25, 35):
        s.slab(o.sym(x + 8, 0, x + 1, 10, x - 3, 10, x + 4, 0), p.ACID, 0.6, 0.2, 6)
    for _ in s.mirror():
        hazard(s, o.poly(47, 14, 47, 19, 8, 25, 8, 17), 3, 4, 5)
    s.loft(VIOLET, -31, 12, 8, -23, 24, 16, 10, 27, 18, z=4, square=2.6)
    for x, w in ((-21, 25.6), (-7, 27), (7, 28)):
        s.loft(CHINA, x, w, w * 0.68, x + 5, w + 0.4, w * 0.68, z=4, square=2.6)
    eye(s, -5, 0, 6.5, 23, rim=p.GOLD)


@part
def samovar_valve(s: Ship) -> None:
    base(s, "samovar_valve", p.BRASS)
    for _ in s.around(6):
        s.rod(p.COPPER, 8, 4, 26, 4, 32, 6.4, 33, 6.4, z=5)
        s.rod(p.ACID, 33, 5, 35.5, 2, z=5)
    s.turned(VIOLET, 0, 0, 15, 2, 15, 9, 12, 11, z=0)
    s.slab(o.ring(0, 0, 15.5, 21.5), JADE, 5, 2.4, 13)
    for _ in s.around(6, 30):
        bar(s, CHINA, 5, 0, 18, 0, 13, 3.4)
        s.ball(CHINA, 19, 0, 3.8, 17)
    eye(s, 0, 0, 5.4, 17, rim=p.GOLD)


@part
def samovar_core(s: Ship) -> None:
    base(s, "samovar_core", p.BRASS)
    for index in s.around(16):
        s.dome(o.rounded(o.sym(47, 8.4, 24, 4.2), 4), CHINA if index % 2 else VIOLET, 7, 4)
        s.ball(p.GOLD, 49, 0, 3.6, 5)
    heart(s, 23, 12, p.GOLD)


@part
def bellows_flamer(s: Ship) -> None:
    base(s, "bellows_flamer", p.BONE)
    s.rod(p.STEEL, 0, 6, 28, 5, 40, 10, 42, 10, z=9)
    s.rod(FIRE, 42, 8, 46, 4, z=9)
    coil(s, 15, 30, 6.4, 1.3, 4, z=9)
    for y in (-15, 15):
        tank(s, -3, y, 34, 6.6, p.YELLOW, 8)
    s.slab(o.sym(17, 7, 8, 11, -17, 10, -23, 4), VIOLET, 14, 4, 3)
    eye(s, -2, 0, 5.6, 17)


@part
def bellows_mortar(s: Ship) -> None:
    base(s, "bellows_mortar", p.BONE)
    for _ in s.mirror():
        s.slab(o.poly(14, 17, 8, 25, -14, 23, -22, 10, -10, 10), VIOLET, 12, 3, 2)
        hub(s, -2, 20, 13, 4, p.STEEL)
    with s.at(-8, 0, 10, pitch=42):
        s.rod(CHINA, -14, 5, -7, 15, 8, 17, 26, 15, curved=True)
        s.rod(VIOLET, 4, 18, 9, 18)
        s.rod(p.YELLOW, 25, 16, 28, 19, 32, 19, 32.2, 15)
        s.rod(p.BLACK, 32, 15, 32.4, 15)
        s.rod(FIRE, 32, 10, 33, 9, 34, 1)
        s.rod(light("#ffe08a"), 33, 5, 35, 4)


@part
def bellows_lens(s: Ship) -> None:
    base(s, "bellows_lens", p.BONE)
    for _ in s.mirror():
        s.slab(o.horn(-14, 12, 7, 6, 21, 6.5, 28, 19, 4, 44, 10, 0.5), PALE, 9, 4, 4)
    s.loft(p.ACID, 22, 4, 2, 27, 16, 6, 32, 4, 2, z=8, curved=True)
    s.loft(p.BRASS, 25.6, 18, 7, 28.4, 18, 7, z=8)
    s.rod(p.ACID_HOT, 8, 3, 42, 0.4, z=8)
    s.turned(VIOLET, -5, 0, 18, 2, 18, 10, 14, 15, z=0, sides=8)
    eye(s, -5, 0, 8.5, 15, rim=p.BRASS)


@part
def bellows_core(s: Ship) -> None:
    base(s, "bellows_core", p.BONE)
    s.turned(FIRE, 0, 0, 43, 2, 43, 3, z=0)
    for _ in s.around(10):
        s.slab(o.horn(26, -6, 5, 40, 1, 6.4, 49, 14, 3.6, 51, 27, 0.4), PALE, 7, 4, 5)
        stud(s, p.GOLD, 40, 1, 12, 2)
    heart(s, 23, 13, p.BRASS)


@part
def dredger_harpoon(s: Ship) -> None:
    base(s, "dredger_harpoon", AQUA)
    s.slab(o.both(o.horn(18, 0, 5.4, 15, 17, 4.6, 2, 32, 1.4)), p.YELLOW, 4, 2, 6)
    for _ in s.mirror():
        bar(s, p.ACID, 2, 27, -16, 3, 8, 1.2)
    s.slab(o.sym(24, 6, 6, 14, -16, 16, -24, 8), VIOLET, 11, 3.5, 2)
    s.rod(p.BONE, 0, 3.2, 36, 3.2, z=13)
    s.slab(o.sym(52, 0, 29, 11, 33, 0), p.BONE, 4, 4, 12)
    eye(s, -7, 0, 6, 14)


@part
def dredger_caster(s: Ship) -> None:
    """Three fishing rods on one reel."""
    base(s, "dredger_harpoon", AQUA)
    for turn in (-22, 0, 22):
        with s.at(turn=turn):
            s.rod(p.YELLOW, 0, 3.6, 26, 2.8, 46, 1.3, z=8)
            for x in (25, 34):
                s.rod(p.DARK, x, 3.4, x + 2, 3.4, z=8)
            s.slab(o.horn(44, 0, 1.4, 50, 1, 1.4, 52, -3.6, 1.3, 47, -5, 0.3), p.CHROME, 2, 1.2, 8)
    with s.at(-14, 0, 10, 90):
        s.rod(AQUA, -19, 9, -18, 12, -14, 12, -13, 5, 13, 5, 14, 12, 18, 12, 19, 9)
        coil(s, -12, 12, 7, 1.3, 8, p.ACID_PAINT)
        s.tube(p.STEEL, 19, 0, 0, 1.5, 23, 0, 2, 1.5, 23, -10, 4, 1.5, 30, -10, 4, 2.2, curved=False)
    s.slab(o.sym(19, 9, 10, 15, -5, 12), VIOLET, 13, 3.5, 2)
    eye(s, 6, 0, 5.6, 15, rim=p.DARK)


@part
def dredger_grab(s: Ship) -> None:
    base(s, "dredger_grab", AQUA)
    for _ in s.mirror():
        hazard(s, o.horn(2, 13, 6, 20, 23, 6, 37, 19, 4.4, 48, 6, 0.6), 4.5, 6, 5)
        for x, y in ((21, 18), (29, 17), (37, 14)):
            plate(s, o.poly(x - 4, y + 1, x + 4, y + 1, x - 1, y - 10), p.CHROME, 4, 3, 1.5)
    gun(s, 6, 0, 22, 3.4, 7, p.STEEL, p.ACID)
    s.slab(o.sym(13, 10, 4, 20, -14, 18, -23, 8), VIOLET, 13, 4.5, 3)
    for y in (-13, 13):
        hub(s, 1, y, 15, 4, p.STEEL)
    eye(s, -6, 0, 6.4, 16)


@part
def dredger_well(s: Ship) -> None:
    base(s, "dredger_well", PALE)
    for r in (13, 18.5, 23):
        s.slab(o.ring(0, 0, r, r + 32 / r), p.CYAN, 1, 0.4, 3)
    s.ball(p.glass("#0c0c1e"), 0, 0, 12.5, 5)
    for _ in s.around(3):
        s.slab(o.sym(11, 0, 20, 7, 36, 10, 41, 5), VIOLET, 9, 3, 6)
        for x in (25, 29, 33):
            block(s, p.COPPER, x, 0, 6, 2.8, 21, 11, 1.2)
        s.ball(p.ACID, 19.5, 0, 2.6, 15)


@part
def dredger_core(s: Ship) -> None:
    base(s, "dredger_core", AQUA)
    for _ in s.around(8):
        s.rod(p.BRASS, 24, 3.4, 46, 2.6, 49, 4.4, 55, 4.4, 58, 1.5, z=8)
    s.slab(o.ring(0, 0, 34, 43), PALE, 7, 3, 8)
    for _ in s.around(8):
        block(s, VIOLET, 38.5, 0, 8, 13, 10, 10, 2.5)
        stud(s, p.GOLD, 38.5, 0, 18, 2)
    heart(s, 22, 11, VIOLET)


@part
def mender_needle(s: Ship) -> None:
    base(s, "mender_needle", p.GOLD)
    s.rod(p.BONE, 0, 4.6, 30, 3.8, 56, 0.2, z=9)
    for x in (19, 25, 31):
        s.rod(p.ACID, x, 6.6 - x * 0.07, x + 2, 6.6 - x * 0.07, z=9)
    for _ in s.mirror():
        s.slab(o.poly(30, 8, 8, 19, -14, 18, -6, 8), PALE, 8, 3.5, 3)
    s.slab(o.sym(17, 6, 0, 12, -18, 11, -26, 0), VIOLET, 14, 4, 3)
    eye(s, -5, 0, 6, 17)


@part
def mender_bodkin(s: Ship) -> None:
    """A sniper: one long flat needle, with the beam threaded through its eye, stuck in a pincushion."""
    base(s, "mender_needle", p.GOLD)
    for turn in (70, 110, 150, 210, 250, 290):
        with s.at(turn=turn):
            s.rod(p.CHROME, 12, 0.9, 29, 0.9, z=8)
            s.ball(p.YELLOW if turn % 80 == 70 else AQUA, 30, 0, 2.8, 8)
    for _ in s.around(6, 30):
        s.dome(o.rounded(o.arc(0, 21, -29, 29), 2), VIOLET, 8, 5)
    s.slab(o.sym(62, 0.2, 54, 5.6, 42, 7, 30, 3.6, 6, 3.6) - o.oval(46, 0, 9, 2.8), p.BONE, 4, 2, 13)
    s.rod(p.ACID, 36, 1.2, 55, 1.2, z=15)
    eye(s, 0, 0, 6, 16, rim=p.DARK)


@part
def mender_clamp(s: Ship) -> None:
    base(s, "mender_clamp", p.GOLD)
    for _ in s.mirror():
        s.slab(o.poly(-2, -4, 2, 16, 24, 28, 52, 21, 26, 10), p.BONE, 6, 5, 6)
        s.slab(o.ring(-20, 14, 5.6, 12), VIOLET, 6, 2.4, 6)
        bar(s, VIOLET, -14, 8, 2, -2, 6, 7)
    gun(s, 6, 0, 26, 3, 5, p.STEEL, p.ACID)
    s.turned(VIOLET, 0, 0, 13, 6, 13, 13, 10, 16, z=0)
    eye(s, 0, 0, 6.6, 16, rim=p.GOLD)


@part
def mender_jaw(s: Ship) -> None:
    """A bulldog clip, as wide as the hem that it lays."""
    base(s, "mender_clamp", p.GOLD)
    s.slab(o.rect(24, 0, 12, 58), p.ACID, 1, 0.4, 3)
    for y in range(-27, 28, 9):
        plate(s, o.poly(22, y - 4.2, 22, y + 4.2, 41, y), p.BONE, 5, 4, 2.4)
    s.slab(o.sym(25, 33, 17, 33, -4, 24), VIOLET, 10, 3.5, 4)
    hazard(s, o.rect(19, 0, 5, 56), 3, 1, 14)
    with s.at(-6, 0, 9, 90):
        s.rod(PALE, -27, 6, -25, 8.4, 25, 8.4, 27, 6)
    s.tube(p.GOLD, -6, 15, 18, 2, -18, 8, 18, 2, -30, 12, 18, 2, -37, 0, 18, 2, -30, -12, 18, 2, -18, -8, 18, 2,
           -6, -15, 18, 2)
    eye(s, 5, 0, 6.4, 18, rim=p.DARK)


@part
def mender_spool(s: Ship) -> None:
    base(s, "mender_spool", p.BONE)
    for y in (-8, 8):
        gun(s, 10, y, 30, 3, 6, PALE, p.ACID)
    with s.at(-4, 0, 10, 90):
        s.rod(VIOLET, -24, 15, -22, 19, -18, 19, -15, 10, 15, 10, 18, 19, 22, 19, 24, 15)
        for x in range(-14, 15, 4):
            s.rod(p.YELLOW, x - 2, 12.6, x - 1, 14.4, x + 1, 14.4, x + 2, 12.6)
    eye(s, -4, 0, 5.4, 25)


@part
def mender_core(s: Ship) -> None:
    base(s, "mender_core", p.BONE)
    for _ in s.around(8):
        s.slab(o.sym(63, 0, 46, 6, 30, 3), p.CHROME, 6, 5, 4)
        with s.at(turn=22.5):
            s.slab(o.arc(30, 51, -17, 17), VIOLET, 8, 3, 4)
            eye(s, 41.5, 0, 4.6, 12, rim=p.GOLD)
    heart(s, 25, 14, p.GOLD)
