import * as Radix from "@radix-ui/react-dialog";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { Refusal } from "./states.tsx";

interface DialogProps {
  title: string;
  description: string;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, description, onClose, children }: DialogProps) {
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-30 bg-scrim" />
        <Radix.Content
          className="floating fixed top-[12vh] left-1/2 flex max-h-[80vh] w-120 max-w-[calc(100vw-2rem)] -translate-x-1/2 flex-col gap-4 overflow-y-auto p-5"
          onCloseAutoFocus={() => {
            if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
          }}
        >
          <div className="wrap-anywhere">
            <Radix.Title className="font-medium text-base">{title}</Radix.Title>
            <Radix.Description className="text-muted">{description}</Radix.Description>
          </div>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmProps extends Omit<DialogProps, "children"> {
  action: string;
  onConfirm(): Promise<unknown>;
}

export function Confirm({ action, onConfirm, ...dialog }: ConfirmProps) {
  const confirm = useMutation({ mutationFn: onConfirm, onSuccess: dialog.onClose });
  return (
    <Dialog {...dialog}>
      <Refusal error={confirm.error} />
      <div className="flex justify-end gap-2">
        <Button onClick={dialog.onClose}>Cancel</Button>
        <Button look="danger" busy={confirm.isPending} onClick={() => confirm.mutate()}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
