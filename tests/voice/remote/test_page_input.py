"""Input from the page is applied once and in order, whatever happens to the connection."""

import asyncio
import signal

import pytest
from playwright.async_api import expect

from coach.journal.entry import ExerciseRecord, Feedback, Note
from tests.support.browser import (
    NETWORK_FAULT_SCRIPT,
    drop_messages,
    opened,
    start_call,
    tap,
    type_in,
    until_said,
)
from tests.support.server import wait_until

CRISIS = "I want to kill myself"


def get_notes(account):
    return [note.text for note in account.open_journal().read(Note)]


async def select_country(page, label):
    await tap(page, "Help lines")
    await page.get_by_label("Country").select_option(label=label)
    await tap(page, "Close")


async def test_input_during_a_drop_is_applied_once_and_in_order(deployment):
    account = deployment.create_account()
    facts = [f"my locker is number {index}" for index in range(20, 38)]
    async with opened(account.link, script=NETWORK_FAULT_SCRIPT) as page:
        await start_call(page)
        await deployment.route_offers_to_secondary(page, account)
        # The first input reaches the journal, and its acknowledgement is lost.
        await drop_messages(page, outbound=False)
        await type_in(page, f"Remember that {facts[0]}")
        await asyncio.to_thread(wait_until, lambda: get_notes(account))
        await drop_messages(page)
        for text in [*(f"Remember that {fact}" for fact in facts[1:]), CRISIS]:
            await type_in(page, text)
        await until_said(page, "Samaritans")
        await expect(page.locator("#urgent")).to_be_visible()
        await asyncio.to_thread(wait_until, lambda: "checkpoints" not in account.count_rows())
    assert get_notes(account) == facts


@pytest.mark.long
async def test_an_unacknowledged_emergency_is_resumed_with_one_red_flag(deployment):
    account = deployment.create_account()
    async with opened(account.link, script=NETWORK_FAULT_SCRIPT) as page:
        await start_call(page)
        await deployment.route_offers_to_secondary(page, account)
        await drop_messages(page, outbound=False)
        await type_in(page, "I have crushing chest pain")
        await until_said(page, "999")
        await expect(page.locator("#urgent")).to_be_visible()
    assert [flag.kind for flag in account.open_journal().read(Feedback)] == ["red_flag"]


@pytest.mark.long
async def test_an_unacknowledged_answer_completes_one_step(deployment):
    account = deployment.create_account()
    async with opened(account.link, script=NETWORK_FAULT_SCRIPT) as page:
        await start_call(page)
        await type_in(page, "five senses grounding please")
        await expect(page.locator("#step")).to_contain_text("step 1 of")
        await deployment.route_offers_to_secondary(page, account)
        await drop_messages(page, outbound=False)
        await type_in(page, "a lamp a mug a door a rug a book")
        records = await asyncio.to_thread(
            wait_until, lambda: account.open_journal().read(ExerciseRecord)
        )
        await until_said(page, "back with you")
        await page.wait_for_function("() => lastBeat.cursor.sequence === 3")
        await expect(page.locator("#step")).to_contain_text("step 2 of")
    assert [each.step for each in account.open_journal().read(ExerciseRecord)] == [records[0].step]


@pytest.mark.long
async def test_a_stalled_worker_does_not_apply_input_that_another_has_taken(two_workers):
    account = two_workers.create_account()
    async with opened(account.link) as page:
        await start_call(page)
        await two_workers.route_offers_to_secondary(page, account)
        two_workers.primary.process.send_signal(signal.SIGSTOP)
        try:
            await type_in(page, "Remember that my locker is number 20")
            await asyncio.to_thread(wait_until, lambda: get_notes(account))
        finally:
            two_workers.primary.process.send_signal(signal.SIGCONT)
        await asyncio.sleep(5)
    assert len(get_notes(account)) == 1


