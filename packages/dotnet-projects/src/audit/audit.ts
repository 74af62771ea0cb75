import { count, type RepoFile, redactSecrets } from "@skillwright/repo";
import { fileBasedApps } from "../msbuild/file-based-apps.ts";
import type { Project } from "../msbuild/project.ts";
import type { Workspace } from "../msbuild/workspace.ts";
import type { AdvisoriesOf } from "../nuget/advisories.ts";
import type { Feeds } from "../nuget/feeds.ts";
import { type NetworkSettings, realSurroundings, type Surroundings } from "../nuget/network.ts";
import { few } from "../wording.ts";
import { type Dependency, type Inventory, inventoryOf } from "./dependencies.ts";
import { type DataSource, lookUpAdvisories, lookUpVersions } from "./look-ups.ts";
import { SUPPORT_TABLE_DATE, supportOf } from "./support.ts";

/** What the feeds and the output of restores say of a workspace's packages. */
interface LookedUp {
  dependencies: Dependency[];
  advisoriesOf: AdvisoriesOf;
  /** Sentences that say what was left unchecked, and why. Show them with the findings. */
  notChecked: string[];
  /** Those of them that tell of a look-up which was asked for and failed. */
  failures: { of: DataSource["of"]; sentence: string }[];
  /** What there are packages to look up, and no data on. */
  lacks: DataSource["of"][];
  sources: DataSource[];
}

/** The facts that the rules on frameworks and packages look at. */
export interface Audit extends LookedUp {
  workspace: Workspace;
  /** The C# files with `#:package` lines, each as the project that the SDK makes of it. */
  apps: Project[];
  now: Date;
}

const NOTHING: LookedUp = {
  dependencies: [],
  advisoriesOf: () => [],
  notChecked: [],
  failures: [],
  lacks: [],
  sources: [],
};

/**
 * Gathers the facts on the packages of a workspace's `projects`, and of the file-based apps among `listed`. Unless
 * `settings` say otherwise, it downloads the vulnerability list. A feed that fails never fails the audit; unusable
 * settings throw `InputError`.
 */
export async function auditWorkspace(
  workspace: Workspace,
  listed: readonly RepoFile[],
  settings: NetworkSettings,
  overrides: Partial<Surroundings> = {},
): Promise<Audit> {
  const { projects } = workspace;
  const surroundings = { ...realSurroundings(), ...overrides };
  const now = surroundings.now();
  const reached = projects.flatMap(({ path }) => [path, ...workspace.graph.dependencies(path)]);
  const apps = await fileBasedApps(workspace, listed);
  const hasPackages = apps.length > 0 || reached.some((path) => mayRestorePackages(workspace.projectAt(path)));
  const online = hasPackages
    ? await checkAgainstFeeds(workspace, [...projects, ...apps], settings, surroundings)
    : NOTHING;
  return {
    ...online,
    workspace,
    apps,
    now,
    failures: online.failures.map(({ of, sentence }) => ({ of, sentence: redactSecrets(sentence) })),
    notChecked: [...online.notChecked, ...ungraded(projects, now)].map(redactSecrets),
  };
}

function mayRestorePackages(project: Project | undefined): boolean {
  return !!project && (project.packages.length > 0 || project.sdks.some(({ version }) => version));
}

