"""Solid things that the player throws or lets go."""

import numpy as np

from space.noise import sample, seeded
from space.raster import Array, bell, blur, mix, paint, ramp, stack, step

from .brush import Strand, curl, dome, glint, glowing, oval, relief, strands, turned
from .fire import wisps
from .frame import Frame, Point, fill, halo, polar


def crockery(frame: Frame) -> Array:
    """A piece from the rim of a plate, with its bands and a painted flower."""
    out, around = np.hypot(frame.x - 12, frame.y), np.arctan2(frame.y, 12 - frame.x)
    body = np.maximum(frame.polygon([(11, -1), (3, 3), (1.5, 5.4), (-10, 9.6), (-10, -9), (-2, -5.2), (0, -5.6)]),
                      out - 20)
    ahead, aside = turned(frame, (0.6, -0.4), 0)
    flower = np.abs(np.hypot(ahead, aside) - 1.5) - 0.3 - 1.1 * np.abs(np.cos(2.5 * np.arctan2(aside, ahead)))
    pattern = np.min([np.abs(out - 18.1) - 0.9, np.abs(out - 15.9 - 0.6 * np.abs(np.sin(around * 12))) - 0.35,
                      np.maximum(flower, 0.7 - np.hypot(ahead, aside)),
                      frame.stroke((3, -0.4), (6.6, -0.8), 0.7, 0.1)], 0)
    glaze = mix(ramp(relief(dome(body, 1.3)) * 1.2, "90a8cc d8e4f4 ffffff"), "1c54d0", fill(pattern) * fill(body + 0.6))
    return glowing(frame, paint(glaze, fill(body)), "88b8ff", 1.6, 0.4)


def hurled(frame: Frame) -> Array:
    """Torn, riveted plates and a bent girder, heated at every edge."""
    grain = sample(wisps(), frame.x * 6, frame.y * 6)
    plates: list[tuple[list[Point], float, float]] = [  # corners, tone and tilt
        ([(-21, 7), (-19, 11.5), (2, 3), (18, -9), (15, -14), (0, -2)], 0.42, 0.0),
        ([(-15, -9), (-8, -11), (-6, -18), (1, -14), (8, -15), (10, 2), (-12, 5), (-11, -3)], 0.62, 0.01),
        ([(-11, 3), (6, -3), (21, 1), (14, 6), (15, 13), (7, 12), (2, 20), (-3, 14), (-9, 15)], 0.36, -0.012),
        ([(-7, -5), (5, -8), (11, 0), (6, 3), (5, 9), (-6, 6)], 0.7, 0.02),
    ]
    bodies = [frame.polygon(corners) + 0.3 * grain for corners, _, _ in plates]
    whole = np.min(bodies, 0)
    layers = [paint("ff5010", halo(whole, 6.5) * 0.7 * frame.margin())]
    for body, (_, tone, tilt) in zip(bodies, plates):
        lit = tone * relief(dome(body, 1.4)) * 1.25 - tilt * (frame.x + frame.y) + 0.035 * grain
        layers += [paint("ff6414", halo(body, 2) * fill(whole) * 0.9),
                   paint(ramp(lit, "302c34 686470 a8a4a8 e8e4dc"), fill(body))]
    rivets = np.min([frame.disc(x, y, 0.75) for x, y in ((-4, -3), (0, -4), (4, -5), (-3.6, 3.6), (2, 5), (-5, -10),
                                                         (-1, -10.6), (3, -11.2), (10, 5), (10, 9))], 0)
    heat = step(-3.4, 0.4, whole + 0.7 * grain + 1.3 * sample(wisps(), frame.x * 2, frame.y * 2))
    return stack(*layers, paint("302a2c", fill(rivets)),
                 paint(ramp(heat, "c02c06 f04408 ff5c10 ffa840"), step(0, 0.7, heat) * fill(whole)))


def balloon(frame: Frame) -> Array:
    """It sways on its string, and its sparks are different in each frame."""
    ahead, aside = turned(frame, (5, 0), 0.07 * np.sin(frame.phase))
    body = oval(ahead, aside * (1 + 0.32 * step(8, -22, ahead)), 17.5, 15.5)
    neck = np.maximum(np.abs(aside) - 0.8 - 0.6 * np.abs(ahead + 17.5), np.abs(ahead + 18.6) - 2.2)
    rubber = ramp(relief(blur(dome(body, 14), 1)) * 0.8 + 0.5 * step(-3, 0, body), "0c30b8 1454f0 2084ff 60c8ff")
    string = [(-15.5 - i, 0.26 * i * np.sin(i * 0.6 - frame.phase) - np.sin(frame.phase) * 1.4) for i in range(12)]
    shine = bell(body + 4.2, 1.3) * step(0.6, 0.25, np.abs(np.arctan2(aside, ahead) + 1.75))
    uniform, sparks, ends = seeded(f"balloon {frame.index}").uniform, [], []
    for i in range(3):
        angle = frame.phase / 3 + i * 2 * np.pi / 3
        x, y = polar(uniform(14, 17), angle)
        route = curl((x + 5, y), angle + uniform(1.9, 2.5), uniform(17, 24), 0.7, 7)
        route = [(x + uniform(-1.9, 1.9), y + uniform(-1.9, 1.9)) for x, y in route]
        fork = [(x + uniform(-1.2, 1.2), y + uniform(-1.2, 1.2)) for x, y in curl(route[1], angle, 6, 0, 3)]
        sparks += [Strand(route, 1, 0.45, "f0fcff"), Strand(fork, 0.7, 0.35, "c8f0ff")]
        ends.append(glint(frame, *route[0], 4))
    picture = stack(strands(frame, [Strand(string, 0.8, 0.6, "c0dcff")]), paint("3894ff", fill(neck)),
                    paint(rubber, fill(body) * 0.88), paint("ffffff", shine * 0.8))
    return stack(glowing(frame, picture, "2080ff", 4, 0.6), glowing(frame, strands(frame, sparks), "70e0ff", 2.4, 1.8),
                 *ends)
