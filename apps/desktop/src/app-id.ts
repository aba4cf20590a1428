/** Windows shows notifications only for an app that gives the id which its installer put on its shortcut. */
export const appId = "app.patchbay.desktop";
