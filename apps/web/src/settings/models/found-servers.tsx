import { plural, t } from "@lingui/core/macro";
import type { LocalServer, Settings } from "@patchbay/contract";
import { useQuery } from "@tanstack/react-query";
import { ListRow, Section } from "../../layout/page.tsx";
import { useServices } from "../../state/services.ts";
import { useChange } from "../../state/use-change.ts";
import { useReadOnFocus } from "../../state/use-read-on-focus.ts";
import { Button } from "../../ui/button.tsx";
import { toastFailure } from "../../ui/toast.ts";
import { localPresets, sameAddress } from "./presets.ts";

/** The model servers that are running on this computer and are not providers yet. With none, it shows nothing. */
export function FoundServers({ settings }: { settings: Settings }) {
  const { api } = useServices();
  const { data } = useQuery({
    queryKey: ["local-servers"],
    queryFn: ({ signal }) => api.providers.local(undefined, { signal }),
    staleTime: 0,
  });
  // The person may have left the window to start one.
  useReadOnFocus("local-servers");
  const isNew = ({ baseURL }: LocalServer) =>
    !settings.providers.some(({ config }) => sameAddress(config.baseURL, baseURL));
  const found = data?.servers.filter(isNew) ?? [];
  if (found.length === 0) return null;
  return (
    <Section title={t`Running on this computer`}>
      <ul className="card divide-y">
        {found.map((server) => (
          <FoundServer key={server.baseURL} server={server} settings={settings} />
        ))}
      </ul>
    </Section>
  );
}

function FoundServer({
  server: { kind, baseURL, models },
  settings,
}: {
  server: LocalServer;
  settings: Settings;
}) {
  const { api } = useServices();
  const { label } = localPresets[kind];
  const { host, port } = new URL(baseURL);
  const add = useChange(
    async () => {
      const id = settings.providers.some((provider) => provider.id === kind) ? `${kind}-${port}` : kind;
      await api.providers.save({ id, config: { type: "openai-compatible", baseURL } });
      if (!settings.model && models[0]) await api.settings.update({ model: `${id}/${models[0]}` });
    },
    toastFailure(t`Could not add ${label}`),
  );
  const count = plural(models.length, { one: "# model", other: "# models" });
  return (
    <ListRow brand={kind} name={label} words={`${count} · ${host}`}>
      <Button look="primary" aria-label={t`Use ${label}`} busy={add.isPending} onClick={() => add.mutate()}>
        {t`Use`}
      </Button>
    </ListRow>
  );
}
