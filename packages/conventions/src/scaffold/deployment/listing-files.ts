import type { TextEntry } from "@skillwright/edits";
import { entriesIn as jsonEntriesIn } from "@skillwright/edits/json";
import { entriesIn as yamlEntriesIn } from "@skillwright/edits/yaml";
import { type RepoFile, roleOf } from "@skillwright/repo";
import type { DeploymentFile } from "@skillwright/surface/deployment";
import type { Codebase } from "../../codebase.ts";
import { scriptEntries } from "./script-entries.ts";

const MAX_BYTES = 300_000;
const DATA = /\.(?:ya?ml|json|slnLaunch|code-workspace)$/i;
const SCRIPT =
  /\.(?:(?:ba)?sh|ps1|bat|cmd|bicep|tf|tfvars|conf|mk)$|^(?:Makefile|justfile|Procfile|Tiltfile|Jenkinsfile\b.*)$/i;
const IGNORES = /^\.(?:git|docker)ignore$/;
const MOST_SOURCES_NAMED = 10;
const DOCKERFILE = /(?:^|[/.])dockerfiles?(?:$|[./])/i;
/** YARP's and Ocelot's keys. */
const ROUTES = /\b(?:Clusters"?\s*:[\s\S]*\bDestinations|ClusterId|DownstreamPathTemplate)"?\s*:/i;
const DESCRIBES_AN_API = /^\s*"?(?:openapi|swagger|asyncapi|_postman_id)"?\s*:/m;
const ARM = /"\$schema":.*deployment(?:Template|Parameters)\.json/i;

/** A file that may have an entry for each service. */
export interface ListingFile {
  file: RepoFile;
  /** `data` is JSON or YAML whose purpose is not known. */
  sort: DeploymentFile["sort"] | "gateway" | "ARM" | "Dockerfile" | "script" | "code" | "data";
  text: string;
  /** None if it is malformed, as a Helm template is. */
  entries: TextEntry[];
}

export function listingFilesOf({ aside, files }: Codebase, deployment: readonly DeploymentFile[]): ListingFile[] {
  const known = new Map(deployment.map((each) => [each.file, each]));
  return files.flatMap((file) => {
    const mayList =
      [DATA, SCRIPT, IGNORES, /\.sql$/i].some((kind) => kind.test(file.name)) ||
      DOCKERFILE.test(file.path) ||
      isEnvFile(file.name);
    if (!mayList || roleOf(file) !== "source" || (aside.size(file) ?? 0) > MAX_BYTES) return [];
    const text = known.get(file)?.text ?? aside.text(file) ?? "";
    const sort = known.get(file)?.sort ?? sortOf(file, text);
    let entries: TextEntry[] | undefined;
    if (!sort || (sort === "data" && indexesSources(text))) return [];
    return {
      ...{ file, sort, text },
      get entries() {
        entries ??= entriesOf(file, text) ?? [];
        return entries;
      },
    };
  });
}

/** Undefined if the text is malformed. */
export function entriesOf({ name }: { name: string }, text: string): TextEntry[] | undefined {
  if (/\.sql$/i.test(name) && /\bCREATE\s+TABLE\b/i.test(text)) return databasesIn(text);
  if (!DATA.test(name)) return scriptEntries(text, { start: 0, end: text.length });
  return /\.ya?ml$/i.test(name) ? yamlEntriesIn(text) : jsonEntriesIn(text);
}

/** Some tool's record of each source file, such as a cache or a report. It names every service, and lists none. */
export function indexesSources(text: string): boolean {
  return (text.match(/\w\.cs["']/g)?.length ?? 0) > MOST_SOURCES_NAMED;
}

export function isEnvFile(name: string): boolean {
  return /(?:^|\.)env(?:$|[.-])/.test(name) && !/\.(?:ya?ml|json|[cm]?[jt]s|cs|md)$/i.test(name);
}

/** The tables are each service's own. A statement that does not follow the end of another may be under a condition. */
function databasesIn(text: string): TextEntry[] {
  return Array.from(text.matchAll(/^CREATE\s+DATABASE\b.*;/gim))
    .filter(({ index }) => /(?:^|;|\bGO)\s*$/i.test(text.slice(Math.max(0, index - 1000), index).replace(/--.*/g, "")))
    .map(({ 0: statement, index }) => {
      const range = { start: index, end: index + statement.length };
      return { ...range, key: undefined, value: undefined, entries: [], separator: "\n" };
    });
}

function sortOf({ name, path }: RepoFile, text: string): ListingFile["sort"] | undefined {
  // What Bicep has compiled is not edited.
  if (DATA.test(name) && ARM.test(text)) return text.includes('"_generator"') ? undefined : "ARM";
  if (DATA.test(name)) return ROUTES.test(text) ? "gateway" : DESCRIBES_AN_API.test(text) ? undefined : "data";
  if (IGNORES.test(name)) return "data";
  if (SCRIPT.test(name) || isEnvFile(name)) return "script";
  if (/\.sql$/i.test(name)) return /\bCREATE\s+DATABASE\b/i.test(text) ? "script" : undefined;
  return DOCKERFILE.test(path) && /^\s*FROM\s/im.test(text) ? "Dockerfile" : undefined;
}