async def test_a_double_tap_a_duplicate_and_a_stale_tap_answer_one_question(single_worker):
    account = single_worker.create_account()
    async with opened(account.link, script=NETWORK_FAULT_SCRIPT) as page:
        await start_call(page)
        await type_in(page, "box breathing for five minutes")
        await page.get_by_role("button", name="8", exact=True).dblclick(delay=100)
        await until_said(page, "energy")
        await page.evaluate("""() => {
          const tap = network.sent.map(JSON.parse).findLast(({ type }) => type === "words");
          network.send(JSON.stringify({ ...tap, question_id: null }));
          network.send(JSON.stringify({ ...tap, sequence: tap.sequence + 1 }));
        }""")
        await expect(page.locator("#status")).to_contain_text("earlier question")
    (entry,) = account.open_journal().entries()
    assert (entry.anxiety_before, entry.energy_before) == (8, None)


@pytest.mark.long
async def test_repeated_taps_during_a_drop_answer_one_question(deployment):
    account = deployment.create_account()
    async with opened(account.link, script=NETWORK_FAULT_SCRIPT) as page:
        await start_call(page)
        await type_in(page, "box breathing for five minutes")
        await until_said(page, "anxi")
        await expect(page.get_by_role("button", name="Skip")).to_be_visible()
        await deployment.route_offers_to_secondary(page, account)
        await drop_messages(page)
        for _ in range(2):
            await tap(page, "8")
        await type_in(page, "three")
        await expect(page.get_by_role("button", name="Slower")).to_be_visible()
    (entry,) = account.open_journal().entries()
    assert (entry.anxiety_before, entry.energy_before) == (8, 3)


@pytest.mark.long
async def test_unsent_input_and_help_lines_are_shown_when_reconnection_fails(single_worker):
    async with opened(single_worker.create_account().link, script=NETWORK_FAULT_SCRIPT) as page:
        await start_call(page)
        await page.route("**/api/offer?*", lambda route: route.abort())
        await drop_messages(page)
        await type_in(page, CRISIS)
        await expect(page.locator("#status")).to_contain_text("reconnect")
        await expect(page.get_by_role("alert")).to_contain_text(CRISIS)
        await page.evaluate("() => { const now = Date.now; Date.now = () => now() + 6 * 60000; }")
        await expect(page.get_by_role("button", name="Start")).to_be_visible()
        await expect(page.get_by_role("alert")).to_contain_text(CRISIS)
        await expect(
            page.locator("#urgent").get_by_role("link", name="Samaritans")
        ).to_be_in_viewport()


@pytest.mark.long
async def test_the_selected_country_reaches_the_conversation_and_survives_a_drop(deployment):
    account = deployment.create_account()
    async with opened(account.link, script=NETWORK_FAULT_SCRIPT) as page:
        await expect(page.locator("#country")).to_have_value("GB")
        await select_country(page, "Australia")
        await start_call(page)
        await type_in(page, CRISIS)
        await until_said(page, "Lifeline")
        await type_in(page, "I'm in Canada")
        await expect(page.locator("#urgent")).to_contain_text("Canada")
        await select_country(page, "Somewhere else")
        await page.wait_for_function("() => lastBeat.cursor.country === null")
        await deployment.route_offers_to_secondary(page, account)
        await drop_messages(page)
        await until_said(page, "back with you")
        await until_said(page, "local emergency number")
        await expect(page.locator("#urgent")).to_contain_text("findahelpline.com")
        await drop_messages(page)
        await select_country(page, "Australia")
        await until_said(page, "Lifeline")


@pytest.mark.long
async def test_quick_replies_in_a_safety_matter(served):
    pacing = {"kind": "breathing", "step": "pacing", "state": "running"}
    cases = [
        ("yes_no", "check", None, ["Yes", "No"]),
        ("yes_no", "check", pacing | {"state": "stopped"}, ["Yes", "No"]),
        ("yes_no", "check", pacing, ["Yes", "No", "Stop"]),
        ("nothing", "crisis", pacing, ["Stop", "I'm safe"]),
        ("open", "crisis", None, ["I'm safe", "That's not what I meant", "Help me breathe"]),
        ("open", "medical", None, ["I'm safe", "That's not what I meant"]),
    ]
    get_replies = "async (turn) => (await import('./page/replies.js')).repliesTo(turn)"
    async with opened(served.link) as page:
        for expects, safety, activity, expected in cases:
            turn = {"expects": expects, "safety": safety, "activity": activity}
            assert await page.evaluate(get_replies, turn) == expected
