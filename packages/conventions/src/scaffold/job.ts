import type { Project } from "@skillwright/dotnet-projects";
import { lineBreakAt } from "@skillwright/edits";
import type { Codebase } from "../codebase.ts";
import { EditorConfig } from "../declared/editorconfig.ts";
import { type PolicyRule, policyRules } from "../declared/policy-rules.ts";
import { majority } from "../inferred/peers.ts";
import { Draft } from "./draft.ts";
import { Ports } from "./ports.ts";
import type { NewProject, Service } from "./service.ts";
import { loadParser, type Parser } from "./syntax.ts";

/** What every step of a plan works with. */
export interface Job {
  codebase: Codebase;
  service: Service;
  draft: Draft;
  editorConfig: EditorConfig;
  ports: Ports;
  parser: Parser;
  /** The policy's rules for a new project. */
  rulesFor(project: NewProject): PolicyRule[];
}

export async function startJob(codebase: Codebase, service: Service, exemplar: Project | undefined): Promise<Job> {
  const { checkout, policy } = codebase;
  const editorConfig = new EditorConfig(checkout);
  const rules = policyRules(checkout, policy);
  const parser = await loadParser();
  return {
    codebase,
    parser,
    service,
    editorConfig,
    draft: new Draft(checkout, editorConfig, parser, usualLineBreak(codebase, exemplar)),
    ports: new Ports(codebase),
    rulesFor: (project) => rules.filter((rule) => rule.selects(project) && !rule.excuses(project, project.path)),
  };
}

/** That of most of a project's files, or else of its project file. */
function usualLineBreak({ aside, sourcesOf }: Codebase, project: Project | undefined): string {
  const breaks = (project ? [project, ...sourcesOf(project)] : []).map((file) =>
    lineBreakAt(aside.text(file) ?? "", 0),
  );
  return majority(breaks.map((each) => [each]))[0] ?? breaks[0] ?? lineBreakAt("", 0);
}
