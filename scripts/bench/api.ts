import type { Scratch } from "@patchbay/testkit";

/** Calls the running host's HTTP API: a POST with a body, and a GET without. */
export async function callApi<Answer>(scratch: Scratch, path: string, body?: object): Promise<Answer> {
  const { url, token } = JSON.parse(scratch.read("patchbay/host.json"));
  const response = await fetch(`${url}/api${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as Answer;
}
