packages:
  - packages/*
  - servers/*
  - scripts
  - test

allowBuilds:
  esbuild: true
  # Only its .wasm is used, so the native binding is never compiled.
  tree-sitter-c-sharp: false

# Lets `npx pnpm <script>` work in a fresh clone.
verifyDepsBeforeRun: install

catalog:
  zod: 4.6.7
  "@modelcontextprotocol/client": 2.6.0
  "@modelcontextprotocol/server": 2.6.0

# The last releases that support Node 20: under knip, under the MCP conformance suite, and under @azure/identity.
overrides:
  "knip>strip-json-comments": 5.0.3
  "@octokit/request": 10.0.14
  "@azure/abort-controller": 2.1.2
  "@azure/core-auth": 1.10.1
  "@azure/core-client": 1.10.2
  "@azure/core-rest-pipeline": 1.24.0
  "@azure/core-tracing": 1.3.1
  "@azure/core-util": 1.13.1
  "@azure/logger": 1.3.0
  "@typespec/ts-http-runtime": 0.3.6

permissions:
  "@copilotkit/aimock":
    skills: false
