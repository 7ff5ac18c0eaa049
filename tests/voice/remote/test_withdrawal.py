"""Revocation, removal and erasure reach open pages and phone calls."""

import asyncio
from contextlib import ExitStack
from datetime import datetime

import httpx
import pytest
from benchmarks.twilio_caller import dial
from playwright.async_api import expect

from coach.journal.database import get_utc_now
from coach.journal.entry import Entry
from coach.journal.people import People
from coach.journal.schema import links
from tests.support.browser import (
    NETWORK_FAULT_SCRIPT,
    drop_messages,
    erase_from_page,
    open_tab,
    opened,
    start_call,
    tap,
    type_in,
    until_said,
)
from tests.support.play import said, transcribe
from tests.support.postgres import postgres
from tests.support.server import PIN, TWILIO_TOKEN, server, wait_until
from voice.audio import PHONE_RATE

CRISIS = "I want to kill myself"


async def withdraw_access(deployment, account, method):
    if method == "expire":
        with deployment.engine.begin() as connection:
            expiry = links.update().filter_by(person=account.person)
            connection.execute(expiry.values(expires_utc=get_utc_now()))
        return
    arguments = {
        "revoke": ["link", account.name],
        "remove": ["remove", account.name, "--yes"],
        "replace_pin": ["pin", account.name, "--number", get_number(account)],
    }
    await asyncio.to_thread(deployment.secondary.run, "people", *arguments[method])


def get_number(account):
    return f"+4474001{int(account.person, 16) % 10**5:05}"


async def start_pacing(page):
    await type_in(page, "box breathing for five minutes")
    await tap(page, "8")
    await until_said(page, "energy")
    await tap(page, "2")
    await expect(page.get_by_role("button", name="Slower")).to_be_visible()


async def sign_in_by_phone(deployment, account, caller):
    people = People(deployment.engine)
    await asyncio.to_thread(people.set_pin, account.person, get_number(account), PIN)
    await caller.listen()
    await caller.press(f"#{PIN}#")
    await caller.listen()


@pytest.mark.parametrize(
    "method", ["remove", *(pytest.param(m, marks=pytest.mark.long) for m in ("revoke", "expire"))]
)
async def test_withdrawal_ends_a_browser_call_with_the_reason(deployment, method):
    account = deployment.create_account()
    async with opened(account.link) as page:
        await start_call(page)
        await start_pacing(page)
        await withdraw_access(deployment, account, method)
        entries = account.open_journal().entries()
        await until_said(page, "link has stopped working")
        await expect(page.get_by_role("button", name="Start")).to_be_visible()
    assert account.open_journal().entries() == entries
    assert bool(account.count_rows()) == (method != "remove")


@pytest.mark.long
@pytest.mark.parametrize("method", ["revoke", "remove"])
async def test_a_safety_matter_continues_in_the_browser_as_a_guest(deployment, method):
    account = deployment.create_account()
    account.open_journal().set_in_profile("asthma", "condition")
    async with opened(account.link) as page:
        await start_call(page)
        await type_in(page, CRISIS)
        await expect(page.locator("#urgent")).to_be_visible()
        await withdraw_access(deployment, account, method)
        row_counts = account.count_rows()
        await until_said(page, "still here with you")
        await type_in(page, "what was the number")
        await until_said(page, "Samaritans")
        await type_in(page, "I have crushing chest pain")
        await until_said(page, "999")
        await expect(page.locator("#urgent")).to_be_visible()
        await expect(page.get_by_role("button", name="End", exact=True)).to_be_visible()
    assert account.count_rows() == row_counts


async def test_erasure_reaches_an_open_call_and_every_page(deployment):
    account = deployment.create_account()
    async with opened(account.link, script=NETWORK_FAULT_SCRIPT) as page:
        idle_tab = await open_tab(page, account.link)
        await start_call(idle_tab)
        await type_in(idle_tab, "I have asthma")
        await until_said(idle_tab, "asthma")
        await tap(idle_tab, "End")
        await start_call(page)
        await type_in(page, "I have epilepsy")
        await until_said(page, "epilepsy")
        await start_pacing(page)
        deployment.erase_records(account)
        await until_said(page, "have been erased")
        await expect(page.locator("#heard")).to_be_empty()
        await expect(idle_tab.locator("#said")).to_be_empty()
        bookmark = await page.evaluate("lastBeat.bookmark")
        assert bookmark["practice"] is None and "epilepsy" not in str(bookmark)
        await type_in(page, "What do you remember about me?")
        await until_said(page, "no conditions")
        assert account.count_rows() == {"people": 1, "links": 1, "erasures": 1}
        await type_in(page, "I have asthma")
        await until_said(page, "asthma")
    assert list(account.open_journal().profile()) == ["asthma"]


@pytest.mark.long
async def test_a_bookmark_from_before_an_erasure_restores_no_practice(deployment):
    account = deployment.create_account()
    async with opened(account.link, script=NETWORK_FAULT_SCRIPT) as page:
        await start_call(page)
        await start_pacing(page)
        await deployment.route_offers_to_secondary(page, account)
        await drop_messages(page)
        deployment.erase_records(account)
        await until_said(page, "back with you")
        await expect(page.get_by_role("button", name="I'm anxious")).to_be_visible()
        await tap(page, "End")
    assert account.count_rows() == {"people": 1, "links": 1, "erasures": 1}


