import { t } from "@lingui/core/macro";
import type { InstallInput } from "@patchbay/contract";
import { LinesField, SelectField, TextField } from "../../../ui/field.tsx";

interface Props {
  input: InstallInput;
  value: string;
  error?: string;
  onChange(value: string): void;
}

export function InputField({ input, ...control }: Props) {
  const { label, description, kind, required, secret, multiple } = input;
  const choices = input.choices ?? (kind === "boolean" && !secret ? ["true", "false"] : undefined);
  const notes = [
    !required && t`Optional.`,
    multiple && t`One on each line.`,
    secret && t`Kept in the secret store.`,
  ];
  const hint = (
    <>
      <p>{description}</p>
      <p>{notes.filter(Boolean).join(" ")}</p>
    </>
  );
  const field = { label, hint, required, ...control };
  if (multiple) return <LinesField {...field} rows={2} />;
  if (!choices) return <TextField {...field} type={secret ? "password" : "text"} />;
  return (
    <SelectField {...field}>
      {[...new Set(["", ...choices, control.value])].map((choice) => (
        <option key={choice} value={choice}>
          {choice || "—"}
        </option>
      ))}
    </SelectField>
  );
}
