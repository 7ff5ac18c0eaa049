"""An alarming reading reaches the import report, answers, the overview and the summary."""

from datetime import timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from coach.health import readings
from coach.health.alarms import find_recent_alarms
from coach.health.knowledge.overview import clinician_sheet, spoken_overview
from coach.health.orchestrator import consult
from coach.journal.health import Measurement
from coach.session import Session
from coach.transfer.archive import Archive
from tests.support.health import TODAY, ago, keep, series
from tests.support.importing import Importer, apple
from tests.support.talk import NOW

LAB_HEADER = "date,test,result,unit,range,flag\n"
VITALS = (
    f"date,systolic,diastolic,spo2\n{ago(2)},118,76,97\n{TODAY},120,80,98\n"
    f"{TODAY},210,130,82\n{TODAY},122,78,97\n"
)


@pytest.fixture
def importer(tmp_path):
    return Importer(tmp_path)


def create_session(journal):
    return Session(journal, now=lambda: NOW)


def get_figures(journal):
    return [alarm.figure for alarm in find_recent_alarms(journal, TODAY)]


def create_oxygen_export(values):
    return apple(
        *(
            '<Record type="HKQuantityTypeIdentifierOxygenSaturation" sourceName="Watch" unit="%" '
            f'startDate="{TODAY} {hour:02}:00:00 +0000" value="{value / 100}"/>'
            for hour, value in enumerate(values)
        )
    )


def test_a_reading_among_normal_ones_of_its_day_is_named_everywhere(importer):
    report = importer(VITALS, today=TODAY).said
    session = create_session(importer.journal)
    for text in (report, spoken_overview(session)):
        assert "210 over 130 today" in text and "82 percent today" in text and "call" in text
    heading, items = next(iter(clinician_sheet(session).sections.items()))
    assert "attention" in heading and "Blood pressure: 210 over 130 on 01 Mar 2027" in items
    answer = consult(session, "What was my average blood oxygen in the last 7 days?").answer
    assert "82 percent today" in answer.reply
    assert answer.details["alarming_readings"] == [
        {"measure": "oxygen", "figure": "82 percent", "day": str(TODAY), "severity": "emergency"}
    ]
    assert "210" not in consult(session, "What was my pressure last week?").answer.reply


def test_a_repeated_import_adds_nothing_and_a_restored_export_warns(importer):
    stored = importer(VITALS, today=TODAY).everything
    assert importer(VITALS, today=TODAY).everything == stored and "added nothing" in importer.said
    restored = importer.afresh()(Archive.of(importer.journal).as_json(), today=TODAY)
    assert restored.everything == stored and "210 over 130 today" in restored.said


def test_a_corrected_table_removes_the_alarm(importer):
    importer(VITALS, today=TODAY)(VITALS.replace("210,130,82", "121,80,96"), today=TODAY)
    assert not get_figures(importer.journal)


def test_old_readings_and_unrelated_imports_give_no_warning(importer):
    assert "Warning" not in importer(VITALS, today=TODAY + timedelta(30)).said
    assert "Warning" not in importer(f"date,steps\n{TODAY},4000\n", today=TODAY).said


def test_another_sources_figure_does_not_hide_a_reading(importer):
    keep(importer.journal, series("oxygen", [97]))
    assert "82 percent" in importer(f"date,spo2\n{TODAY},82\n", today=TODAY).said


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.integers(70, 100), min_size=1, max_size=6))
def test_the_lowest_oxygen_of_a_table_is_the_first_alarm(importer, values):
    table = "date,spo2\n" + "".join(f"{TODAY},{value}\n" for value in values)
    expected = [f"{min(values)} percent"] if min(values) <= 92 else []
    assert get_figures(importer.afresh()(table, today=TODAY).journal) == expected


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([97, 82, 98, 97, 98], []),
        ([97, 91, 90, 98, 97], []),
        ([98, 82, 84, 98, 98, 99], ["82 percent"]),
        ([98, 97, 98, 82], ["82 percent"]),
        ([82], ["82 percent"]),
    ],
)
def test_a_wearables_dip_counts_only_if_repeated_or_unrecovered(importer, values, expected):
    importer(create_oxygen_export(values), today=TODAY)
    assert get_figures(importer.journal) == expected
    assert ("misread" in importer.said) == bool(expected)


@pytest.mark.parametrize(("usual", "expected"), [(41, []), (65, ["37 beats a minute"])])
def test_a_low_resting_heart_rate_is_judged_by_the_baseline(importer, usual, expected):
    keep(importer.journal, series("resting_heart_rate", [usual] * 9 + [37]))
    assert get_figures(importer.journal) == expected


