import { t } from "@lingui/core/macro";
import type { InstallInput, InstallPlan, InstallRequest } from "@patchbay/contract";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { sayField } from "../../../i18n/say.ts";
import { useAfterSaving } from "../../../servers/integration-queries.ts";
import { useServices } from "../../../state/services.ts";
import { useChange } from "../../../state/use-change.ts";
import { useWhere } from "../../../state/use-workspace.ts";
import { Button } from "../../../ui/button.tsx";
import { MoreOptions, SelectField, TextField } from "../../../ui/field.tsx";
import { Form } from "../../../ui/form.tsx";
import { WebLink } from "../../../ui/links.tsx";
import { Loading, Refusal } from "../../../ui/states.tsx";
import { InputField } from "./input-field.tsx";

interface Props {
  from: InstallRequest["from"];
  onWay(way: number): void;
  onDownload(way: number): void;
  onClose(): void;
}

type Values = Record<string, string>;

export function InstallForm({ from, onWay, onDownload, onClose }: Props) {
  const { api } = useServices();
  const { workspace } = useWhere();
  const afterSaving = useAfterSaving();
  const [name, setName] = useState<string>();
  const [open, setOpen] = useState<Values>({});
  const [secrets, setSecrets] = useState<Values>({});
  const [submitted, setSubmitted] = useState(false);

  // The plan depends on whether a secret was entered, and not on what it is.
  const entered = Object.entries(secrets).map(([key, value]) => [key, value.trim() && "entered"]);
  const request = {
    from,
    workspace,
    name: name?.trim() || undefined,
    values: { ...open, ...Object.fromEntries(entered) },
  };
  const {
    data: plan,
    error,
    isPlaceholderData,
    refetch,
  } = useQuery({
    queryKey: ["install-plan", request],
    queryFn: () => api.registry.plan(request),
    placeholderData: keepPreviousData,
    // What is on screen changes only by the person's hand, or after a refusal that says so.
    staleTime: Infinity,
    gcTime: 0,
  });
  const install = useChange(
    async (shown: { name: string; fingerprint: string }) => {
      const { id } = await api.registry.install({ ...request, ...shown, values: { ...open, ...secrets } });
      onClose();
      afterSaving([id]);
    },
    () => "server" in from && void refetch(),
  );
  const cancel = <Button onClick={onClose}>{t`Cancel`}</Button>;
  if (!plan)
    return (
      <>
        {error ? <Refusal error={error} /> : <Loading>{t`Reading the server…`}</Loading>}
        <div className="self-end">{cancel}</div>
      </>
    );

  const { ways, inputs, shown, download } = plan;
  const way = ways[plan.way];
  const taken = plan.nameTaken && !isPlaceholderData && !install.isPending;
  function submit() {
    if (!plan || isPlaceholderData || install.isPending) return;
    if (download) return onDownload(plan.way);
    setSubmitted(true);
    if (shown && !taken && !inputs.some(({ problem }) => problem))
      install.mutate({ name: plan.name, fingerprint: shown.fingerprint });
  }
  function field(input: InstallInput) {
    const [values, setValues] = input.secret ? [secrets, setSecrets] : [open, setOpen];
    return (
      <InputField
        key={input.key}
        input={input}
        value={(Object.hasOwn(values, input.key) ? values[input.key] : input.default) ?? ""}
        error={submitted ? sayField(input.problem, input.problemPhrase) : undefined}
        onChange={(value) => setValues({ ...values, [input.key]: value })}
      />
    );
  }
  const rest = inputs.filter(({ required, secret }) => !required && !secret);

  return (
    <Form onSubmit={submit}>
      <About about={plan.about} />
      {ways.length > 1 && (
        <SelectField
          label={t`Install from`}
          value={("server" in from ? from.way : undefined) ?? plan.way}
          onChange={(value) => {
            // What was entered for one package or address is not for another.
            for (const clear of [setOpen, setSecrets]) clear({});
            setSubmitted(false);
            install.reset();
            onWay(Number(value));
          }}
        >
          {ways.map(({ label }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a way is known by its place, and two can have one label
            <option key={index} value={index}>
              {label}
            </option>
          ))}
        </SelectField>
      )}
      {way?.unavailable && (
        <p role="alert" className="wrap-anywhere rounded-lg bg-warn/10 px-3 py-2">
          {sayField(way.unavailable, way.unavailablePhrase)}
        </p>
      )}
      {shown && (
        <TextField
          label={t`Save as`}
          maxLength={64}
          value={name ?? plan.name}
          placeholder={plan.name}
          error={taken ? t`A server with this name already exists.` : undefined}
          onChange={setName}
        />
      )}
      {inputs.filter((input) => !rest.includes(input)).map(field)}
      {rest.length > 0 && (
        <MoreOptions needsAttention={submitted && rest.some(({ problem }) => problem)}>
          {rest.map(field)}
        </MoreOptions>
      )}
      <Shown plan={plan} />
      <Refusal error={install.error} />
      <div className="flex items-center justify-end gap-2">
        {shown?.type === "stdio" && (
          <p className="mr-auto text-muted text-xs">{t`It will run with your rights.`}</p>
        )}
        {cancel}
        <Button
          look="primary"
          type="submit"
          disabled={!shown && !download}
          busy={install.isPending || isPlaceholderData}
        >
          {download ? t`Download` : t`Install`}
        </Button>
      </div>
    </Form>
  );
}

function About({ about: { name, version, description, website, deprecated } }: Pick<InstallPlan, "about">) {
  return (
    <div className="wrap-anywhere">
      <p>{description}</p>
      <p className="flex flex-wrap gap-x-3 text-muted text-xs">
        <code>
          {name} {version}
        </code>
        {website && <WebLink href={website}>{URL.parse(website)?.host}</WebLink>}
        {deprecated && <span className="text-warn">{t`Deprecated`}</span>}
      </p>
    </div>
  );
}

function Shown({ plan: { shown, download, sha256 } }: { plan: InstallPlan }) {
  const local = shown?.type === "stdio";
  const facts = [
    [local ? t`Command` : t`Address`, shown?.target ?? download],
    [local ? t`Variables` : t`Headers`, shown?.settings.join("\n")],
    [t`Folder`, shown?.folder],
    ["SHA-256", sha256],
  ].filter(([, value]) => value);
  return (
    <dl className="space-y-1.5 rounded-lg border bg-subtle p-3 text-xs empty:hidden">
      {facts.map(([term, value]) => (
        <div key={term} className="flex">
          <dt className="w-22 shrink-0 text-muted">{term}</dt>
          <dd className="wrap-anywhere min-w-0 whitespace-pre-wrap font-mono">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