async function checkAgainstFeeds(
  workspace: Workspace,
  projects: readonly Project[],
  settings: NetworkSettings,
  surroundings: Surroundings,
): Promise<LookedUp> {
  const { checkout } = workspace.files;
  const feeds = settings.offline ? undefined : await connect(workspace, settings, surroundings);
  const versionFeeds = settings.feeds ? feeds : undefined;
  await checkout.pause({ stage: "Reading advisories", done: 0 });
  const advisories = await lookUpAdvisories(projects, settings, feeds);
  // Lock files are large, and of use only when there is something to hold them against.
  const worthReading = advisories.advisoriesOf || versionFeeds ? projects : [];
  const inventories = await checkout.map("Reading lock files", worthReading, (project) =>
    inventoryOf(project, workspace),
  );
  const dependencies = inventories.flatMap((inventory) => inventory.dependencies);
  const reason = settings.offline ? "--offline is set" : "start with --feeds to allow look-ups";
  const versions = versionFeeds
    ? await lookUpVersions(dependencies, versionFeeds, checkout)
    : { sources: [], notChecked: [`Deprecated and outdated packages were not checked: ${reason}.`] };
  checkout.supervision.signal?.throwIfAborted();
  const causes = [...(feeds?.client.staleBecause ?? [])].sort();
  const stale = causes.length > 0 ? [`Anything newer than the cached data was not checked: ${few(causes)}.`] : [];
  const undecided = undecidedIn(dependencies, advisories.advisoriesOf);
  const failed = (of: DataSource["of"], sentences: string[]) => sentences.map((sentence) => ({ of, sentence }));
  return {
    dependencies,
    advisoriesOf: advisories.advisoriesOf ?? NOTHING.advisoriesOf,
    notChecked: [...advisories.notChecked, ...versions.notChecked, ...stale, ...undecided, ...gapsIn(inventories)],
    failures: [
      ...(feeds || advisories.advisoriesOf
        ? failed("advisories", [...advisories.notChecked, ...stale, ...undecided])
        : []),
      ...(versionFeeds ? failed("versions", [...versions.notChecked, ...stale]) : []),
    ],
    lacks: (["advisories", "versions"] as const).filter((of) => ({ advisories, versions })[of].sources.length === 0),
    sources: [...advisories.sources, ...versions.sources],
  };
}

/** The network code is loaded only when it is used, which spares every other command its start-up time. */
async function connect({ files }: Workspace, settings: NetworkSettings, surroundings: Surroundings): Promise<Feeds> {
  const { Feeds } = await import("../nuget/feeds.ts");
  return new Feeds(files, settings, surroundings);
}

/** A package that no advisory names is safe at any version, so only for the others must the version be known. */
function undecidedIn(dependencies: readonly Dependency[], advisoriesOf: AdvisoriesOf | undefined): string[] {
  const ids = dependencies.flatMap(({ id, version }) => (!version && advisoriesOf?.(id).length ? id : []));
  return ids.length > 0
    ? [`Advisories name ${few(ids, 5)}, but the version that a restore would pick is not known, so it was not checked.`]
    : [];
}

function gapsIn(inventories: readonly Inventory[]): string[] {
  const directOnly = inventories.flatMap((inventory) => inventory.directOnly.map(({ name }) => name));
  const stale = inventories.flatMap((inventory) => inventory.stale);
  const unknown = inventories.flatMap(({ dependencies }) =>
    dependencies.flatMap(({ id, version }) => (version ? [] : id)),
  );
  return [
    directOnly.length > 0 &&
      `Packages were checked direct only in ${count(directOnly.length, "project")} (${few(directOnly)}): ` +
        "transitive ones need a packages.lock.json or a restore.",
    stale.length > 0 && `Transitive versions may be out of date, since the project has changed: ${few(stale)}.`,
    unknown.length > 0 && `Not checked, since the version floats or is unresolved: ${few(unknown, 5)}.`,
  ].filter((gap) => gap !== false);
}

function ungraded(projects: readonly Project[], now: Date): string[] {
  const deployables = projects.filter(({ deployable }) => deployable);
  const supports = deployables.flatMap(({ targetFrameworks }) =>
    targetFrameworks.map((moniker) => supportOf(moniker, now)),
  );
  const runtimes = supports.flatMap(({ runtime, state }) => (state === "unknown" ? runtime : []));
  const partial = projects.filter(({ unresolved, error }) => error || unresolved.length > 0).map(({ name }) => name);
  return [
    runtimes.length > 0 &&
      `Support was not checked for ${few(runtimes)}: the table of ${SUPPORT_TABLE_DATE} has no date.`,
    partial.length > 0 &&
      `${count(partial.length, "project")} (${few(partial)}) may have packages or frameworks that were not checked: ` +
        "inspect_projects says what is unresolved.",
  ].filter((gap) => gap !== false);
}
