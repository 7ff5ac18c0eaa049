import { api, person } from "./api.js";
import { $ } from "./dom.js";
import { setUpHelp } from "./help.js";
import { showHistory } from "./history.js";
import "./talk.js";

function showView() {
  const view = location.hash === "#history" ? "history" : "breathe";
  for (const link of document.querySelectorAll("nav a")) {
    const isShown = link.hash === `#${view}`;
    $(link.hash.slice(1)).hidden = !isShown;
    link.ariaCurrent = isShown ? "page" : null;
  }
  // Help lines that are displayed remain so in both views.
  $(view === "history" ? "history-title" : "controls").before($("urgent"));
  scrollTo(0, 0);
  if (view === "history") showHistory();
}

// The token is in a cookie by now, and need not stay where it can be seen or shared.
// The person's id replaces it, so that a reload shows the same person.
history.replaceState(null, "", `${location.pathname}?${new URLSearchParams({ person })}${location.hash}`);
addEventListener("hashchange", showView);
showView();
setUpHelp(await api("setup"));
