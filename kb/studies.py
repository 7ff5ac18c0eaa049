from functools import cache
from importlib.resources import files

import yaml
from pydantic import BaseModel, TypeAdapter


class Study(BaseModel, frozen=True, extra="forbid"):
    citation: str
    finding: str
    caveat: str


@cache
def studies() -> dict[str, Study]:
    data = yaml.safe_load(files("kb").joinpath("studies.yaml").read_text("utf-8"))
    return TypeAdapter(dict[str, Study]).validate_python(data)
