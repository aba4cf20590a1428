packages:
  - apps/*
  - packages/*
  - scripts

allowBuilds:
  esbuild: false

verifyDepsBeforeRun: error

catalog:
  "@orpc/client": 1.16.1
  "@orpc/contract": 1.16.1
  "@orpc/openapi": 1.16.1
  "@orpc/server": 1.16.1
  "@orpc/zod": 1.16.1
  "@electric-sql/pglite": 0.6.4
  "@napi-rs/keyring": ^2.1.3
  "@vscode/ripgrep": ^1.18.0
  zod: ^4.6.7

permissions:
  ai:
    skills: false
