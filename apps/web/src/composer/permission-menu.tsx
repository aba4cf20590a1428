import { t } from "@lingui/core/macro";
import { Permission } from "@patchbay/contract";
import * as Menu from "@radix-ui/react-dropdown-menu";
import { Check, Eye, FilePen, ShieldCheck, ShieldOff } from "lucide-react";
import { sayField } from "../i18n/say.ts";
import { useSettings } from "../state/queries.ts";
import { Button } from "../ui/button.tsx";
import { MenuPanel } from "../ui/menu.tsx";

const levels = {
  plan: { Icon: Eye, label: t`Plan`, hint: t`Reads and searches, and changes nothing` },
  ask: { Icon: ShieldCheck, label: t`Ask first`, hint: t`Asks before edits, commands and MCP calls` },
  edits: {
    Icon: FilePen,
    label: t`Allow edits`,
    hint: t`Edits in this folder go ahead, and commands run in a sandbox`,
  },
  full: { Icon: ShieldOff, label: t`Full access`, hint: t`Never asks, and can do whatever you can` },
};

export function PermissionMenu({
  value,
  onChange,
}: {
  /** Absent until it is known. */
  value?: Permission;
  onChange(value: Permission): void;
}) {
  const current = value && levels[value];
  const settings = useSettings().data;
  const noSandbox = sayField(settings?.noSandbox, settings?.noSandboxPhrase);
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger asChild>
        <Button
          look="quiet"
          aria-label={current && t`Permission: ${current.label}`}
          className={value === "full" ? "text-warn!" : ""}
        >
          {current && <current.Icon className="size-3.5" />} {current?.label ?? t`Permission`}
        </Button>
      </Menu.Trigger>
      <MenuPanel label={t`Permission`} side="top" align="start" sideOffset={8} className="w-108">
        <Menu.RadioGroup value={value}>
          {Permission.options.map((level) => {
            const { Icon, label, hint } = levels[level];
            return (
              <Menu.RadioItem
                key={level}
                value={level}
                className="option gap-2.5"
                onSelect={() => onChange(level)}
              >
                <Icon className="text-muted" />
                <div className="flex-1">
                  <p className="font-medium">{label}</p>
                  {level === "edits" && noSandbox ? (
                    <p className="wrap-anywhere text-muted text-xs">
                      {t`Edits in this folder go ahead.`}{" "}
                      <span className="text-warn">{t`Commands ask first, since there is no sandbox.`}</span>{" "}
                      {noSandbox}
                    </p>
                  ) : (
                    <p className="text-muted text-xs">{hint}</p>
                  )}
                </div>
                <Menu.ItemIndicator>
                  <Check className="text-accent" />
                </Menu.ItemIndicator>
              </Menu.RadioItem>
            );
          })}
        </Menu.RadioGroup>
      </MenuPanel>
    </Menu.Root>
  );
}
