import re
from functools import cache
from importlib.resources import files

import yaml
from pydantic import BaseModel, TypeAdapter


class Country(BaseModel, frozen=True, extra="forbid"):
    name: str
    called: tuple[str, ...]
    crisis: str
    emergency: str
    abuse: str | None = None
    zones: tuple[str, ...]


@cache
def countries() -> dict[str, Country]:
    data = yaml.safe_load(files("kb").joinpath("help_lines.yaml").read_text("utf-8"))
    return TypeAdapter(dict[str, Country]).validate_python(data)


def get_entry_key(country: Country | None) -> str | None:
    """The key of `country` in `countries()`, such as "GB-SCT"."""
    return next((key for key, entry in countries().items() if entry is country), None)


def strip_subdivision(key: str) -> str:
    return key.partition("-")[0]


def code_of(country: Country | None) -> str | None:
    """The ISO 3166-1 code of `country`, which is "GB" for Scotland."""
    key = get_entry_key(country)
    return strip_subdivision(key) if key else None


def country_where(locale: str, zone: str) -> Country | None:
    """Only where both agree: machines all over the world are set to US English."""
    region = re.search(r"[_-]([A-Z]{2})\b", locale)
    country = countries().get(region[1]) if region else None
    return country if country and zone.startswith(country.zones) else None


def country_named_in(words: str) -> Country | None:
    """The longest name wins, which tells Northern Ireland from Ireland."""
    named = {
        name: country
        for country in countries().values()
        for name in country.called
        if re.search(rf"\b{name}\b", words)
    }
    return named[max(named, key=len)] if named else None
