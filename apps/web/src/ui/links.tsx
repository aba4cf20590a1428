import type { ReactNode } from "react";

/** The address if it is safe to hand to a browser. Models and servers can write any scheme. */
export function webAddress(text: string): URL | undefined {
  const url = URL.parse(text);
  return url?.protocol === "https:" || url?.protocol === "http:" ? url : undefined;
}

/** The one way to show bytes from the host that the Content Security Policy allows. */
export function dataUrl({ mediaType, base64 }: { mediaType: string; base64: string }): string {
  return `data:${encodeURI(mediaType)};base64,${base64}`;
}

/** A link to the web, or plain text when `href` is anything else. */
export function WebLink({ href, children }: { href: string; children: ReactNode }) {
  const url = webAddress(href);
  if (!url) return <span title={href}>{children}</span>;
  return (
    <a
      href={url.href}
      title={url.href}
      target="_blank"
      rel="noopener noreferrer"
      className="rounded-xs text-accent underline decoration-accent/40 underline-offset-2 hover:decoration-accent"
    >
      {children}
    </a>
  );
}
