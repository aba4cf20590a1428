import { t } from "@lingui/core/macro";
import type { ElicitationAnswer } from "@patchbay/contract";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "../ui/button.tsx";
import { CheckField, Note, SelectField, TextField } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { contentOf, type Entry, errorOf, type FormField, fieldsOf } from "./elicitation-fields.ts";

interface Props {
  schema: Record<string, unknown>;
  busy: boolean;
  onSubmit(content: ElicitationAnswer["content"]): void;
  /** The buttons beside Submit. */
  children: ReactNode;
}

export function ElicitationForm({ schema, busy, onSubmit, children }: Props) {
  const fields = useMemo(() => fieldsOf(schema), [schema]);
  const [entries, setEntries] = useState<ReadonlyMap<string, Entry>>(new Map());
  const [tried, setTried] = useState(false);
  const filled = fields.map((field) => {
    const entry = entries.get(field.name) ?? field.initial;
    return { field, entry, error: errorOf(field, entry) };
  });

  function submit() {
    setTried(true);
    if (!filled.some(({ error }) => error)) onSubmit(contentOf(filled));
  }

  return (
    <Form onSubmit={submit}>
      {filled.map(({ field, entry, error }) => (
        <Control
          key={field.name}
          field={field}
          entry={entry}
          error={tried ? error : undefined}
          onChange={(next) => setEntries(new Map(entries).set(field.name, next))}
        />
      ))}
      <div className="flex items-center gap-2">
        <Button look="primary" type="submit" busy={busy}>
          {t`Submit`}
        </Button>
        {children}
      </div>
    </Form>
  );
}

function Control({
  field,
  entry,
  error,
  onChange,
}: {
  field: FormField;
  entry: Entry;
  error?: string;
  onChange(entry: Entry): void;
}) {
  const { property, options, required } = field;
  const title = property.title ?? field.name;
  const shared = {
    label: required ? t`${title} (required)` : title,
    hint: property.description,
    error,
    onChange,
  };
  if (typeof entry === "boolean") return <CheckField {...shared} label={title} checked={entry} />;
  if (Array.isArray(entry)) {
    return (
      <fieldset aria-invalid={Boolean(error)} tabIndex={-1} className="outline-none">
        <legend className="font-medium">{shared.label}</legend>
        {options?.map(({ value, label }) => (
          <CheckField
            key={value}
            label={label}
            checked={entry.includes(value)}
            onChange={(on) => onChange(on ? [...entry, value] : entry.filter((each) => each !== value))}
          />
        ))}
        <Note hint={shared.hint} error={error} />
      </fieldset>
    );
  }
  if (!options)
    return <TextField {...shared} type={property.format === "date" ? "date" : "text"} value={entry} />;
  return (
    <SelectField {...shared} value={entry}>
      <option value="">{t`Choose…`}</option>
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
