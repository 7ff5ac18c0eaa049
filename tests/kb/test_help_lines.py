import pytest

from kb.help_lines import code_of, countries, country_named_in, country_where, get_entry_key


@pytest.mark.parametrize(
    ("locale", "zone", "emergency"),
    [
        ("en_US.UTF-8", "America/Chicago", "911"),
        ("en_AU", "Australia/Perth", "000"),
        ("en_US.UTF-8", "Europe/London", None),
        ("C", "Europe/London", None),
        ("de_DE", "Europe/Berlin", None),
    ],
)
def test_a_country_is_assumed_only_where_locale_and_zone_agree(locale, zone, emergency):
    country = country_where(locale, zone)
    assert (country and country.emergency) == emergency


def test_naming_a_country():
    assert country_named_in("i'm in northern ireland").emergency == "999"
    assert country_named_in("new south wales").emergency == "000"
    assert country_named_in("indiana") is None


@pytest.mark.parametrize("key", ["GB-SCT", "GB-WLS", "GB-NIR"])
def test_a_uk_nation_has_its_own_abuse_line_and_the_uk_iso_code(key):
    nation, uk = countries()[key], countries()["GB"]
    assert (get_entry_key(nation), code_of(nation)) == (key, "GB")
    assert (nation.crisis, nation.emergency) == (uk.crisis, uk.emergency)
    assert nation.abuse != uk.abuse
