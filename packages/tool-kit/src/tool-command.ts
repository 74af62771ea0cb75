import { resolve } from "node:path";
import { atCommit, Checkout, InputError } from "@skillwright/repo";
import type * as z from "zod";
import { unpaged } from "./answer.ts";
import { parseArguments } from "./arguments.ts";
import { openCache } from "./cache-settings.ts";
import { refuseStray } from "./command.ts";
import { toolFlags, toolRootFlags } from "./common-flags.ts";
import type { Environment } from "./environment.ts";
import { noSuchPage } from "./failure.ts";
import { fieldPicker } from "./field-picker.ts";
import type { CommandLine } from "./flags.ts";
import { jsonPieces } from "./json-pieces.ts";
import { pagesOf } from "./pages.ts";
import { heedingReadOnly } from "./read-only.ts";
import { commandRoots, realPartOf } from "./root-choice.ts";
import { offeredTools, type Server } from "./server.ts";
import { forTerminal, progressBar } from "./terminal.ts";
import type { Ending, Tool } from "./tool.ts";

/** Runs a tool as a subcommand. */
export async function runTool<Settings extends z.ZodObject>(
  server: Server<Settings>,
  tool: Tool<z.output<Settings>>,
  line: CommandLine,
  environment: Environment,
): Promise<Ending> {
  const { cwd, stdout, stderr } = environment;
  const { json, fields } = parseArguments(toolFlags, line.valuesFor(toolFlags));
  const pick = fields && fieldPicker(tool.output, fields);
  const settings = parseArguments(server.settings, line.valuesFor(server.settings));
  if (!offeredTools(server, settings).includes(tool))
    throw new InputError("This command writes files, which --read-only rules out.");
  const input = line.valuesFor(tool.input);
  const open = tool.positionals.filter((key) => input[key] === undefined);
  refuseStray(
    line.positionals[open.length],
    "include" in tool.input.shape ? " For several files, use --include a,b." : "",
  );
  for (const [index, key] of open.slice(0, line.positionals.length).entries()) input[key] = line.positionals[index];

  const { root, at } = parseArguments(toolRootFlags, line.valuesFor(toolRootFlags));
  if (at !== undefined && tool.needsWorkTree) throw new InputError("This command needs the work tree. Leave out --at.");
  const path = resolve(cwd, String(input.path ?? root[0] ?? "."));
  let roots = server.roots?.(settings, cwd);
  if (roots === undefined) {
    if ("path" in tool.input.shape) input.path = path;
    for (const key of tool.pathLists.filter((each) => input[each] !== undefined)) {
      input[key] = String(input[key])
        .split(",")
        .map((each) => resolve(cwd, each.trim()));
    }
    roots = commandRoots(root, cwd, path);
  }

  const bar = progressBar(stderr);
  const cache = openCache(settings, environment);
  const current = new Checkout(roots, { onProgress: bar.update }, cache);
  const checkout = at === undefined ? current : await atCommit(current, realPartOf(path), at);
  const call = () => tool.call(input, { checkout, settings }, line.valuesFor(tool.flags));
  const outcome = await heedingReadOnly(settings, call).finally(() => {
    bar.clear();
    cache?.close();
  });
  const { output, answer, ...ending } = await heedingReadOnly(settings, outcome.finish);
  if (output !== undefined) return { output, ...ending };
  const data = pick?.(outcome.data) ?? outcome.data;
  if (json || pick) return { output: stdout.isTTY ? JSON.stringify(data, null, 2) : jsonPieces(data), ...ending };
  if (answer) return { output: forTerminal(unpaged(answer, outcome.data), stdout), ...ending };
  const memory = openCache(settings, environment);
  const pages = pagesOf(outcome, checkout, (next) => `add --page ${next}`, memory);
  memory?.close();
  const text = pages[outcome.page - 1];
  if (text === undefined) throw noSuchPage(outcome.page, pages.length);
  return { output: forTerminal(text, stdout), ...ending };
}
