import { t } from "@lingui/core/macro";
import { lazy, Suspense } from "react";
import { CopyButton } from "../ui/copy-button.tsx";

/** Highlighting is only a nicety: if it cannot be loaded, the code stays plain. */
const Highlighted = lazy(() =>
  import("./highlighted.tsx").catch(() => ({ default: ({ code }: { code: string }) => code })),
);

export function CodeBlock({
  code,
  language,
  complete,
}: {
  code: string;
  language?: string;
  complete: boolean;
}) {
  return (
    <div className="boxed rounded-lg border bg-subtle/60">
      <div className="flex items-center justify-between pt-1 pr-1 pl-3 text-muted text-xs">
        <span className="truncate">{language}</span>
        <CopyButton label={t`Copy code`} text={code} />
      </div>
      <pre className="overflow-x-auto px-3 pb-2.5 text-xs leading-5 -outline-offset-2">
        <code>
          {complete && language ? (
            <Suspense fallback={code}>
              <Highlighted code={code} language={language} />
            </Suspense>
          ) : (
            code
          )}
        </code>
      </pre>
    </div>
  );
}
