"""The names of medicines that suggest a condition."""

from functools import cache
from importlib.resources import files

import yaml


@cache
def load_medicine_names() -> tuple[str, ...]:
    groups = yaml.load(files("kb").joinpath("medicines.yaml").read_text("utf-8"), yaml.CBaseLoader)
    return tuple(name for names in groups.values() for name in names)
