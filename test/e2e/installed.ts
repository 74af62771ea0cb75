import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioClientTransportV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { inject, onTestFinished } from "vitest";
import { WORKSPACE } from "../support/files.ts";

const info = { name: "e2e", version: "1.0.0" };

export const SERVERS = readdirSync(join(WORKSPACE, "servers")).map((name) => `${name}-mcp`);

/** `pnpm test:slow` installs it. */
export const INSPECTOR = join(
  WORKSPACE,
  "test/inspector/node_modules/@modelcontextprotocol/inspector/clients/launcher/build/index.js",
);

/** Both SDK generations, and both protocol eras. */
export const CLIENTS = {
  "SDK 1": (process) => [new ClientV1(info), new StdioClientTransportV1(process)],
  "SDK 2, protocol 2026-07-28": (process) => [
    new Client(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    new StdioClientTransport(process),
  ],
};

export function installedPackage(name) {
  return join(inject("installs"), name, "node_modules", name);
}

/** The script behind a command of an installed package. */
export function installedCommand(command, packageName = command) {
  const folder = installedPackage(packageName);
  return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin[command]);
}

export function run(command, args, options = {}) {
  const script = installedCommand(command, options.from);
  return spawnSync(process.execPath, [script, ...args], { encoding: "utf8", maxBuffer: 2 ** 28, ...options });
}

/** A client on an installed server's stdio. `ask` gives the text of an answer, and throws that of an error. */
export async function connect(command, { cwd, args = [], env, client = "SDK 2, protocol 2026-07-28" }) {
  const [mcp, transport] = CLIENTS[client]({
    command: process.execPath,
    args: [installedCommand(command), ...args],
    cwd,
    env: { XDG_CACHE_HOME: process.env.XDG_CACHE_HOME, ...env },
  });
  await mcp.connect(transport);
  onTestFinished(() => mcp.close());
  async function ask(name, toolArguments = {}) {
    const { content, isError } = await mcp.callTool({ name, arguments: toolArguments });
    if (isError) throw new Error(content[0].text);
    return content[0].text;
  }
  return { mcp, ask };
}
