import { ArrowLeft, Sparkles } from "lucide-react";
import type { SettingsPlace } from "../app/navigation.ts";
import { useServices } from "../app/services.ts";
import { SideButton, sideColumn } from "../sidebar/side.tsx";
import { McpGlyph } from "../ui/mark.tsx";
import { AddServerPage, EditServerPage } from "./integrations/edit-pages.tsx";
import { IntegrationsPage } from "./integrations/integrations-page.tsx";
import { ServerPage } from "./integrations/server-page.tsx";
import { ModelsPage } from "./models/models-page.tsx";

export default function SettingsScreen({ place }: { place: SettingsPlace }) {
  const { navigation } = useServices();
  const link = (page: SettingsPlace["page"]) => ({
    "aria-current": place.page === page ? ("page" as const) : undefined,
    onClick: () => navigation.openSettings({ page }),
  });
  return (
    <>
      <nav aria-label="Settings" className={`${sideColumn} px-2 pt-3`}>
        <SideButton onClick={navigation.closeSettings}>
          <ArrowLeft /> Back to chat
        </SideButton>
        <p className="mt-3.5 mb-1.25 px-2 font-medium text-muted text-xs">Settings</p>
        <SideButton {...link("models")}>
          <Sparkles /> Models
        </SideButton>
        <SideButton {...link("integrations")}>
          <McpGlyph /> Integrations
        </SideButton>
      </nav>
      {pageAt(place)}
    </>
  );
}

function pageAt(place: SettingsPlace) {
  if (place.page === "models") return <ModelsPage />;
  switch (place.view) {
    case undefined:
      return <IntegrationsPage />;
    case "add":
      return <AddServerPage />;
    case "server":
      return <ServerPage key={place.server} id={place.server} />;
    case "edit":
      return <EditServerPage key={place.server} id={place.server} />;
  }
}
