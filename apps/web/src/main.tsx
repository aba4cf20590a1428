import "./boot/jitless.ts";
import "./styles.css";
import { connect } from "@patchbay/client";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/app.tsx";
import { createServices } from "./app/services.ts";
import { browserAccess } from "./boot/browser-access.ts";
import { desktopLink } from "./boot/desktop-link.ts";
import { Gate } from "./boot/gate.tsx";
import { takeFromAddress } from "./boot/page-address.ts";

const desktop = window.patchbayDesktop;
const { code, workspace } = takeFromAddress(window);
const access = browserAccess({ origin: location.origin, storage: localStorage, code });

const services = createServices({
  connection: connect(desktop ? () => desktopLink(desktop) : access.open),
  storage: localStorage,
  desktop,
  openLink: (url) => void window.open(url, "_blank", "noopener,noreferrer"),
});
if (workspace) services.navigation.newChat(workspace);

// A new link pasted over this page differs only in its fragment, which loads nothing by itself.
window.addEventListener("hashchange", () => location.hash.includes("code=") && location.reload());

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <Gate locked={access.locked} onToken={(token) => access.enter(token).then(() => location.reload())}>
      <App services={services} />
    </Gate>
  </StrictMode>,
);
