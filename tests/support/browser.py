"""Real Chromium, which can reach nothing but loopback."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

expect.set_options(timeout=45_000)

FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-features=WebRtcHideLocalIpsWithMdns,MediaRouter",
    "--allow-loopback-in-peer-connection",
    "--use-fake-device-for-media-stream",
]


@asynccontextmanager
async def opened(link, *, microphone=None, script="", **options):
    """With no recording for a microphone, permission for one is refused."""
    if not (program := shutil.which("chromium")):
        pytest.skip("needs Chromium")
    flags = [*FLAGS, f"--use-file-for-fake-audio-capture={microphone}%noloop"]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=program,
            args=flags if microphone else [*FLAGS, "--deny-permission-prompts"],
        )
        permissions = ["microphone"] if microphone else []
        page = await (await browser.new_context(permissions=permissions, **options)).new_page()
        faults = []
        page.on("pageerror", faults.append)
        await page.add_init_script(script)
        await page.goto(link)
        yield page
        await browser.close()
    assert not faults


async def type_in(page, words):
    await page.get_by_label("Type instead of speaking").fill(words)
    await page.keyboard.press("Enter")


async def tap(page, name):
    await page.get_by_role("button", name=name, exact=True).click(timeout=45_000)


async def until_said(page, words):
    await expect(page.locator("#said")).to_contain_text(words)


# Simulates packet loss in either direction on the current data channel. Later ones are unaffected.
NETWORK_FAULT_SCRIPT = """
const { createDataChannel } = RTCPeerConnection.prototype;
RTCPeerConnection.prototype.createDataChannel = function (label) {
  const channel = createDataChannel.call(this, label), send = channel.send.bind(channel);
  const network = (window.network = { dropsInbound: false, dropsOutbound: false, send, sent: [] });
  channel.send = (data) => network.dropsOutbound || (network.sent.push(data), send(data));
  channel.addEventListener("message", (event) => {
    const message = JSON.parse(event.data);
    if (network.dropsInbound) event.stopImmediatePropagation();
    else if (message.type === "beat") window.lastBeat = message;
  });
  return channel;
};
"""


async def drop_messages(page, *, inbound=True, outbound=True):
    """Requires NETWORK_FAULT_SCRIPT."""
    faults = {"dropsInbound": inbound, "dropsOutbound": outbound}
    await page.evaluate("(faults) => { Object.assign(network, faults); }", faults)


async def start_call(page):
    await tap(page, "Start")
    await expect(page.locator("#replies button").first).to_be_visible()


async def open_tab(page, link):
    """Opens `link` in a tab that shares the cookies of `page`."""
    tab = await page.context.new_page()
    await tab.goto(link)
    return tab


async def erase_from_page(page):
    await page.get_by_role("link", name="History").click()
    await tap(page, "Erase…")
    await tap(page, "Erase everything")