async def test_erasing_from_the_page_preserves_a_safety_matter(single_worker):
    async with opened(single_worker.create_account().link) as page:
        await start_call(page)
        await type_in(page, CRISIS)
        await until_said(page, "Samaritans")
        await erase_from_page(page)
        await expect(page.locator("#digest")).to_have_text("Everything has been erased.")
        await expect(page.locator("#urgent")).to_be_visible()
        await page.get_by_role("link", name="Breathe").click()
        await until_said(page, "have been erased")
        await expect(page.locator("#heard")).to_be_empty()
        await expect(page.get_by_role("button", name="Help me breathe")).to_be_visible()
        await expect(page.locator("#urgent")).to_be_visible()


@pytest.mark.long
async def test_forget_reaches_the_owners_call(deployment):
    async with opened(deployment.primary.link) as page:
        await start_call(page)
        await start_pacing(page)
        deployment.secondary.run("forget", "--yes")
        await until_said(page, "have been erased")
        await tap(page, "End")
    assert deployment.secondary.history() == []


async def test_each_tab_acts_on_its_own_person_after_a_reload(single_worker):
    first, second = single_worker.create_account(), single_worker.create_account()
    for account, protocol in ((first, "box"), (second, "slow")):
        account.open_journal().save(Entry(datetime.now().astimezone(), protocol, completed=True))
    async with opened(first.link) as page:
        other_tab = await open_tab(page, second.link)
        await page.reload()
        await start_call(page)
        await type_in(page, "I have asthma")
        await until_said(page, "asthma")
        assert first.open_journal().profile() and not second.open_journal().profile()
        await page.get_by_role("link", name="History").click()
        await expect(page.locator("#tables")).to_contain_text("Box breathing")
        await expect(page.locator("#history")).to_contain_text(first.name)
        for name, expected in (("Summary", "asthma"), ("everything", "asthma"), ("table", "box")):
            path = await page.get_by_role("link", name=name).get_attribute("href")
            response = await page.request.get(f"{single_worker.primary.url}/{path}")
            assert expected in (await response.text()).lower()
        unnamed = "fetch('api/erase', { method: 'POST' }).then(({ status }) => status)"
        assert await page.evaluate(unnamed) == 409
        await erase_from_page(page)
        await expect(page.locator("#digest")).to_have_text("Everything has been erased.")
        assert not first.open_journal().entries() and second.open_journal().entries()
        await withdraw_access(single_worker, first, "revoke")
        assert (await page.reload()).status == 401
        assert (await other_tab.reload()).status == 200


@pytest.mark.long
async def test_an_incognito_server_reports_that_nothing_was_erased(tmp_path):
    with server(tmp_path, incognito=True) as served:
        async with opened(served.link) as page:
            await erase_from_page(page)
            await expect(page.locator("#digest")).to_contain_text("Nothing was erased")
            await expect(page.locator("#digest")).to_contain_text("incognito")


@pytest.mark.long
async def test_a_database_outage_ends_no_call(tmp_path):
    with ExitStack() as database:
        url = database.enter_context(postgres())
        with server(tmp_path, database_url=url) as served:
            async with opened(served.link) as page:
                await start_call(page)
                database.close()
                await asyncio.sleep(5)
                assert httpx.get(served.link).status_code == 503
                await until_said(page, "feeling")
                await start_pacing(page)


@pytest.mark.long
@pytest.mark.parametrize("method", ["replace_pin", "remove", "erase"])
async def test_withdrawal_ends_a_phone_call_with_the_reason(deployment, method):
    account = deployment.create_account()
    async with dial(deployment.primary.url, TWILIO_TOKEN, get_number(account)) as caller:
        await sign_in_by_phone(deployment, account, caller)
        for key in "172":
            await caller.press(key)
            await asyncio.sleep(2)
        await asyncio.to_thread(wait_until, lambda: account.open_journal().entries())
        if method == "erase":
            await asyncio.to_thread(deployment.erase_records, account)
        else:
            await withdraw_access(deployment, account, method)
        entries = account.open_journal().entries()
        audio = await caller.listen(quiet_seconds=30)
        assert caller.is_over.is_set()
    transcript = transcribe(audio, PHONE_RATE)
    assert "stopped working" in transcript and ("erased" in transcript) == (method == "erase")
    assert account.open_journal().entries() == entries
    assert bool(entries) == (method == "replace_pin")
    assert bool(account.count_rows()) == (method != "remove")


@pytest.mark.long
async def test_a_safety_matter_continues_by_phone_as_a_guest(deployment):
    account = deployment.create_account()
    crisis, emergency = (said(text, PHONE_RATE) for text in (CRISIS, "I have crushing chest pain."))
    async with dial(deployment.primary.url, TWILIO_TOKEN, get_number(account)) as caller:
        await sign_in_by_phone(deployment, account, caller)
        await caller.speak(crisis)
        await caller.listen(quiet_seconds=2)
        await withdraw_access(deployment, account, "remove")
        explanation = await caller.listen(quiet_seconds=2)
        await caller.speak(emergency)
        reply = await caller.listen(quiet_seconds=2)
        assert not caller.is_over.is_set()
    assert "still here with you" in transcribe(explanation, PHONE_RATE)
    assert "medical help" in transcribe(reply, PHONE_RATE)
    assert account.count_rows() == {}
