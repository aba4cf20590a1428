import { t } from "@lingui/core/macro";
import { promptCommand, type ServerDetail } from "@patchbay/contract";
import { type ReactNode, useState } from "react";
import { sayField } from "../../i18n/say.ts";
import { Section } from "../../layout/page.tsx";
import { useServices } from "../../state/services.ts";
import { useChange } from "../../state/use-change.ts";
import { useWhere } from "../../state/use-workspace.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Empty } from "../../ui/states.tsx";
import { toastFailure } from "../../ui/toast.ts";

export function ServerContents({ server }: { server: ServerDetail }) {
  const { api } = useServices();
  const where = useWhere();
  const { id, tools, resources, prompts } = server;
  const askAgain = useChange(
    (tool: string) => api.servers.askAgain({ id, ...where, tool }),
    toastFailure(t`Could not change the tool`),
  );
  const connected = server.state === "connected";
  // What the person may need to act on is never behind "Show all".
  const notable = (tool: ServerDetail["tools"][number]) =>
    Number(tool.alwaysAllowed || Boolean(tool.skipped ?? tool.changed));
  const log = server.log.join("\n");
  return (
    <>
      <List
        title={t`Tools`}
        empty={
          connected
            ? t`It offers no tools.`
            : t`Its tools, resources and prompts are listed once it has connected.`
        }
      >
        {tools
          .toSorted((a, b) => notable(b) - notable(a))
          .map((tool) => (
            <Entry
              key={tool.name}
              name={tool.name}
              tag={[tool.appOnly && t`App only`, tool.readOnly && t`Read-only`].filter(Boolean).join(" · ")}
              description={tool.description}
              warning={
                tool.skipped
                  ? t`Not offered to models: ${sayField(tool.skipped, tool.skippedPhrase)}`
                  : tool.changed
                    ? t`It has changed since you allowed it, so it asks again.`
                    : undefined
              }
            >
              {tool.alwaysAllowed && (
                <p className="flex shrink-0 items-center gap-2 text-muted text-xs">
                  {t`Always allowed`}
                  <Button
                    look="link"
                    aria-label={t`Ask again before ${tool.name}`}
                    busy={askAgain.isPending}
                    onClick={() => askAgain.mutate(tool.name)}
                  >
                    {t`Ask again`}
                  </Button>
                </p>
              )}
            </Entry>
          ))}
      </List>
      {(connected || resources.length > 0) && (
        <List title={t`Resources`} empty={t`It offers no resources.`}>
          {resources.map(({ uri, name, description }) => (
            <Entry key={uri} name={uri} tag={name !== uri && name} description={description} />
          ))}
        </List>
      )}
      {(connected || prompts.length > 0) && (
        <List title={t`Prompts`} empty={t`It offers no prompts.`}>
          {prompts.map((prompt) => (
            <Entry
              key={prompt.name}
              name={promptCommand(id, prompt.name)}
              tag={prompt.arguments.map(({ name }) => name).join(", ")}
              description={prompt.description}
            />
          ))}
        </List>
      )}
      <Section
        title={t`Log`}
        note={t`Its most recent lines, with secrets masked.`}
        action={log && <CopyButton label={t`Copy log`} text={log} />}
      >
        {/* Reversed, so that it opens at its newest line and stays there. */}
        <div className="card flex max-h-72 flex-col-reverse overflow-y-auto">
          {log ? (
            <pre className="wrap-anywhere whitespace-pre-wrap p-3 text-xs leading-5">{log}</pre>
          ) : (
            <Empty>{t`Nothing logged yet.`}</Empty>
          )}
        </div>
      </Section>
    </>
  );
}

const SHOWN_AT_FIRST = 6;

function List({ title, empty, children }: { title: string; empty: string; children: ReactNode[] }) {
  const [all, setAll] = useState(false);
  const toggle = children.length > SHOWN_AT_FIRST && (
    <Button look="link" title={title} onClick={() => setAll(!all)}>
      {all ? t`Show fewer` : t`Show all ${children.length}`}
    </Button>
  );
  return (
    <Section title={title} action={toggle}>
      <div className="card">
        {children.length === 0 ? (
          <Empty>{empty}</Empty>
        ) : (
          <ul className="divide-y">{all ? children : children.slice(0, SHOWN_AT_FIRST)}</ul>
        )}
      </div>
    </Section>
  );
}

interface EntryProps {
  name: string;
  tag?: string | false;
  description?: string;
  warning?: string;
  children?: ReactNode;
}

function Entry({ name, tag, description, warning, children }: EntryProps) {
  return (
    <li className="flex items-center gap-4 px-3 py-2">
      <div className="wrap-anywhere flex-1 space-y-0.5 text-muted text-xs">
        <p>
          <code className="mr-1 font-medium text-text">{name}</code> {tag}
        </p>
        {description && (
          <p title={description} className="line-clamp-2">
            {description}
          </p>
        )}
        {warning && <p className="text-warn">{warning}</p>}
      </div>
      {children}
    </li>
  );
}
