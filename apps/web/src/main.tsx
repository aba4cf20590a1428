import "./boot/jitless.ts";
import "./styles.css";
import { I18nProvider } from "@lingui/react";
import { connect } from "@patchbay/client";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { i18n } from "#i18n";
import { App } from "./app/app.tsx";
import { browserAccess } from "./boot/browser-access.ts";
import { desktopLink } from "./boot/desktop-link.ts";
import { firstPaint } from "./boot/first-paint.ts";
import { Gate } from "./boot/gate.tsx";
import { takeFromAddress } from "./boot/page-address.ts";
import { followHistory } from "./boot/page-history.ts";
import { menuLabels } from "./i18n/native-menu.ts";
import { say } from "./i18n/say.ts";
import { createServices } from "./state/services.ts";
import { loadLaterParts } from "./ui/later.tsx";

const desktop = window.patchbayDesktop;
const { code, workspace } = takeFromAddress(window);
const access = browserAccess({ origin: location.origin, storage: localStorage, code });

const services = createServices({
  connection: connect(desktop ? () => desktopLink(desktop) : access.open),
  storage: localStorage,
  desktop,
  openLink: (url) => void window.open(url, "_blank", "noopener,noreferrer"),
});
desktop?.translateWith(say);
const themeWindow = () => desktop?.setTheme(services.theme.get());
themeWindow();
services.theme.subscribe(themeWindow);
followHistory(services.navigation, window);
if (workspace) services.navigation.newChat(workspace);
desktop?.onOpenFolder((folder) => services.navigation.newChat(folder));

// Not before the chats are listed, since the host needs the processor until then.
const stopWaiting = services.agentList.subscribe(() => {
  if (services.agentList.get().loading) return;
  stopWaiting();
  void import("./markdown/warm-up.ts").then(({ warmUp }) => warmUp());
});

// A new link pasted over this page differs only in its fragment, which loads nothing by itself.
window.addEventListener("hashchange", () => location.hash.includes("code=") && location.reload());

const root = document.getElementById("root") as HTMLElement;
createRoot(root).render(
  <StrictMode>
    <I18nProvider i18n={i18n}>
      <Gate locked={access.locked} onToken={(token) => access.enter(token).then(() => location.reload())}>
        <App services={services} />
      </Gate>
    </I18nProvider>
  </StrictMode>,
);

void firstPaint(root).then(() => {
  desktop?.setMenuLabels(menuLabels);
  return loadLaterParts();
});
