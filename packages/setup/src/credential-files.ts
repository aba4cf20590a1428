import { basename, join } from "node:path";
import type { Environment } from "@patchbay/system";
import { userFolder } from "./home.ts";

const inHome = [
  ...[".ssh", ".gnupg", ".password-store", ".netrc", "_netrc", ".git-credentials", ".pgpass", ".my.cnf"],
  ...[".aws", ".azure", ".kube", ".oci", ".docker/config.json", ".vault-token", ".fly/config.yml"],
  ...[".terraform.d/credentials.tfrc.json", ".pulumi/credentials.json", ".cache/huggingface/token"],
  ...[".pypirc", ".gem/credentials", ".cargo/credentials", ".cargo/credentials.toml"],
  ...[".claude/.credentials.json", ".claude.json", ".codex/auth.json", ".codex/.credentials.json"],
  ...[".gemini/oauth_creds.json", ".gemini/mcp-oauth-tokens.json", ".gemini/.env", ".mcp-auth"],
  ".gemini/gemini-credentials.json",
  "Library/Keychains",
];
const inConfig = ["gcloud", "gh", "glab-cli", "git/credentials", "github-copilot", "doctl", "op", "rclone"];
const inData = ["keyrings", "kwalletd", "opencode/auth.json", "opencode/mcp-auth.json"];

/** The variables that move a store, and where it is then under their value. */
const moved = {
  AWS_SHARED_CREDENTIALS_FILE: "",
  AZURE_CONFIG_DIR: "",
  CLAUDE_CONFIG_DIR: ".credentials.json",
  CLOUDSDK_CONFIG: "",
  CODEX_HOME: "auth.json",
  DOCKER_CONFIG: "config.json",
  GH_CONFIG_DIR: "",
  GNUPGHOME: "",
  GOOGLE_APPLICATION_CREDENTIALS: "",
  KUBECONFIG: "",
};

/** Where SSH, cloud tools, package registries and other agents usually keep the person's sign-ins. */
export function credentialStores(env: Environment): string[] {
  const home = userFolder(env);
  const under = (folders: (string | undefined)[], names: string[]) =>
    folders.flatMap((folder) => (folder ? names.map((name) => join(folder, name)) : []));
  return [
    ...under([home], inHome),
    ...under([join(home, ".config"), env.XDG_CONFIG_HOME], inConfig),
    ...under([join(home, ".local/share"), env.XDG_DATA_HOME], inData),
    ...Object.entries(moved).flatMap(([variable, name]) => under([env[variable]], [name])),
  ];
}

const secretFile =
  /^\.env([.-].+)?$|\.env$|^\.(envrc|dev\.vars|netrc|pgpass|git-credentials)$|^id_(rsa|dsa|ecdsa|ed25519)$|\.(pem|key|p12|pfx)$/i;
const sample = /(^|[._-])(example|sample|template|tpl|dist|defaults?|schema)([._-]|$)/i;

/** Whether a file's name says that it holds secrets, as `.env` does and `.env.example` does not. */
export function hasSecretName(path: string): boolean {
  const name = basename(path);
  return secretFile.test(name) && !sample.test(name);
}
