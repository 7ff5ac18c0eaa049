import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from coach.nlu.location import Location, find_stated_location
from kb.help_lines import countries
from kb.places import load_places

UNAMBIGUOUS_NAMES = sorted(
    name
    for name, place in load_places().items()
    if len(place.codes) == 1 and not place.is_common_word and name != "us"
)


@pytest.mark.parametrize(
    ("text", "expected_code"),
    [
        ("I'm on holiday in Canada and I want to kill myself", "CA"),
        ("I'm in London", "GB"),
        ("I live in Ohio", "US"),
        ("calling from Mumbai", "IN"),
        ("it's the middle of the night here in Oz", "AU"),
        ("I'm in France", None),
        ("I'm in South America", None),
        ("I'm in São Paulo.", None),
        ("I'm not in the UK", None),
        ("I don't live in America anymore", None),
        ("I'm not in the UK, I'm in Ireland", "IE"),
        ("I'm in Ireland, not the UK", "IE"),
        ("I'm from India but I live in Leeds", "GB"),
        ("I'm from India but live in Leeds", "GB"),
        ("I'm in Spain this week but I live in Leeds", None),
        ("I'm in London, Ontario", "CA"),
        ("I live in Paris, Texas.", "US"),
        ("I'm in Perth in Western Australia", "AU"),
        ("I'm in Leeds, Australia is where she went", "GB"),
        ("im in the us what do i call", "US"),
        ("I am in the U.S. right now", "US"),
        ("I'm in St. Louis", "US"),
        ("I\N{RIGHT SINGLE QUOTATION MARK}m in New South Wales", "AU"),
        ("I'm in New Mexico", "US"),
        ("I'm in Northern Ireland", "GB-NIR"),
        ("we live in north Wales", "GB-WLS"),
        ("I'm in Glasgow, UK", "GB-SCT"),
        ("I'm standing on a bridge in Sydney", "AU"),
        ("I'm a student in Toronto", "CA"),
        ("I've just moved to New Zealand", "NZ"),
        ("I'm in Reading", "GB"),
        ("I'm in Canada until next week", "CA"),
        ("I'm, um, in Canada", "CA"),
    ],
)
def test_a_statement_gives_the_location(text, expected_code):
    assert find_stated_location(text, is_expected=False) == Location(expected_code)


@pytest.mark.parametrize("is_expected", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "my only friend moved to Australia",
        "I was in Spain last year",
        "I'm going to Canada",
        "I'm in Canada next week",
        "I wish I was in Italy",
        "I sleep badly when I'm in India",
        "I'm imagining I'm on a beach in Hawaii",
        "my mum thinks I'm in Leeds",
        "I'm in trouble",
        "I'm in a state",
        "I'm in the bath",
        "I'm in Reading class",
        "I'm in love with Georgia",
        "I'm worried about my son in Australia",
        "I'm on the phone to my sister in Canada",
        "I'm from India",
        "I used to live in Ohio",
        "he keeps calling from Mumbai",
        "what's the number for Australia?",
        "I'm not in London",
        "just us",
        "nobody believes in us",
        "Nice.",
        "",
    ],
)
def test_a_mention_is_not_a_location(text, is_expected):
    assert find_stated_location(text, is_expected=is_expected) is None


@pytest.mark.parametrize(
    ("text", "expected_code"),
    [
        ("US", "US"),
        ("the UK", "GB"),
        ("Canada actually", "CA"),
        ("Um, in Scotland.", "GB-SCT"),
        ("London, Ontario", "CA"),
        ("South America", None),
        ("Germany", None),
    ],
)
def test_a_bare_place_counts_only_when_expected(text, expected_code):
    assert find_stated_location(text, is_expected=True) == Location(expected_code)
    assert find_stated_location(text, is_expected=False) is None


@pytest.mark.parametrize(
    ("text", "current_code", "expected"),
    [
        ("I'm in Georgia", None, Location(None)),
        ("I'm in Georgia", "US", Location("US")),
        ("I'm in Atlanta, Georgia", None, Location("US")),
        ("I'm in Birmingham", "AU", Location(None)),
        ("I'm in Birmingham", "GB-WLS", Location("GB")),
        ("I'm in Perth", "GB", Location("GB-SCT")),
        ("I'm in Perth", "AU", Location("AU")),
        ("I'm in London", "CA", Location("CA")),
        ("I'm in the UK", "GB-SCT", Location("GB-SCT")),
        ("I'm in England", "GB-SCT", Location("GB")),
        ("I'm not in the UK", "GB-SCT", Location(None)),
        ("I'm not in the UK", "US", None),
        ("Victoria", "GB", None),
    ],
)
def test_current_code_resolves_ambiguity(text, current_code, expected):
    assert find_stated_location(text, is_expected=True, current_code=current_code) == expected


@seed(1)
@given(st.sampled_from(UNAMBIGUOUS_NAMES), st.sampled_from(UNAMBIGUOUS_NAMES))
def test_a_mention_never_changes_a_stated_location(name, mentioned_name):
    (expected_code,) = load_places()[name].codes
    text = f"I'm in {name} and my brother lives in {mentioned_name}"
    assert find_stated_location(text, is_expected=True) == Location(expected_code)


@seed(1)
@given(st.text(), st.sampled_from(sorted(load_places())), st.text())
def test_any_result_is_a_help_line_key(prefix, name, suffix):
    location = find_stated_location(f"{prefix} I'm in {name} {suffix}", is_expected=True)
    assert location is None or location.country_code in (None, *countries())
