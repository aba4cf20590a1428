import type { Observable } from "@patchbay/client";
import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { useObservable } from "../app/use-observable.ts";
import { Screen } from "../ui/states.tsx";

export function Gate({ locked, children }: { locked: Observable<boolean>; children: ReactNode }) {
  if (!useObservable(locked)) return children;
  return (
    <main className="flex h-full">
      <Screen icon={<KeyRound />} title="This browser needs a new link">
        <p className="text-muted">
          A link to Patchbay works once. Run <code className="text-text">patchbay serve</code> in a terminal
          and open the address that it prints. Your chats are safe.
        </p>
      </Screen>
    </main>
  );
}
