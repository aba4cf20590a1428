import { t } from "@lingui/core/macro";
import { TooltipProvider } from "@radix-ui/react-tooltip";
import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { Toaster } from "sonner";
import { ChatPane } from "../chat/chat-pane.tsx";
import { useCommands } from "../state/commands.ts";
import { type Services, ServicesContext, useServices } from "../state/services.ts";
import { useObservable } from "../state/use-observable.ts";
import { Boundary } from "../ui/boundary.tsx";
import { Spinner } from "../ui/states.tsx";
import { useImeGuard } from "./ime.ts";
import { FolderDialog, Palette, Sidebar } from "./later-parts.tsx";
import { useNotifications } from "./notifications.ts";

const SettingsScreen = lazy(() => import("../settings/settings-screen.tsx"));
const ShortcutsSheet = lazy(() => import("./shortcuts-sheet.tsx"));

export function App({ services }: { services: Services }) {
  useCommands(services);
  useNotifications(services);
  useImeGuard();
  return (
    <ServicesContext value={services}>
      <QueryClientProvider client={services.queries}>
        <TooltipProvider delayDuration={400} disableHoverableContent>
          <Boundary failure={t`Patchbay could not be shown.`}>
            <Screens />
          </Boundary>
          <Reconnecting />
          <Toasts />
        </TooltipProvider>
      </QueryClientProvider>
    </ServicesContext>
  );
}

/** Clear of the composer, and of the toolbar of Changes while that is open. */
function Toasts() {
  const reviewing = useObservable(useServices().navigation.changes) !== null;
  return (
    <Toaster
      theme="system"
      containerAriaLabel={t`Notifications`}
      position={reviewing ? "bottom-right" : "top-right"}
      offset={{ top: 56, right: 16, bottom: 40 }}
      toastOptions={{
        unstyled: true,
        classNames: {
          toast: "floating flex w-full items-start gap-2.5 p-3 font-sans text-sm",
          title: "font-medium",
          description: "text-muted! wrap-anywhere",
          icon: "text-danger",
          actionButton: "ml-auto shrink-0 font-medium text-accent hover:underline",
        },
      }}
    />
  );
}

function Screens() {
  const { navigation, browsingFolders } = useServices();
  const place = useObservable(navigation.settings);
  const browsing = useObservable(browsingFolders);
  const searching = useObservable(navigation.searching);
  const showingShortcuts = useObservable(navigation.showingShortcuts);
  return (
    <>
      {/* Hidden and not removed, so that the chat keeps its scroll position and half-filled forms. */}
      <div
        className="flex h-full"
        inert={place !== null}
        style={{ visibility: place ? "hidden" : undefined }}
      >
        <Sidebar />
        <ChatPane />
      </div>
      {place && (
        <div className="fixed inset-0 flex bg-page">
          <Suspense>
            <SettingsScreen place={place} />
          </Suspense>
        </div>
      )}
      {searching && <Palette />}
      <Suspense>{showingShortcuts && <ShortcutsSheet />}</Suspense>
      {browsing && <FolderDialog onChoose={browsing.onChoose} onClose={() => browsingFolders.set(null)} />}
    </>
  );
}

function Reconnecting() {
  const away = useObservable(useServices().connection.status) === "reconnecting";
  return (
    <div role="status" className="pointer-events-none fixed top-14 left-1/2 z-40">
      {away && (
        <p className="flex items-center gap-1.5 rounded-full border bg-raised px-2.5 py-1 text-muted text-xs">
          <Spinner /> {t`Reconnecting…`}
        </p>
      )}
    </div>
  );
}
