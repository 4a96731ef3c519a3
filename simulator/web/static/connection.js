// Talks to the server. Exchanges are numbered, so that it can tell what became of one that got no answer.

const TAB = crypto.randomUUID();
const TIME_OUT_MS = 10_000;

let number = 0;

export class Refusal extends Error {}

async function post(path, body = {}) {
  const response = await fetch(`${path}${location.search}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Tab": TAB, "X-Number": number },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIME_OUT_MS),
  });
  const reply = await response.json();
  if (!response.ok) throw new (response.status < 500 ? Refusal : Error)(reply.message);
  return reply;
}

export function exchange(body) {
  number += 1;
  return post("exchange", body);
}

// The latest exchange's own reply, if it was `made`. Otherwise it never will be, and this gives the table as it is.
export const check = () => post("check");

export const isReady = () => post("ready").catch(() => false);
