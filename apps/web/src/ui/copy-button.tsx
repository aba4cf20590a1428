import { t } from "@lingui/core/macro";
import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "./button.tsx";
import { toastFailure } from "./toast.ts";

export function CopyButton({
  label,
  text,
  className = "",
}: {
  label: string;
  text: string;
  className?: string;
}) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = () =>
    navigator.clipboard.writeText(text).then(() => setCopied(true), toastFailure(t`Could not copy`));
  return (
    <Button
      look="icon"
      className={`size-6! *:size-3.5 ${className}`}
      title={label}
      aria-label={copied ? t`Copied` : label}
      onClick={copy}
    >
      {copied ? <Check /> : <Copy />}
    </Button>
  );
}
