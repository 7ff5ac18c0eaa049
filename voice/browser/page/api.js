const PATIENCE_MS = 15000;

// The person that this tab shows. Every request names them, because tabs share cookies.
export const { person } = document.body.dataset;

// The server answered, and said no.
export class Refusal extends Error {
  constructor(status, text) {
    super(status === 401 ? "Your link has stopped working. Ask for a new one." : text);
    this.status = status;
  }
}

export async function api(path, body) {
  const where = new URLSearchParams({
    person,
    language: navigator.language,
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
  const response = await fetch(`api/${path}?${where}`, {
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  if (response.ok) return response.status === 204 ? null : response.json();
  const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Refusal(response.status, isOurs ? await response.text() : "The coach can't be reached.");
}
