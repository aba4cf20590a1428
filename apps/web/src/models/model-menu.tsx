import * as Popover from "@radix-ui/react-popover";
import { useQueries, useQuery } from "@tanstack/react-query";
import { Command } from "cmdk";
import { Check, ChevronDown } from "lucide-react";
import { useState } from "react";
import { useSettings } from "../app/queries.ts";
import { useServices } from "../app/services.ts";
import { Button } from "../ui/button.tsx";
import { SearchRow } from "../ui/field.tsx";
import { PopoverPanel } from "../ui/popover.tsx";
import { Empty, Failed, Loading } from "../ui/states.tsx";
import { modelsQuery, splitModel, typedModels } from "./models.ts";

/** A router lists hundreds of models; searching reaches the rest. */
const SHOWN_PER_PROVIDER = 60;

interface Props {
  value?: string;
  onChange(model: string): void;
  /** In Settings it chooses the default, and has no need of a way there. */
  inSettings?: boolean;
}

export function ModelMenu({ value, onChange, inSettings }: Props) {
  const { api, navigation } = useServices();
  const [open, setOpen] = useState(false);
  const { provider, model } = splitModel(value ?? "");
  // Naming the model is not worth a request to its provider, so only a list already read is used.
  const listed = useQuery({ ...modelsQuery(api, provider), enabled: false }).data;
  const name = listed?.find(({ id }) => id === model)?.name ?? (model || "Choose a model");

  const closing = (action: () => void) => {
    setOpen(false);
    action();
  };

  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <Button
          look={inSettings ? "secondary" : "quiet"}
          title={value}
          aria-label={`${inSettings ? "Default model" : "Model"}: ${name}`}
          className="min-w-0 max-w-60 shrink!"
        >
          <span className="truncate">{name}</span> <ChevronDown className="size-3.25" />
        </Button>
      </Popover.Trigger>
      <PopoverPanel aria-label="Models" side={inSettings ? "bottom" : "top"} className="w-88">
        <ModelList value={value} onChange={(ref) => closing(() => onChange(ref))} />
        {!inSettings && (
          <button
            type="button"
            className="shrink-0 rounded-b-xl border-t px-3 py-2 text-left text-muted text-xs -outline-offset-2 hover:text-text"
            onClick={() => closing(() => navigation.openSettings({ page: "models" }))}
          >
            Manage providers…
          </button>
        )}
      </PopoverPanel>
    </Popover.Root>
  );
}

function ModelList({ value, onChange }: Props) {
  const { api } = useServices();
  const settings = useSettings();
  const [search, setSearch] = useState("");
  const providers = settings.data?.providers.map(({ id }) => id) ?? [];
  const reads = useQueries({ queries: providers.map((id) => modelsQuery(api, id)) });
  const words = search.toLowerCase().split(/\s+/);

  const groups = providers.map((provider, index) => {
    const read = reads[index];
    const models = (read?.data ?? []).map(({ id, name }) => ({ ref: `${provider}/${id}`, id, name }));
    const found = models.filter(({ ref, name }) =>
      words.every((word) => `${ref} ${name}`.toLowerCase().includes(word)),
    );
    const shown = found.filter(({ ref }, at) => at < SHOWN_PER_PROVIDER || ref === value);
    return { provider, read, shown, more: found.length - shown.length };
  });
  const typed = typedModels(search.trim(), providers).filter(
    (ref) => !groups.some(({ shown }) => shown.some((model) => model.ref === ref)),
  );

  return (
    <Command
      label="Search models"
      shouldFilter={false}
      defaultValue={value}
      loop
      className="flex min-h-0 flex-col outline-none"
    >
      <SearchRow>
        <Command.Input value={search} onValueChange={setSearch} placeholder="Search, or type a model id" />
      </SearchRow>
      <Command.List
        label="Models"
        className="min-h-0 scroll-py-1 overflow-y-auto p-1 outline-none **:[[cmdk-group-heading]]:px-2 **:[[cmdk-group-heading]]:pt-2 **:[[cmdk-group-heading]]:pb-1 **:[[cmdk-group-heading]]:font-medium **:[[cmdk-group-heading]]:text-muted **:[[cmdk-group-heading]]:text-xs"
      >
        {settings.isPending && <Loading>Reading providers…</Loading>}
        {settings.error && <Failed what="Could not read the providers." error={settings.error} />}
        {settings.data?.providers.length === 0 && <Empty>No providers yet.</Empty>}
        {groups.map(({ provider, read, shown, more }) =>
          search && shown.length === 0 && read?.isSuccess ? null : (
            <Command.Group key={provider} heading={provider}>
              {shown.map(({ ref, id, name }) => (
                <Command.Item key={ref} value={ref} className="option" onSelect={() => onChange(ref)}>
                  <span className="max-w-4/5 shrink-0 truncate">{name}</span>
                  <span className="flex-1 truncate font-mono text-muted text-xs">{id !== name && id}</span>
                  {ref === value && <Check aria-label="Current" className="text-accent" />}
                </Command.Item>
              ))}
              <div className="wrap-anywhere px-2 text-muted text-xs *:py-1">
                {read?.isPending && <p>Reading models…</p>}
                {read?.error && <p className="text-danger">{read.error.message}</p>}
                {read?.data?.length === 0 && <p>It lists no models. Type an id to use one.</p>}
                {more > 0 && <p>Search to find {more} more.</p>}
              </div>
              {read?.error && !search && (
                <Command.Item
                  value={`retry ${provider}`}
                  className="option text-accent"
                  onSelect={() => read.refetch()}
                >
                  Try again
                </Command.Item>
              )}
            </Command.Group>
          ),
        )}
        {typed.length > 0 && (
          <Command.Group heading="Use as typed">
            {typed.map((ref) => (
              <Command.Item
                key={ref}
                value={ref}
                className="option font-mono text-xs"
                onSelect={() => onChange(ref)}
              >
                <span className="truncate">{ref}</span>
              </Command.Item>
            ))}
          </Command.Group>
        )}
        {search && <Command.Empty className="p-2 text-muted">No model matches.</Command.Empty>}
      </Command.List>
    </Command>
  );
}
