"""The list of models, and the source text that each one depends on."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import CodeType, FunctionType, ModuleType

from .ship import Ship

Builder = Callable[[Ship], None]


@dataclass(frozen=True)
class Model:
    build: Builder
    name: str
    folder: str
    size: float | None
    canvas: tuple[int, int] | None
    hurt: bool
    three_quarter: bool

    @property
    def key(self) -> str:
        return f"{self.folder}/{self.name}"


MODELS: list[Model] = []


def model(size: float | None = None, *, name: str | None = None, folder: str = "ships",
          canvas: tuple[int, int] | None = None, hurt: bool = False,
          three_quarter: bool = False) -> Callable[[Builder], Builder]:
    """Registers a function as gfx/<folder>/<name>.png; the name defaults to the function's.

    size: scale the picture until its longer side is this many logical pixels. Without it a unit is a pixel.
    canvas: a fixed canvas in logical pixels, instead of the smallest one centred on the origin.
    hurt: also make <name>_hurt.png.
    three_quarter: look from the front right and above, and centre the model, instead of looking straight down.
    """
    def register(build: Builder) -> Builder:
        MODELS.append(Model(build, name or build.__name__, folder, size, canvas, hurt, three_quarter))
        return build
    return register


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def recipe(build: Builder) -> str:
    """The source of `build` and of the helpers and constants that it reaches by name."""
    package = __name__.split(".")[0]
    found: dict[str, str] = {}

    def visit(function: FunctionType) -> None:
        key = f"{function.__module__}.{function.__qualname__}"
        if key in found or not key.startswith(package + "."):
            return
        found[key] = inspect.getsource(function)
        names = list(_names(function.__code__))
        values = [(name, function.__globals__.get(name)) for name in names]
        values += [(f"<default {i}>", value) for i, value in enumerate(function.__defaults__ or ())]
        values += [(f"<cell {i}>", cell.cell_contents) for i, cell in enumerate(function.__closure__ or ())]
        for _, value in list(values):
            if isinstance(value, ModuleType) and value.__name__.startswith(package + "."):
                values += [(name, getattr(value, name, None)) for name in names]
        for name, value in values:
            if isinstance(value, FunctionType):
                visit(value)
            elif value is not None and not isinstance(value, (ModuleType, type)) and " at 0x" not in repr(value):
                found[f"{key}:{name}"] = repr(value)

    assert isinstance(build, FunctionType)
    visit(build)
    return "\n".join(found[key] for key in sorted(found))
