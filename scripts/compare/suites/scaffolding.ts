import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { bindingsCommand } from "../../oracles/bindings.ts";
import { execute, jsonLines } from "../../programs.ts";
import type { Repositories, Result } from "../../suites.ts";
import { builtServer } from "../../workspace.ts";

interface Attempt {
  repository: string;
  like?: string;
  kind: string;
  /** How many projects, apart from tests, the new unit should have. */
  layers: number;
}

interface Plan {
  name: string;
  decisions: string[];
  kind: string;
  source: string;
  faults: { text: string; path?: string }[];
  created: { path: string }[];
  edited: { path: string }[];
}

interface CompilerError {
  project: string;
  path: string;
  line: number;
  id: string;
  message: string;
}

const ATTEMPTS: Attempt[] = [
  { repository: "eShop", like: "Webhooks.API", kind: "web-api", layers: 1 },
  { repository: "eShop", like: "Catalog.API", kind: "web-api", layers: 1 },
  { repository: "eShop", like: "Ordering.API", kind: "web-api", layers: 3 },
  { repository: "eShop", like: "OrderProcessor", kind: "worker", layers: 1 },
  { repository: "dotnet-starter-kit", kind: "module", layers: 2 },
  { repository: "dotnet-starter-kit", like: "Modules.Catalog", kind: "module", layers: 2 },
  { repository: "run-aspnetcore-microservices", kind: "web-api", layers: 1 },
  { repository: "run-aspnetcore-microservices", like: "Catalog.API", kind: "web-api", layers: 1 },
  { repository: "run-aspnetcore-microservices", like: "Ordering.API", kind: "web-api", layers: 4 },
  { repository: "eShopOnWeb", like: "PublicApi", kind: "web-api", layers: 1 },
  { repository: "Serverless-microservices-reference-architecture", kind: "function", layers: 1 },
];
const NAME = "Shipping";
/** A name or a namespace that cannot be found. Without packages there are always some, so the name counts too. */
const NOT_FOUND = ["CS0103", "CS0234", "CS0246", "CS1061"];

/** `ATTEMPTS=folder:like,folder` tries those instead, and does not judge their kind. */
export default async function* scaffolding(repository: Repositories): AsyncGenerator<Result> {
  const given = process.env.ATTEMPTS?.split(",").map((each) => each.split(":"));
  for (const attempt of given?.map(([folder = "", like]) => ({ repository: folder, ...(like && { like }) })) ??
    ATTEMPTS) {
    const copy = mkdtempSync(join(tmpdir(), "scaffolding-"));
    try {
      execute(["git", "clone", "--quiet", "--shared", repository(attempt.repository), copy]);
      yield resultOf(attempt, copy);
    } finally {
      rmSync(copy, { recursive: true, force: true });
    }
  }
}

function resultOf(attempt: Pick<Attempt, "repository"> & Partial<Attempt>, root: string): Result {
  const like = attempt.like ? ["--like", attempt.like] : [];
  const command = ["create-service", "--root", root, "--name", NAME, ...like, "--json"];
  const plan: Plan = JSON.parse(execute([process.execPath, builtServer("repo-conventions"), ...command]).stdout);
  const layers = plan.created.filter(({ path }) => path.endsWith(".csproj") && !/Test/.test(basename(path))).length;
  const errors = newErrors(root, plan);
  for (const { path, text } of plan.faults) console.error(`${path}: ${text}`);
  for (const { path, line, id, message } of errors) console.error(`${path}:${line}: ${id} ${message}`);
  const { kind = plan.kind, layers: wanted = layers } = attempt;
  return {
    what: `${attempt.repository}, like ${exemplarOf(plan)}: kind; projects; faults; new kinds of error`,
    figure: [plan.kind, layers, plan.faults.length, errors.length].join("; "),
    target: [kind, wanted, 0, 0].join("; "),
    met: plan.kind === kind && layers === wanted && plan.faults.length + errors.length === 0,
  };
}

/** The errors in new and edited files of a kind that their originals do not have. */
function newErrors(root: string, plan: Plan): CompilerError[] {
  const changed = [...plan.created, ...plan.edited].map(({ path }) => path);
  const projects = execute(["git", "-C", root, "ls-files", "--cached", "--others", "*.csproj"])
    .stdout.trim()
    .split("\n");
  const holdsCode = (project: string) =>
    changed.some((path) => path.endsWith(".cs") && path.startsWith(`${dirname(project)}/`));
  const names = projects.filter(holdsCode).map((path) => basename(path, ".csproj"));
  const errorsIn = (some: readonly string[]) =>
    jsonLines<CompilerError>(execute([...bindingsCommand(root), "--errors", ...some]).stdout);
  const after = errorsIn(names);
  execute(["git", "-C", root, "checkout", "--quiet", "."]);
  execute(["git", "-C", root, "clean", "--quiet", "--force", "-d"]);
  const [prefix = "", suffix = ""] = plan.name.split(NAME);
  const stem = exemplarOf(plan).slice(prefix.length, -suffix.length || undefined);
  const borrowed = plan.decisions.flatMap((text) => /is modelled on (\S+),/.exec(text)?.[1] ?? []);
  const known = new Set(errorsIn([...names.map((name) => name.replace(NAME, stem)), ...borrowed]).map(kindOf));
  // A repository that had no tests has never missed their framework.
  const isJudged = ({ path, project, message }: CompilerError) =>
    changed.includes(path) && !(/Tests?$/.test(project) && /'(?:Xunit|Fact(?:Attribute)?|Assert)'/.test(message));
  return after.filter((error) => isJudged(error) && !known.has(kindOf(error)));
}

function exemplarOf({ source }: Plan): string {
  return source.split(",")[0] ?? "";
}

function kindOf({ id, message }: CompilerError): string {
  const names = Array.from(message.matchAll(/'([^']*)'/g), ([, name = ""]) => name);
  return NOT_FOUND.includes(id) ? `${id} ${names[id === "CS1061" ? 1 : 0]?.replace(/<.*/, "")}` : id;
}
