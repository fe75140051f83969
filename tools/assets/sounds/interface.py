"""Menus, the shop and rewards: wood for moving about, bells for gains."""

from .catalogue import effect
from .layers import bell, brass, click, glitter, metal, pluck, puff, scatter, thump, tune, wood
from .meter import Wave
from .synth import at, between, decay, hertz, mix, noise, room, saw, shape, sine, square


@effect(-31)
def ui_move() -> Wave:
    """A soft wooden tap."""
    return mix(wood(0.06, hertz("A5")), wood(0.04, hertz("A4")) * 0.3)


@effect(-24)
def ui_select() -> Wave:
    """Up a fourth."""
    return room(mix(tune(wood, "A5 D6", 0.055, 0.17), wood(0.08, hertz("D4")) * 0.4), 0.2, 0.18)


@effect(-26)
def ui_back() -> Wave:
    """Down a fifth."""
    return room(tune(wood, "A5 D5", 0.055, 0.14), 0.18, 0.15)


@effect(-24)
def ui_denied() -> Wave:
    """Two low grumbles."""
    grumble = mix(shape(square(0.09, 156, 1000) + square(0.09, 165, 1000), 1, 0.8, 0.3), wood(0.05, 220) * 0.6)
    return mix(grumble, at(0.12, grumble) * 0.85)


@effect(-21)
def ui_buy() -> Wave:
    """The quartermaster's till."""
    drawer = mix(click(2000, 0.02), metal(0.06, 450), thump(0.07, 240, 130) * 0.6)
    return room(mix(drawer, at(0.07, tune(bell, "A6 D7", 0.06, 0.5)) * 0.7, at(0.1, glitter(0.2, 5)) * 0.12), 0.3, 0.2)


@effect(-23)
def ui_sell() -> Wave:
    """Coins on the counter."""
    coins = scatter(0.2, 7, lambda: metal(0.12, between(2300, 3800)))
    return room(mix(tune(wood, "D6 A5", 0.07, 0.16), at(0.04, coins) * 0.5), 0.25, 0.2)


@effect(-23)
def ui_save() -> Wave:
    """A rubber stamp, approved."""
    stamp = mix(thump(0.1, 230, 100), puff(0.05, 1100) * 0.8)
    return room(mix(stamp, at(0.12, tune(bell, "F#5 A5 D6", 0.06, 0.4)) * 0.5), 0.3, 0.22)


@effect(-34)
def ui_count() -> Wave:
    """A tally blip."""
    return mix(click(5000, 0.003) * 0.15, pluck(0.035, hertz("D6")))


@effect(-28)
def ui_message() -> Wave:
    """A bubble."""
    return room(mix(decay(sine(0.06, (450, 880, 990)), 0.004), at(0.045, wood(0.11, hertz("E6"))) * 0.5), 0.12, 0.12)


@effect(-18)
def medal() -> Wave:
    """Struck metal pinned on."""
    chord = mix(*(bell(1.0, hertz(name)) for name in ("D5", "A5", "F#6")))
    return room(mix(click(), thump(0.18, 220, 85), metal(0.2, 880) * 0.5, chord * 0.5,
                    glitter(0.5, 9) * 0.13), 0.6, 0.3)


@effect(-17)
def trophy() -> Wave:
    """A small fanfare on the main theme."""
    chord = mix(*(brass(0.9, hertz(name)) for name in ("D4", "A4", "F#5", "A5")))
    crown = mix(chord * 0.55, thump(0.4, 150, 73) * 0.6, bell(1.0, hertz("A6")) * 0.4, glitter(0.8, 14) * 0.13)
    return room(mix(tune(brass, "D5 . . E5 . . D5 . B5", 0.048, 0.17), at(0.58, crown)), 0.8, 0.35)


@effect(-16)
def launch() -> Wave:
    """Clamps let go, the turbine spools up and the catapult fires."""
    clamps = mix(metal(0.25, 190), thump(0.2, 170, 65), at(0.13, metal(0.2, 260)) * 0.7)
    turbine = shape(saw(0.75, (60, 170, 520), (500, 4000)) + noise(0.75, (300, 2200)) * 0.6, 0.1, 0.25, 0.5, 0.7)
    away = mix(thump(0.6, 190, 48), puff(1.6, (2200, 700, 250), 2.2) * 1.4,
               decay(saw(1.2, (520, 300, 220), 1500)) * 0.5)
    return room(mix(clamps * 0.7, at(0.1, turbine), at(0.82, away)), 0.7, 0.25)


@effect(-16)
def rank() -> Wave:
    """A heavy stamp comes down on the desk. It rings an open fifth, which suits a poor rank as well as a good one."""
    stamp = mix(click(2200, 0.02), thump(0.26, 230, 58), wood(0.12, 185) * 0.8, puff(0.09, (1800, 500), 2))
    ring = mix(bell(0.9, hertz("D5")), bell(0.9, hertz("A5")) * 0.7, brass(0.45, hertz("D3")) * 0.7)
    return room(mix(stamp, at(0.07, wood(0.05, 260)) * 0.25, at(0.015, ring) * 0.3), 0.5, 0.25, 1400)
