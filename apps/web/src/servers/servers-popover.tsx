import { t } from "@lingui/core/macro";
import type { Capability, Server } from "@patchbay/contract";
import * as Popover from "@radix-ui/react-popover";
import * as Tabs from "@radix-ui/react-tabs";
import { useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { CapabilityList } from "../capabilities/capability-list.tsx";
import { longestTab, tabsOf } from "../capabilities/groups.ts";
import { kindLabel } from "../capabilities/kinds.tsx";
import { PluginParts } from "../capabilities/plugin-parts.tsx";
import { useCapabilities, useSavings } from "../capabilities/queries.ts";
import type { Chat } from "../state/chat.ts";
import { useEngineDeclaration } from "../state/engine-declaration.ts";
import type { SettingsPlace } from "../state/navigation.ts";
import { useServices } from "../state/services.ts";
import { useExternalEngine } from "../state/use-workspace.ts";
import { IconButton } from "../ui/button.tsx";
import { McpGlyph } from "../ui/mark.tsx";
import { PopoverPanel } from "../ui/popover.tsx";
import { Failed } from "../ui/states.tsx";
import { PresetsMenu } from "./presets-menu.tsx";
import { ServerList } from "./server-list.tsx";
import { ServerOptions } from "./server-options.tsx";

/** What a row's chevron has led to. */
type Inspected = { id: string; server: Server } | { id: string; plugin: Capability };

/** The popover hangs from its foot, so its tabs stay under the pointer only if all are about as tall. */
const heightFor = (rows: number) =>
  `min(${7.5 + rows * 2.75}rem, 32rem, var(--radix-popover-content-available-height))`;

export function ServersPopover({ chat }: { chat: Chat }) {
  const { navigation, readAgain } = useServices();
  const [open, setOpen] = useState(false);
  const [chosenTab, setTab] = useState("server");
  const [inspected, setInspected] = useState<Inspected>();
  const panel = useRef<HTMLDivElement>(null);
  /** The row whose options were last left. */
  const left = useRef<string>(undefined);
  const listed = useCapabilities();
  const engine = useEngineDeclaration(useExternalEngine());
  const savings = useSavings(chat.selection, open);
  const all = useMemo(
    () =>
      (listed.data?.capabilities ?? []).map((each) => ({
        ...each,
        tokens: savings?.get(each.id) ?? each.tokens,
      })),
    [listed.data, savings],
  );
  const tabs = tabsOf(all);
  const tabbed = tabs.length > 1;
  const tab = tabs.includes(chosenTab) ? chosenTab : "server";

  function toggle(opening: boolean) {
    setOpen(opening);
    if (!opening) return;
    setInspected(undefined);
    setTab("server");
    left.current = undefined;
    void readAgain("servers", "presets", "capabilities");
  }

  /** People come for the switches, so the focus passes over the tabs, the presets and the chevron. */
  function focusFirstRow(event?: Event) {
    event?.preventDefault();
    const first = panel.current?.querySelector<HTMLElement>("input, li button:enabled:not([data-opens])");
    (first ?? panel.current)?.focus();
  }

  function back() {
    left.current = inspected?.id;
    flushSync(() => setInspected(undefined));
    (chevronLeft() ?? panel.current)?.focus();
  }

  function chevronLeft() {
    const chevrons = [...(panel.current?.querySelectorAll<HTMLElement>("[data-opens]") ?? [])];
    return chevrons.find(({ dataset }) => dataset.opens === left.current);
  }

  /** Rows can come late, also on the way back from options that changed what is listed. */
  function focusLateRows() {
    if (document.activeElement !== panel.current) return;
    const chevron = chevronLeft();
    if (chevron) chevron.focus();
    else focusFirstRow();
  }

  function leaveFor(place: SettingsPlace) {
    setOpen(false);
    navigation.openSettings(place);
  }

  return (
    <Popover.Root open={open} onOpenChange={toggle}>
      <Popover.Trigger asChild>
        <IconButton label={t`MCP servers`}>
          <McpGlyph />
        </IconButton>
      </Popover.Trigger>
      <PopoverPanel
        ref={panel}
        aria-label={t`MCP servers`}
        className={tabbed ? "w-108" : "w-93"}
        style={open && tabbed ? { minHeight: heightFor(longestTab(all)) } : undefined}
        onOpenAutoFocus={focusFirstRow}
      >
        {inspected && "server" in inspected ? (
          <ServerOptions chat={chat} server={inspected.server} onBack={back} leaveFor={leaveFor} />
        ) : (
          <>
            {inspected && <PluginParts chat={chat} all={all} plugin={inspected.plugin} onBack={back} />}
            {/* Hidden and not gone, so that a long list is as it was left. */}
            <Tabs.Root
              value={tab}
              onValueChange={setTab}
              hidden={Boolean(inspected)}
              className="flex min-h-0 flex-1 flex-col"
            >
              <div className="flex shrink-0 items-start justify-between px-1.5 pt-1.5 pb-0.5">
                {tabbed ? (
                  <TabList tabs={tabs} />
                ) : (
                  <h2 className="py-1 pl-1.5 font-medium">{t`MCP servers`}</h2>
                )}
                <PresetsMenu chat={chat} hasOthers={tabbed} />
              </div>
              {engine?.unconfined && <Unconfined title={engine.title} />}
              {/* One panel that is always there, so that rows keep the focus when tabs arrive. */}
              <Tabs.Content
                value={tab}
                tabIndex={undefined}
                {...(!tabbed && { role: undefined, "aria-labelledby": undefined })}
                className="flex min-h-0 flex-1 flex-col"
              >
                {tab === "server" ? (
                  <ServerList
                    chat={chat}
                    savings={savings}
                    leaveFor={leaveFor}
                    onRead={focusLateRows}
                    onInspect={(server) => setInspected({ id: server.id, server })}
                  />
                ) : (
                  <>
                    {listed.error && (
                      <div className="mx-2 mb-1.5 shrink-0 rounded-lg bg-subtle">
                        <Failed
                          what={t`These are shown as they were last read.`}
                          error={listed.error}
                          retry={listed.refetch}
                        />
                      </div>
                    )}
                    <CapabilityList
                      key={tab}
                      chat={chat}
                      all={all}
                      kind={tab}
                      onOpen={(plugin) => setInspected({ id: plugin.id, plugin })}
                    />
                  </>
                )}
              </Tabs.Content>
            </Tabs.Root>
          </>
        )}
      </PopoverPanel>
    </Popover.Root>
  );
}

function Unconfined({ title }: { title: string }) {
  return (
    <p
      role="note"
      className="wrap-anywhere mx-2 mb-1.5 shrink-0 rounded-lg bg-subtle px-2.5 py-2 text-muted text-xs"
    >
      {t`${title} may load its own servers and set-up, which Patchbay cannot keep off. These switches cover only what Patchbay gives it.`}
    </p>
  );
}

function TabList({ tabs }: { tabs: string[] }) {
  return (
    <Tabs.List aria-label={t`What this chat can use`} className="flex flex-wrap">
      {tabs.map((kind) => (
        <Tabs.Trigger
          key={kind}
          value={kind}
          className="h-7 rounded-lg px-2.25 text-muted -outline-offset-2 hover:text-text aria-selected:bg-hover aria-selected:text-text"
        >
          {kindLabel(kind)}
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}
