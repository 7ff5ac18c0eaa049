// Detects that the person's records were erased or their link revoked, with or without a call.
import { api } from "./api.js";

const POLL_INTERVAL_MS = 2000;

// An incognito server renders no count, because it has no records.
const { erasureCount: initialCount } = document.body.dataset;
let erasureCount = Number(initialCount), isRevoked = false, isPolling = false;

// Dispatches "change" when personal data on the page must be cleared.
export const accessEvents = new EventTarget();

// `status` comes from a poll or from the call. Returns whether it differs from the last one.
export function updateAccessStatus({ is_revoked = false, erasure_count = 0 }) {
  const isErased = erasure_count > erasureCount, hasChanged = isErased || (is_revoked && !isRevoked);
  erasureCount = Math.max(erasureCount, erasure_count);
  isRevoked = is_revoked;
  if (hasChanged) accessEvents.dispatchEvent(new CustomEvent("change", { detail: { isErased } }));
  return hasChanged;
}

export async function pollAccessStatus() {
  try {
    updateAccessStatus(await api("status"));
  } catch (error) {
    // Any other error is an outage, which changes nothing.
    if (error.status === 401) updateAccessStatus({ is_revoked: true });
  }
}

async function pollUnlessPolling() {
  if (isPolling) return;
  isPolling = true;
  await pollAccessStatus();
  isPolling = false;
}

if (initialCount) {
  setInterval(pollUnlessPolling, POLL_INTERVAL_MS);
  // Browsers throttle the timers of a hidden tab.
  document.addEventListener("visibilitychange", pollUnlessPolling);
}
