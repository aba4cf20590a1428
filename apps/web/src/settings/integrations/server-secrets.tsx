import { t } from "@lingui/core/macro";
import type { ServerDetail } from "@patchbay/contract";
import { useState } from "react";
import { sayError } from "../../i18n/say.ts";
import { Section } from "../../layout/page.tsx";
import { useTest } from "../../servers/integration-queries.ts";
import { useServices } from "../../state/services.ts";
import { useChange } from "../../state/use-change.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";

export function ServerSecrets({ server: { id, secrets } }: { server: ServerDetail }) {
  if (!secrets) return null;
  return (
    <Section title={t`Secrets`} note={t`Kept in the secret store.`}>
      {secrets.map((name) => (
        <Secret key={name} id={id} name={name} />
      ))}
    </Section>
  );
}

function Secret({ id, name }: { id: string; name: string }) {
  const { api } = useServices();
  const test = useTest();
  const [value, setValue] = useState("");
  const save = useChange(async () => {
    await api.servers.setSecret({ id, name, value });
    setValue("");
    test(id);
  });
  return (
    <Form onSubmit={() => value.trim() && save.mutate()}>
      <div className="flex items-start gap-2">
        <TextField
          label={name}
          type="password"
          placeholder={t`New value`}
          value={value}
          error={save.error ? sayError(save.error) : undefined}
          hint={<p role="status">{save.isSuccess && !value && t`Saved`}</p>}
          onChange={setValue}
        />
        <Button type="submit" className="mt-6" busy={save.isPending || !value.trim()}>
          {t`Save`}
        </Button>
      </div>
    </Form>
  );
}
