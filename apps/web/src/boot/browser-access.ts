import { t } from "@lingui/core/macro";
import { type Link, observable, socketLink } from "@patchbay/client";
import { sessionPath } from "@patchbay/contract";
import { z } from "zod";

const TOKEN_KEY = "patchbay.token";

interface Page {
  origin: string;
  storage: Storage;
  /** The one-time code from the link that opened the page. */
  code?: string;
}

/** How a browser reaches the host. `locked` is true while the host refuses the token that it has. */
export function browserAccess({ origin, storage, code }: Page) {
  const locked = observable(false);
  let unspentCode = code;

  async function tradeCode() {
    const response = await fetch(new URL(sessionPath, origin), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ code: unspentCode }),
    });
    unspentCode = undefined;
    // A used code is no reason to stop: the token that it gave may still be stored.
    if (response.ok)
      storage.setItem(TOKEN_KEY, z.object({ token: z.string() }).parse(await response.json()).token);
  }

  async function open(): Promise<Link> {
    if (unspentCode) await tradeCode();
    const token = storage.getItem(TOKEN_KEY);
    if (!token) {
      locked.set(true);
      throw new Error("This browser has no token.");
    }
    try {
      const link = await socketLink(origin, token);
      locked.set(false);
      return link;
    } catch (error) {
      // A WebSocket does not say why it failed, so HTTP tells a bad token from an absent host.
      locked.set(await isRefused(token));
      throw error;
    }
  }

  async function isRefused(token: string): Promise<boolean> {
    const headers = { authorization: `Bearer ${token}` };
    return (await fetch(new URL("/api/settings", origin), { headers })).status === 401;
  }

  async function enter(token: string): Promise<void> {
    if (!/^[\w-]+$/.test(token) || (await isRefused(token)))
      throw new Error(t`This host does not know that token. It may have been revoked.`);
    storage.setItem(TOKEN_KEY, token);
  }

  return { open, enter, locked };
}
