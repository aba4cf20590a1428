packages:
  - apps/*
  - packages/*
  - scripts

allowBuilds:
  electron-winstaller: false
  esbuild: false
  koffi: false

verifyDepsBeforeRun: error

# Only the model data of this package is read, so the 100 MB of clients that it brings are left out.
overrides:
  "@earendil-works/pi-ai>@anthropic-ai/sdk": "-"
  "@earendil-works/pi-ai>@aws-sdk/client-bedrock-runtime": "-"
  "@earendil-works/pi-ai>@aws-sdk/credential-provider-node": "-"
  "@earendil-works/pi-ai>@google/genai": "-"
  "@earendil-works/pi-ai>@smithy/node-http-handler": "-"
  "@earendil-works/pi-ai>http-proxy-agent": "-"
  "@earendil-works/pi-ai>https-proxy-agent": "-"
  "@earendil-works/pi-ai>openai": "-"

catalog:
  "@anthropic-ai/sandbox-runtime": 0.0.84
  "@orpc/client": 1.16.1
  "@orpc/contract": 1.16.1
  "@orpc/openapi": 1.16.1
  "@orpc/server": 1.16.1
  "@orpc/zod": 1.16.1
  "@electric-sql/pglite": 0.6.4
  "@lydell/node-pty": 1.1.0
  "@napi-rs/image": ^1.15.0
  "@napi-rs/keyring": ^2.1.3
  "@vscode/ripgrep": ^1.18.0
  koffi: 3.3.6
  tokenx: ^2.2.2
  zod: ^4.6.7

permissions:
  ai:
    skills: false
