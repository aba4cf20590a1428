import { readFileSync } from "node:fs";

/** Whether user namespaces are kept from programs that have no AppArmor profile, as on Ubuntu from 24.04. */
export function appArmorRestricts(): boolean {
  try {
    return readFileSync("/proc/sys/kernel/apparmor_restrict_unprivileged_userns", "utf8").trim() === "1";
  } catch {
    return false;
  }
}
