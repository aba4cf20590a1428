import { I18nProvider } from "@lingui/react";
import { connect, type Link } from "@patchbay/client";
import type { DesktopBridge } from "@patchbay/contract";
import { render, screen, waitFor } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { StrictMode } from "react";
import { onTestFinished } from "vitest";
import { i18n } from "#i18n";
import { App } from "../app/app.tsx";
import { createServices } from "../state/services.ts";
import { loadLaterParts } from "../ui/later.tsx";
import { type HostOptions, openHost, openLink, type TestHost } from "./host.ts";

interface Options extends HostOptions {
  /** The selected chat: the first unless given, and null for a new one. */
  chat?: string | null;
  desktop?: DesktopBridge;
  /** Runs before the app first reaches the host. */
  prepare?(host: TestHost): unknown;
}

/** The whole app, talking over a message port to the real host. */
export async function openApp({ chat, desktop, prepare, ...options }: Options = {}) {
  const [host] = await Promise.all([openHost(options), loadLaterParts()]);
  await prepare?.(host);
  const opened: string[] = [];
  let link: Link | undefined;
  let reachable = Promise.resolve();

  async function open() {
    await reachable;
    link = openLink();
    return host.wrap(link);
  }

  function mount() {
    const connection = connect(open);
    const services = createServices({
      connection,
      storage: localStorage,
      desktop,
      openLink: (url) => opened.push(url),
    });
    const { unmount } = render(
      <StrictMode>
        <I18nProvider i18n={i18n}>
          <App services={services} />
        </I18nProvider>
      </StrictMode>,
    );
    onTestFinished(connection.close);
    return () => {
      unmount();
      connection.close();
    };
  }

  localStorage.setItem("patchbay.chat", JSON.stringify(chat === undefined ? host.id || null : chat));
  let close = mount();
  const user = userEvent.setup();
  const atOnce = user.setup({ delay: null });
  return {
    host,
    user,
    /** The addresses handed to the system's browser. */
    opened,
    /** Waits until the control takes a press. No timer runs between finding and clicking it, so no render replaces it. */
    async press(name: string | RegExp, role = "button") {
      const ready = () => {
        const control = screen.getByRole(role, { name });
        if (control.matches(":disabled, [aria-disabled=true]")) throw new Error(`${name} takes no press.`);
        return control;
      };
      let control: HTMLElement;
      do control = await waitFor(ready);
      while (!control.isConnected);
      await atOnce.click(control);
    },
    /** Adds to the draft by pasting, since jsdom cannot edit rich text key by key. */
    async write(text: string) {
      editor().focus();
      await user.paste(text);
    },
    reload() {
      close();
      close = mount();
    },
    /** The host is out of reach until the returned function is called. */
    disconnect(): () => void {
      const { promise, resolve } = Promise.withResolvers<void>();
      reachable = promise;
      link?.close();
      return resolve;
    },
  };
}

export const editor = () => screen.getByRole("textbox", { name: "Message" });

/** Each chip under `within`, in brackets if it is muted. */
export const chips = (within: Element = editor()) =>
  [...within.querySelectorAll<HTMLElement>("[data-chip]")].map(({ dataset, textContent }) =>
    dataset.chip === "muted" ? `(${textContent})` : textContent,
  );

export const draftText = () => [...editor().children].map((line) => line.textContent).join("\n");
