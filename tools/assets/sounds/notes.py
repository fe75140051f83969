"""Note names such as `F#5`, as the effects and the scores both write them."""


def pitch_class(name: str) -> int:
    return "C D EF G A B".index(name[0]) + name.count("#") - name.count("b")


def octave(name: str) -> int:
    return int(name[-1])
