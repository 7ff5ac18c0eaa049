"""A gazetteer: place names, each with the help line entries that it may belong to."""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from kb.help_lines import countries, strip_subdivision

# Names of the whole UK, which do not distinguish its nations.
_UK_NAMES = {"uk", "u k", "gb", "united kingdom", "britain", "great britain"}


@dataclass(frozen=True)
class Place:
    # Keys of `countries()`. None stands for any country without an entry.
    codes: frozenset[str | None]
    namesake_codes: frozenset[str | None]
    is_country: bool
    is_region: bool
    is_common_word: bool
    is_given_name: bool


def strip_accents(text: str) -> str:
    return re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


@cache
def load_places() -> dict[str, Place]:
    """Keyed by name: lower-case unaccented words, separated by single spaces."""
    data = yaml.safe_load(files("kb").joinpath("places.yaml").read_text("utf-8"))
    country_names: dict[str, set[str | None]] = {
        name: {key} for key, entry in countries().items() for name in entry.called
    }
    country_names["us"] = {"US"}
    country_names |= {
        name: {key for key in countries() if strip_subdivision(key) == "GB"} for name in _UK_NAMES
    }
    world_countries = {
        _normalise_name(name): {_get_supported_code(code)}
        for code, name in _read_tzdata_table("iso3166.tab")
    }
    zone_cities = {
        _normalise_name(zone.rpartition("/")[2]): {_get_supported_code(code)}
        for code, _, zone, *_ in _read_tzdata_table("zone.tab")
    }
    regions, cities, namesakes = (_index_names(data[k]) for k in ("regions", "cities", "namesakes"))
    local_names = {name: regions[name] | cities[name] for name in {*regions, *cities}}
    common_words, given_names = (data[key].split(", ") for key in ("common_words", "given_names"))
    return {
        name: Place(
            codes=frozenset(codes),
            namesake_codes=frozenset(namesakes[name]),
            is_country=name in country_names,
            is_region=name in country_names or name in world_countries or bool(regions[name]),
            is_common_word=name in common_words,
            is_given_name=name in given_names,
        )
        for name, codes in {
            **zone_cities,
            **world_countries,
            **local_names,
            **country_names,
        }.items()
    }


def _index_names(names_by_key: dict[str, str]) -> defaultdict[str, set[str | None]]:
    index: defaultdict[str, set[str | None]] = defaultdict(set)
    for key, names in names_by_key.items():
        for name in names.split(", "):
            index[name].add(_get_supported_code(key))
    return index


def _get_supported_code(code: str) -> str | None:
    return code if code in countries() else None


def _normalise_name(name: str) -> str:
    """Drops a parenthesised suffix, as in "Korea (South)"."""
    name = strip_accents(name).lower().partition("(")[0].replace("&", "and")
    return " ".join(re.findall(r"[a-z']+", name))


def _read_tzdata_table(file_name: str) -> Iterator[list[str]]:
    lines = files("tzdata").joinpath("zoneinfo", file_name).read_text("utf-8").splitlines()
    return csv.reader((line for line in lines if not line.startswith("#")), delimiter="\t")
