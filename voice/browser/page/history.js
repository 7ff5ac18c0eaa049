// The second view: charts, the digest, export and erase.
import { accessEvents, pollAccessStatus } from "./access.js";
import { api } from "./api.js";
import { $, html, svg } from "./dom.js";

const percent = (value) => `${Math.round(value * 100)}%`;
const MEASURES = {
  anxiety_change: ["Median change in anxiety", String],
  adherence: ["Weeks with three practices", percent],
  acceptance: ["Suggestions taken", percent],
  red_flag_action: ["Warnings acted on", percent],
  helpfulness: ["Helpfulness, 1 to 5", String],
};

// A practice keeps the date of the place where it was done.
const date = (iso) => new Date(`${iso.slice(0, 10)}T12:00`);
const day = (iso) => date(iso).toLocaleDateString([], { day: "numeric", month: "short" });
const summary = ({ before, after, count }) =>
  `${before} to ${after}, over ${count} practice${count === 1 ? "" : "s"}`;
const fromTo = (before, after) => ((before ?? after) === null ? "–" : `${before ?? "–"} → ${after ?? "–"}`);

function pair(from, to, radius) {
  return [
    svg("line", { class: "change", x1: from.cx, y1: from.cy, x2: to.cx, y2: to.cy }),
    svg("circle", { class: "before", r: radius, ...from }),
    svg("circle", { class: "after", r: radius, ...to }),
  ];
}

function byProtocol(protocol) {
  const at = (rating) => ({ cx: `${2 + rating * 9.6}%`, cy: 34 });
  return svg("svg", { height: 58, role: "img", "aria-label": `${protocol.label}: ${summary(protocol)}` },
    svg("text", { class: "name", y: 16 }, protocol.label),
    svg("text", { x: "100%", y: 16, "text-anchor": "end" }, `${fromTo(protocol.before, protocol.after)} · ${protocol.count}×`),
    svg("line", { class: "grid", x1: "2%", x2: "98%", y1: 34, y2: 34 }),
    ...pair(at(protocol.before), at(protocol.after), 6));
}

function overTime(days) {
  const [first, last] = [days[0], days.at(-1)], span = date(last.label) - date(first.label);
  const x = ({ label }) => `${span ? 9 + (89 * (date(label) - date(first.label))) / span : 50}%`;
  const y = (rating) => 170 - rating * 16;
  const label = `${days.length} days. First: ${summary(first)}. Latest: ${summary(last)}.`;
  return svg("svg", { height: 200, role: "img", "aria-label": label },
    ...[0, 5, 10].flatMap((rating) => [
      svg("line", { class: "grid", x1: "6%", x2: "100%", y1: y(rating), y2: y(rating) }),
      svg("text", { y: y(rating) + 4 }, String(rating)),
    ]),
    ...days.map((each) => svg("g", {}, svg("title", {}, `${day(each.label)}: ${summary(each)}`),
      ...pair({ cx: x(each), cy: y(each.before) }, { cx: x(each), cy: y(each.after) }, days.length > 25 ? 2.5 : 4.5))),
    span ? svg("text", { x: "6%", y: 194 }, day(first.label)) : "",
    svg("text", { x: span ? "100%" : "50%", y: 194, "text-anchor": span ? "end" : "middle" }, day(last.label)));
}

function table(title, headings, rows) {
  const row = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  return rows.length ? [
    html("h3", {}, title),
    html("table", { "aria-label": title }, html("thead", {}, row("th", headings)),
      html("tbody", {}, ...rows.map((cells) => row("td", cells)))),
  ] : [];
}

// Incremented to discard the response to any request that is in flight.
let requestId = 0;

function clearHistory() {
  requestId++;
  $("charts").hidden = true;
  for (const id of ["digest", "by-protocol", "over-time", "tables"]) $(id).replaceChildren();
}

export async function showHistory() {
  const currentId = ++requestId;
  try {
    const { digest, protocols, days, recent, exercises, measures } = await api("history");
    if (currentId !== requestId) return;
    $("digest").textContent = recent.length ? digest : "No practices yet. They will appear here.";
    $("charts").hidden = !days.length;
    $("by-protocol").replaceChildren(...protocols.map(byProtocol));
    $("over-time").replaceChildren(days.length ? overTime(days) : "");
    $("tables").replaceChildren(
      ...table("Recent practices", ["Day", "Practice", "Min", "Anxiety", "Energy"], recent.map((each) => [
        day(each.started_at), each.name, each.minutes ?? "–",
        fromTo(each.anxiety_before, each.anxiety_after), fromTo(each.energy_before, each.energy_after)])),
      ...table("Recent exercises", ["Day", "Summary"], exercises.map((each) => [day(each.started_at), each.summary])),
      ...table("How the coaching is going", ["Measure", "You", "Aim"],
        measures.filter(({ value }) => value !== null).map(({ name, value, target }) => {
          const [label, written] = MEASURES[name];
          return [label, written(value), written(target)];
        })));
  } catch (error) {
    if (currentId === requestId) $("digest").textContent = `Your history did not load. ${error.message}`;
  }
}

accessEvents.addEventListener("change", () => {
  clearHistory();
  if (!$("history").hidden) showHistory();
});
$("open-erase").onclick = () => $("erase").showModal();
$("confirm-erase").onclick = async () => {
  try {
    await api("erase", {});
    await pollAccessStatus();
    await showHistory();
    $("digest").textContent = "Everything has been erased.";
  } catch (error) {
    // After a timeout or a server error, the erasure may have been committed.
    const outcome = error.status < 500 ? "Nothing was erased." : "Erasing could not be confirmed.";
    $("digest").textContent = `${outcome} ${error.message}`;
  }
};
