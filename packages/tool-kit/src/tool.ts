import type { Checkout } from "@skillwright/repo";
import * as z from "zod";
import type { Answer } from "./answer.ts";
import { parseArguments } from "./arguments.ts";
import { type Caveats, caveats } from "./caveats.ts";

/** What a tool does to the world: reads files, also reads the network, or creates and edits files. */
export type ToolEffect = "read" | "network" | "write";

export interface Context<Settings = unknown> {
  checkout: Checkout;
  /** The server's own flags, which its operator sets and a model cannot. */
  settings: Settings;
}

const page = z.int().min(1).max(100_000).optional().describe("Page of a long answer");

/** How a command ends: text to print, which replaces a tool's answer, and the exit code. */
export interface Ending {
  output?: string | Generator<string>;
  /** In place of a tool's answer, unless JSON is asked for. */
  answer?: Answer;
  exitCode?: number;
  /** Why it failed, for stderr. */
  complaint?: string;
}

export interface ToolDefinition<
  Input extends z.ZodObject,
  Output extends z.ZodObject,
  Flags extends z.ZodObject,
  Settings,
> {
  name: string;
  description: string;
  effect: ToolEffect;
  /** It prepares a change to the work tree, so it cannot read a commit instead. Implied for a tool that writes. */
  needsWorkTree?: boolean;
  /** Flat and strict. The kit adds `page`, except to a tool that writes: a second page would be a second call. */
  input: Input;
  /** The arguments that the command line takes without a flag, in order. By default, `path`. */
  positionals?: readonly (keyof z.input<Input> & string)[];
  /** The lists that hold paths. Like `path`, they start at the working folder on the command line. */
  pathLists?: readonly (keyof z.input<Input> & string)[];
  /** The kit adds `skipped` and `warnings`, from the checkout. */
  output: Output;
  run(input: z.output<Input>, context: Context<Settings>): Promise<z.output<Output>>;
  render(data: z.output<Output>, input: z.output<Input>): Answer;
  /** Flags that only the command line has, such as `--fail-on`, and what they do with the data. */
  command?: {
    flags: Flags;
    /** Refuses flags that are at odds with the arguments, before any work is done. */
    check?(input: z.output<Input>, flags: z.output<Flags>): void;
    finish(
      data: z.output<Output> & Caveats,
      flags: z.output<Flags>,
      context: Context<Settings>,
    ): Ending | Promise<Ending>;
  };
}

export interface ToolOutcome {
  data: Record<string, unknown> & Caveats;
  page: number;
  /** What was asked, whichever the page. */
  call: unknown;
  render(): Answer;
  finish(): Ending | Promise<Ending>;
}

/** A tool as the MCP server, the command line and the reference see it, whatever its own types. */
export interface Tool<Settings = unknown> {
  name: string;
  description: string;
  effect: ToolEffect;
  needsWorkTree: boolean;
  input: z.ZodObject;
  positionals: readonly string[];
  pathLists: readonly string[];
  output: z.ZodObject;
  flags: z.ZodObject;
  call: (args: unknown, context: Context<Settings>, flags?: unknown) => Promise<ToolOutcome>;
}

export function defineTool<
  Input extends z.ZodObject,
  Output extends z.ZodObject,
  Flags extends z.ZodObject,
  Settings = unknown,
>(definition: ToolDefinition<Input, Output, Flags, Settings>): Tool<Settings> {
  const { name, description, effect, run, render, command } = definition;
  const input = definition.input.safeExtend((effect === "write" ? {} : { page }) as z.ZodRawShape);
  return {
    name,
    description,
    effect,
    needsWorkTree: definition.needsWorkTree ?? effect === "write",
    input,
    pathLists: definition.pathLists ?? [],
    positionals: definition.positionals ?? ("path" in input.shape ? ["path"] : []),
    output: definition.output.extend(caveats.shape),
    flags: command?.flags ?? z.strictObject({}),
    async call(args, context, flags = {}) {
      const parsed = parseArguments(input, args) as z.output<Input> & { page?: number };
      const parsedFlags = command && parseArguments(command.flags, flags);
      if (parsedFlags) command?.check?.(parsed, parsedFlags);
      const result = await run(parsed, context);
      const data = { ...result, skipped: context.checkout.skipped, warnings: context.checkout.warnings };
      return {
        data,
        page: parsed.page ?? 1,
        call: [name, { ...parsed, page: undefined }],
        render: () => render(result, parsed),
        finish: () => (command && parsedFlags ? command.finish(data, parsedFlags, context) : {}),
      };
    },
  };
}
