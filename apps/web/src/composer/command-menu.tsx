import { MarkTile } from "../ui/mark.tsx";
import { Empty, Failed, Loading } from "../ui/states.tsx";
import type { Command } from "./commands.ts";
import type { CommandMenuState } from "./use-command-menu.ts";

const reveal = (option: HTMLElement | null) => void option?.scrollIntoView({ block: "nearest" });

interface Props {
  menu: CommandMenuState;
  /** The read of the servers that the commands come from. */
  read: { isPending: boolean; error: Error | null };
}

export function CommandMenu({ menu, read }: Props) {
  if (!menu.open) return null;
  return (
    <div className="floating absolute inset-x-0 bottom-full mb-2 hidden max-h-72 overflow-y-auto p-1 group-has-[.tiptap:focus]/composer:block">
      {menu.matches.length > 0 ? (
        <div role="listbox" aria-label="Commands">
          {menu.matches.map((command, index) => (
            <div
              key={command.text}
              id={menu.optionId(command)}
              ref={command === menu.active ? reveal : undefined}
              role="option"
              tabIndex={-1}
              aria-selected={command === menu.active}
              className="option gap-2.5 py-0.75"
              onMouseMove={() => command === menu.active || menu.highlight(index)}
              onMouseDown={(event) => {
                event.preventDefault();
                menu.pick(command);
              }}
            >
              <MarkTile brand={command.integration} />
              <span className="max-w-full shrink-0 truncate font-mono text-xs">
                {command.text} <span className="text-muted">{usageOf(command)}</span>
              </span>
              <span className="ml-auto truncate text-muted text-xs">{command.description}</span>
            </div>
          ))}
        </div>
      ) : read.error ? (
        <Failed what="Could not read MCP servers." error={read.error} />
      ) : read.isPending ? (
        <Loading>Reading commands…</Loading>
      ) : (
        <Empty>No commands yet. Prompts of this chat's MCP servers appear here.</Empty>
      )}
    </div>
  );
}

function usageOf(command: Command): string {
  return command.arguments.map(({ name, required }) => (required ? `<${name}>` : `[${name}]`)).join(" ");
}

export function ArgumentHints({ command }: { command?: Command }) {
  if (!command?.arguments.length) return null;
  return (
    <div className="max-h-40 space-y-0.5 overflow-y-auto border-b px-3.75 py-2.5 text-muted text-xs">
      {command.arguments.map(({ name, description, required }) => (
        <p key={name}>
          <code className="text-text">{name}</code> {required ? "required" : "optional"}
          {description && ` · ${description}`}
        </p>
      ))}
      <p className="pt-1">
        Give them in this order or as name=value, with quotes round any that hold spaces.
      </p>
    </div>
  );
}
