import { t } from "@lingui/core/macro";
import { type AppDomains, appFrameUrl, type CallApp, desktopFrameOrigin } from "@patchbay/contract";
import { ExternalLink } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useServices } from "../state/services.ts";
import { Button } from "../ui/button.tsx";
import { webAddress } from "../ui/links.tsx";
import { Refusal } from "../ui/states.tsx";
import { ApprovalCard } from "./approval-card.tsx";
import { keepFocus } from "./keep-focus.ts";
import { useAppRequests } from "./use-app-requests.ts";

const heights = { least: 40, first: 160, most: 720 };
/** An app can make a question appear under the pointer, so a click that comes sooner is not for the question. */
const readingMs = 600;

interface Props {
  itemId: string;
  app: CallApp;
  title: string;
  html: string;
  domains: AppDomains;
}

interface LinkQuestion {
  url: URL;
  answer(opened: boolean): void;
}

/** An app's page, and under it what the app asks of the person. */
export function AppFrame({ itemId, app, title, html, domains }: Props) {
  const { desktop, openLink } = useServices();
  const frame = useRef<HTMLIFrameElement>(null);
  const { request, approval } = useAppRequests(itemId);
  const [link, setLink] = useState<LinkQuestion>();
  const linkWaits = useRef(false);
  const [failure, setFailure] = useState<unknown>();
  const [wanted, setWanted] = useState(heights.first);
  const [height, setHeight] = useState(wanted);
  // Nor can it move a question that is being read.
  if (height !== wanted && !approval && !link) setHeight(wanted);

  async function askToOpen(address: string): Promise<boolean> {
    const url = webAddress(address);
    if (!url || linkWaits.current) return false;
    linkWaits.current = true;
    const opened = await new Promise<boolean>((answer) => setLink({ url, answer }));
    linkWaits.current = false;
    setLink(undefined);
    return opened;
  }

  const connect = useEffectEvent(async (element: HTMLIFrameElement, signal: AbortSignal) => {
    const { connectApp } = await import("./app-bridge.ts");
    const url = appFrameUrl(desktop ? desktopFrameOrigin : "", domains);
    const onHeight = (asked: number) =>
      setWanted(Math.ceil(Math.min(Math.max(asked, heights.least), heights.most)));
    await connectApp(
      element,
      { url, html, app, maxHeight: heights.most },
      { request, askToOpen, onHeight },
      signal,
    );
  });
  useEffect(() => {
    const gone = new AbortController();
    const close = (why: unknown) => {
      gone.abort();
      setFailure(why);
    };
    if (!frame.current) return;
    keepFocus(
      frame.current,
      () => close(new Error(t`This app kept taking the keyboard, so it was closed.`)),
      gone.signal,
    );
    connect(frame.current, gone.signal).catch(close);
    return () => gone.abort();
  }, []);

  if (failure) return <Refusal error={failure} className="p-3" />;

  return (
    <>
      <div>
        <iframe
          ref={frame}
          title={title}
          sandbox="allow-scripts allow-forms"
          allow="focus-without-user-activation 'none'"
          className="block w-full"
          style={{ height }}
        />
      </div>
      {approval && (
        <Question key={approval.id}>
          <ApprovalCard approval={approval} ofApp />
        </Question>
      )}
      {link && (
        <Question key={`${link.url} ${approval?.id}`}>
          <fieldset aria-label={t`This app wants to open a link.`} className="min-w-0 space-y-2.5 p-3">
            <p className="font-medium">{t`This app wants to open a link.`}</p>
            <p className="wrap-anywhere max-h-32 overflow-y-auto rounded-lg bg-subtle px-3 py-2 font-mono text-xs">
              {link.url.href}
            </p>
            <div className="flex flex-wrap gap-2">
              <Button
                look="primary"
                onClick={() => {
                  openLink(link.url.href);
                  link.answer(true);
                }}
              >
                {t`Open ${link.url.host}`} <ExternalLink className="size-3.5" />
              </Button>
              <Button onClick={() => link.answer(false)}>{t`Deny`}</Button>
            </div>
          </fieldset>
        </Question>
      )}
    </>
  );
}

function Question({ children }: { children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  const [fresh, setFresh] = useState(true);
  useEffect(() => {
    // The frame can be taller than the view. Only an app that is in use may move the view, and not one that polls.
    if (box.current?.parentElement?.querySelector("iframe") === document.activeElement)
      box.current?.scrollIntoView({ block: "nearest" });
    const timer = setTimeout(() => setFresh(false), readingMs);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div
      ref={box}
      aria-live="polite"
      className={`scroll-mb-8 border-t *:rounded-none *:border-0 ${fresh ? "pointer-events-none" : ""}`}
    >
      {children}
    </div>
  );
}