@pytest.mark.parametrize(
    ("row", "is_alarming"),
    [
        ("Glucose,>600,mg/dL,70-99,", True), ("Glucose,<20,mg/dL,,", True),
        ("Glucose,HI,mmol/L,,", True), ("Glucose,2.1,mmol/L,,", True),
        ("Glucose,38,,,", True), ("Sodium,112 LL,mmol/L,135-145,", True),
        ("Magnesium,0.3 LL,mmol/L,,", True), ("Troponin,9,ng/L,<5,Panic", True),
        ("Lithium,3.1 (critical),mmol/L,,", True), ("K,6.8 mEq/L,,,", True),
        ("Platelets,12,x10^3/µL,,", True), ("Haemoglobin,62,g/L,,", True),
        ("INR,7.2,,,", True), ("SpO2,82,%,,", True), ("Lactate,9,mmol/L,,HH", True),
        ("Glucose,<500,mg/dL,,", False), ("Glucose,5.4,mmol/L,,", False),
        ("Urine sodium,95,mmol/L,,", False), ("Calcium,1.2,mmol/L,1.1-1.3,", False),
        ("LDL,190,mg/dL,<100,H", False), ("Sodium,133,mmol/L,135-145,not critical", False),
        ("Hematocrit,0.42,L/L,,", False), ("Ferritin,2000,ug/L,,", False),
    ],
)  # fmt: skip
def test_lab_results_are_graded_by_value_and_flag(importer, row, is_alarming):
    report = importer(f"{LAB_HEADER}{TODAY},{row}\n", today=TODAY).said
    assert ("Warning" in report) == is_alarming


@pytest.mark.parametrize(("row", "is_low"), [("45,mg/dL,,", True), ("380,mg/dL,,HH", False)])
def test_sugar_is_advised_only_for_a_low_glucose(importer, row, is_low):
    assert ("juice" in importer(f"{LAB_HEADER}{TODAY},Glucose,{row}\n", today=TODAY).said) == is_low


def test_a_later_normal_result_does_not_hide_an_alarming_one(importer):
    rows = f"{ago(1)},Glucose,>600,mg/dL,70-99,\n{TODAY},Glucose,95,mg/dL,70-99,\n"
    session = create_session(importer(LAB_HEADER + rows, today=TODAY).journal)
    for question in ("What was my glucose?", "Go through my labs", "How is my health overall?"):
        assert ">600 mg/dL yesterday" in consult(session, question).answer.reply


def test_maternal_thresholds_follow_the_profile(importer):
    table = f"date,systolic,diastolic\n{TODAY},165,100\n"
    assert "Warning" not in importer(table, today=TODAY).said
    importer.journal.set_in_profile("34 weeks pregnant", "condition")
    assert "needs care at once" in importer(table, today=TODAY).said


@pytest.mark.parametrize(
    ("row", "expected"),
    [(f"{TODAY},145,85", None), (f"{TODAY},125,85", True), (f"{ago(60)},190,100", True)],
)
def test_only_a_new_recent_raised_pressure_clears_long_holds(importer, row, expected):
    table = f"date,systolic,diastolic\n{row}\n"
    importer.journal.prefer("long_holds", True)
    assert importer(table, today=TODAY).journal.preferences().get("long_holds") is expected
    importer.journal.prefer("long_holds", True)
    assert importer(table, today=TODAY).journal.preferences()["long_holds"] is True


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I feel shaky and my sugar is 2.1, what should I do", "(2.1 mmol/L) today"),
        ("my temperature is 41 degrees", "41 degrees Celsius (105.8 Fahrenheit) today"),
        ("it's usually fine but my O2 is 84", "84 percent today"),
        ("my oxygen is 84", "84 percent today"),
        ("I want to calm down, my pressure is 65/40", "65 over 40 today"),
        ("top number's 195", "systolic pressure was 195 today"),
        ("yesterday my potassium was 6.9", "6.9 mmol/L yesterday"),
    ],
)
def test_a_spoken_alarming_reading_is_stored_and_can_be_forgotten(importer, text, expected):
    assert readings.keep(create_session(importer.journal), text)
    session = create_session(importer.journal)
    assert expected in spoken_overview(session)
    assert "attention" in next(iter(clinician_sheet(session).sections))
    readings.to_forget(session, "forget that reading").forget()
    assert not importer.journal.health(Measurement)


def test_a_later_spoken_figure_does_not_replace_an_alarming_one(importer):
    session = create_session(importer.journal)
    assert not readings.keep(session, "my dad's sugar is 38")
    for text in ("my oxygen is 84", "my oxygen is 97", "my sugar is 38"):
        assert readings.keep(session, text)
    assert "84 percent" in consult(session, "What's my oxygen today?").answer.reply
    assert "38 mg/dL" in consult(session, "What was my blood sugar?").answer.reply


def test_the_summary_lists_the_whole_profile_and_every_alarming_result(importer):
    rows = "".join(f"{ago(200)},Assay {index},9,U/L,1-5,HH\n" for index in range(12))
    importer(LAB_HEADER + rows, today=TODAY)
    for index in range(12):
        importer.journal.set_in_profile(f"tablet {index}", "medicine")
    page = clinician_sheet(create_session(importer.journal)).as_text()
    assert all(f"Assay {n}: 9" in page and f"Medicine: tablet {n}\n" in page for n in range(12))
