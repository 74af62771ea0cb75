// The set-up calls of peers, and the form in which a new service can make them.
import type { Project } from "@skillwright/dotnet-projects";
import { displayType, type Member } from "@skillwright/program";
import { type Codebase, pathIn } from "../../codebase.ts";
import { ownSetUpOf, type StartUpCall } from "../../inferred/set-up-calls.ts";
import { serviceUnitOf } from "../units/unit.ts";
import type { Addition } from "./entry-point.ts";

/** Where a call goes, by the type of what a peer makes it on. */
const RECEIVERS: Record<string, { on: Addition["on"]; lead: string }> = {
  IServiceCollection: { on: "builder", lead: "Services." },
  IHostApplicationBuilder: { on: "builder", lead: "" },
  HostApplicationBuilder: { on: "builder", lead: "" },
  WebApplicationBuilder: { on: "builder", lead: "" },
  WebApplication: { on: "app", lead: "" },
};

/** A peer's set-up calls, without those of methods in the peer or its layers, which are no use to another. */
export async function borrowedCalls(codebase: Codebase, peer: Project): Promise<StartUpCall[]> {
  const unit = serviceUnitOf(codebase, peer).projects;
  const own = await ownSetUpOf(codebase, peer);
  return own.filter(({ targets }) => !targets.some((target) => isDeclaredIn(codebase, unit, target)));
}

/** A file that is only linked into a project is not its own. */
export function isDeclaredIn({ sourcesOf }: Codebase, projects: readonly Project[], { scope }: Member): boolean {
  return projects.some((project) =>
    sourcesOf(project).some((file) => file.path === scope.source?.path && !pathIn(project, file).startsWith("../")),
  );
}

/** A library's method is added as a peer calls it. */
export function sharedCall(example: StartUpCall): Addition | undefined {
  const { name, file, at, targets } = example;
  const form = file.source.text[at + name.length] === "(" && bareFormOf(example);
  return form
    ? { on: form.on, call: `${form.lead}${name}()`, namespace: targets[0]?.owner.namespace ?? "" }
    : undefined;
}

/** Of a call without arguments that ends its statement. Any other needs more than can be copied. */
function bareFormOf({ file, at }: StartUpCall) {
  const call = file.calls([at]).find((each) => each.at === at);
  if (!call?.receiver || call.args.some(({ value }) => value !== call.receiver)) return undefined;
  const form = RECEIVERS[displayType(file.typeOf(call.receiver))];
  return form && file.source.text[call.site.end] === ";" ? form : undefined;
}
