// A tool's definition is sent with every request and costs tokens, so the model is offered only the tools that it
// needs.
import { SERVERS } from "../installation.ts";
import type { LoadedSkill } from "../skills/chain.ts";
import type { ServerTool } from "../tool.ts";

/** OpenAI and Azure refuse a request with more. */
export const MAX_TOOLS = 128;

/**
 * The tools that are worth telling the model of, those that the skills name first. Where the skills name the tools
 * that they use, the rest of Skillwright's own are left out. Other servers are there because the user added them.
 */
export function shortlist(tools: readonly ServerTool[], skills: readonly LoadedSkill[]): ServerTool[] {
  const named = skills.map(({ instructions, filesRead, allowedTools }) => {
    if (allowedTools.length > 0) return [];
    const words = new Set([instructions, ...filesRead].join("\n").split(/[^\w-]+|__/));
    // A name without an underscore, such as `search`, could be an ordinary word.
    return tools.filter(({ path }) => words.has(ownName(path)) && ownName(path).includes("_"));
  });
  const first = new Set(named.flat());
  const keepsAll = named.length === 0 || named.some(({ length }) => length === 0);
  const isKept = ({ server }: ServerTool) => keepsAll || !SERVERS.some(({ name }) => name === server);
  return [...first, ...tools.filter((tool) => !first.has(tool) && isKept(tool))];
}

function ownName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
