import type { MenuCommand } from "@patchbay/contract";
import { useEffect } from "react";
import { toastFailure } from "../ui/toast.ts";
import type { Services } from "./services.ts";

export function runCommand(services: Services, command: MenuCommand) {
  const { navigation, desktop, agents, drafts } = services;
  switch (command) {
    case "new-chat": {
      // A new chat begins in the folder of the one on screen, unless a draft is waiting in another.
      const beside = agents.get().get(navigation.chat.get() ?? "");
      return navigation.newChat(drafts.text().get() ? undefined : beside?.workspace);
    }
    case "open-folder":
      if (!desktop) return services.browsingFolders.set(true);
      return void desktop
        .chooseFolder()
        .then((path) => path && navigation.newChat(path), toastFailure("Could not open the folder"));
    case "open-settings":
      if (!navigation.settings.get()) navigation.openSettings();
  }
}

export function useMenuCommands(services: Services) {
  useEffect(() => services.desktop?.onMenuCommand((command) => runCommand(services, command)), [services]);
}
