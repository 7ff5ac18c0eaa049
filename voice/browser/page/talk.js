// The first view: starting and ending, captions, and the ways to answer.
import { accessEvents, updateAccessStatus } from "./access.js";
import { api } from "./api.js";
import { breathe, rest } from "./breath.js";
import { showChart } from "./chart.js";
import { Connection } from "./connection.js";
import { $, html } from "./dom.js";
import { glow } from "./glow.js";
import { chooseCountry, getSelectedCountry, setUpHelp } from "./help.js";
import { repliesTo } from "./replies.js";

const TYPE_INSTEAD = "You can tap or type instead.";
const MICROPHONE_FAULTS = {
  NotAllowedError: "The microphone is blocked. To speak, allow it from the icon beside the "
    + "address, then press End and start again.",
  NotFoundError: "No microphone was found.",
  NotReadableError: "Another program is holding the microphone.",
  TypeError: "Browsers allow the microphone only over https, or on localhost.",
};

// The second tap of a double tap can land on the next question's buttons.
const DOUBLE_TAP_MS = 600;
const STALE_TAP = "That tap was for an earlier question, so it wasn't used.";

let connection, microphoneFault = "", isNewReply = true, questionId, areRepliesDisabled = false;

const tell = (text) => { if ($("status").textContent !== text) $("status").textContent = text; };
const whenHeard = (action) => {
  const current = connection;
  setTimeout(() => connection === current && action(), current.delayMs);
};

const handlers = {
  heard({ text }) {
    if ($("status").textContent === STALE_TAP) tell(microphoneFault);
    $("heard").textContent = `“${text}”`;
    isNewReply = true;
    showChart();
  },
  say({ text }) {
    if (isNewReply) $("said").replaceChildren();
    $("said").append(`${text.replace(/(\d) (?=\d)/g, "$1\u00a0")} `);
    isNewReply = false;
  },
  turn(turn) {
    isNewReply = true;
    const { name, step, steps } = turn.exercise ?? {};
    $("step").textContent = name ? `${name[0].toUpperCase()}${name.slice(1)} · step ${step} of ${steps}` : "";
    questionId = turn.question_id;
    $("urgent").hidden = !["medical", "crisis"].includes(turn.safety);
    showReplies(repliesTo(turn));
  },
  breath: (step) => whenHeard(() => {
    if (!$("phase").textContent) $("heard").textContent = "";
    breathe(step);
  }),
  chart: showChart,
  glow: (now) => whenHeard(() => glow(now)),
  still: () => whenHeard(rest),
  stale: () => tell(STALE_TAP),
  // Captions may have arrived since a poll reported the same change.
  access: (status) => updateAccessStatus(status) || clearCaptions(),
};

function clearCaptions() {
  $("heard").textContent = $("said").textContent = "";
  showChart();
}

function showUnsentInputs(texts) {
  $("unsent").hidden = !texts.length;
  if (texts.length) $("urgent").hidden = false;
  $("unsent-inputs").replaceChildren(...texts.map((text) => html("li", {}, text)));
}

// Uses aria-disabled, because `disabled` would remove the keyboard focus.
function setRepliesDisabled(isDisabled) {
  areRepliesDisabled = isDisabled;
  for (const button of $("replies").children) button.ariaDisabled = String(isDisabled);
}

function sendText(text, tappedQuestionId) {
  connection.say(text, tappedQuestionId);
  if ($("breathe").dataset.state === "reconnecting") showUnsentInputs(connection.unsentTexts);
}

function onReplyClick({ target }) {
  if (!connection || !target.matches("button") || areRepliesDisabled) return;
  sendText(target.textContent, questionId);
  setRepliesDisabled(true);
  setTimeout(() => setRepliesDisabled(false), DOUBLE_TAP_MS);
}

function onCountry(code) {
  if (code !== getSelectedCountry()) chooseCountry(code);
}

// Buttons that stay the same are left alone, so that the keyboard keeps its place.
function showReplies(replies) {
  const group = $("replies");
  if (replies.join("") === group.textContent) return;
  const hadFocus = group.contains(document.activeElement) || document.activeElement === document.body;
  group.replaceChildren(...replies.map((words) => html("button", {}, words)));
  setRepliesDisabled(areRepliesDisabled);
  group.className = replies[0] === "0" ? "scale" : "";
  if (hadFocus) group.focus({ preventScroll: true });
}

async function openMicrophone() {
  microphoneFault = "";
  try {
    // Automatic gain would lift breathing to the level of speech.
    const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: false };
    return await navigator.mediaDevices.getUserMedia({ audio });
  } catch ({ name }) {
    microphoneFault = `${MICROPHONE_FAULTS[name] ?? "The microphone would not open."} ${TYPE_INSTEAD}`;
    return null;
  }
}

async function start() {
  $("breathe").dataset.state = "connecting";
  clearCaptions();
  showUnsentInputs([]);
  tell("Waiting for the microphone…");
  const [microphone, setup] = await Promise.all([openMicrophone(), api("setup").catch(() => null)]);
  if ($("breathe").dataset.state !== "connecting" || connection) {
    return microphone?.getTracks().forEach((track) => track.stop());
  }
  if (setup) setUpHelp(setup);
  $("mute").hidden = !microphone;
  $("mute").setAttribute("aria-pressed", "false");
  tell("Connecting…");
  const iceServers = setup?.iceServers;
  const message = (content) => handlers[content.type]?.(content);
  const on = { message, state: onState, country: onCountry, over: onOver };
  connection = new Connection({ microphone, speaker: $("sound"), iceServers, country: getSelectedCountry(), on });
}

function onState(state) {
  $("breathe").dataset.state = state;
  tell(state === "live" ? microphoneFault : "The connection dropped. Breathe easily while I reconnect…");
  if (state !== "live") rest();
  showUnsentInputs(state === "live" ? [] : connection.unsentTexts);
}

function onOver(reason, unsentTexts = []) {
  connection = null;
  rest();
  glow();
  showChart();
  $("breathe").dataset.state = "idle";
  $("step").textContent = $("heard").textContent = "";
  $("replies").replaceChildren();
  tell(reason ?? "");
  showUnsentInputs(unsentTexts);
  if (reason) {
    $("urgent").hidden = false;
    clearCaptions();
  }
  $("start").focus({ preventScroll: true });
}

const leave = () => (connection ? connection.leave() : onOver());

$("replies").tabIndex = -1;
$("start").onclick = start;
$("leave").onclick = leave;
$("replies").onclick = onReplyClick;
$("country").addEventListener("change", () => connection?.selectCountry(getSelectedCountry()));
accessEvents.addEventListener("change", ({ detail }) => {
  clearCaptions();
  if (detail.isErased) showUnsentInputs([]);
});
$("typing").onsubmit = (event) => {
  event.preventDefault();
  if (!connection || !$("words").value.trim()) return;
  sendText($("words").value);
  $("words").value = "";
};
$("mute").onclick = () => {
  const [track] = connection?.microphone?.getAudioTracks() ?? [];
  if (!track) return;
  track.enabled = !track.enabled;
  $("mute").setAttribute("aria-pressed", String(!track.enabled));
};
addEventListener("beforeunload", (event) => connection?.unsentTexts.length && event.preventDefault());
addEventListener("pagehide", () => connection?.leave());
