/**
 * Plays a person's browser from an authorization URL, through oidc-provider's login and consent forms, as far
 * as the redirect back to the client. Returns that address without visiting it.
 */
export async function walkToCallback(authorizeUrl: string, issuer: string, refuse: boolean): Promise<URL> {
  const cookies = new Map<string, string>();
  let url = new URL(authorizeUrl);
  let form: URLSearchParams | undefined;
  if (url.origin !== issuer) throw new Error(`${url.origin} is not this test's authorization server`);

  for (let hop = 0; hop < 20; hop++) {
    if (url.origin !== issuer) return url;
    const response = await fetch(url, {
      method: form ? "POST" : "GET",
      body: form,
      headers: { cookie: [...cookies.values()].join("; ") },
      redirect: "manual",
    });
    for (const header of response.headers.getSetCookie()) {
      const [pair = ""] = header.split(";");
      cookies.set(pair.slice(0, pair.indexOf("=")), pair);
    }
    const page = await response.text();
    const location = response.headers.get("location");
    const prompt = /name="prompt" value="(\w+)"/.exec(page)?.[1];
    form = undefined;
    if (location) url = new URL(location, url);
    else if (prompt === "consent" && refuse) url = new URL(`${url.href}/abort`);
    else if (prompt) form = new URLSearchParams({ prompt, login: "person", password: "any" });
    else throw new Error(`The authorization server answered ${response.status}: ${page.slice(-600)}`);
  }
  throw new Error("The authorization server never sent the browser back");
}
