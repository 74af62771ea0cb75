/** The stores that no setting of a service names: those of its Dapr components, and those that its code connects to. */
import { type CallSite, implemented, type Member, type Program, sourcesWith } from "@skillwright/program";
import { groupBy } from "@skillwright/repo";
import { isForMigrations, outsideCallsOf } from "../call-sites.ts";
import { Flow } from "../calls/flow.ts";
import type { DaprComponent } from "../deployment/dapr-components.ts";
import type { Placement } from "../deployment/placement.ts";
import { ENGINES, engineIn, type StoreEngine, startedOf } from "./engines.ts";
import type { Address, Store } from "./manifest.ts";
import type { Deployable } from "./services.ts";

const EMBEDDED = ["UseInMemoryDatabase", "UseSqlite"];

/** A component counts for a service whose code names it. Of one name, the variant that the repository can start is taken. */
export function componentStoresOf(
  { sources, runs }: Deployable,
  addresses: readonly Address[],
  components: readonly DaprComponent[],
  placements: readonly Placement[],
): Store[] {
  const allowed = components.filter(
    ({ scopes }) =>
      scopes.length === 0 ||
      addresses.every(({ source }) => source === "launch settings") ||
      addresses.some(({ host }) => scopes.includes(host)),
  );
  return [...groupBy(allowed, ({ name }) => name)].flatMap(([name, variants]) => {
    if (!sourcesWith(sources, `"${name}"`).some(({ path }) => runs(path))) return [];
    const stores = variants.flatMap(({ type, path, line }) => {
      const engine = engineIn(type);
      if (!engine) return [];
      const kind = type.startsWith("pubsub.") ? "broker" : engine.kind;
      // Each service's state has keys of its own, so a database behind Dapr is not taken to be shared.
      return kind === "database"
        ? { kind, engine: engine.engine, name, path, line }
        : { ...storeOf(engine, placements, { path, line }), kind };
    });
    return stores.find((store) => "server" in store) ?? stores[0] ?? [];
  });
}

export function openedStoresOf(
  program: Program,
  { sources, runs, shares }: Deployable,
  placements: readonly Placement[],
  known: readonly Store[],
): Store[] {
  const flow = new Flow(program, sources);
  /** A library that services share may set up a broker for some of them only, and a sender may have no caller. */
  const isReached = (first: CallSite) => {
    const reached = new Set([first]);
    for (const { file, within } of reached) {
      const member = within?.kind === "member" ? within : undefined;
      if (!shares(file.path) && !(member && isCalledOnlyByName(member))) return true;
      for (const caller of member ? flow.callersOf(member) : []) reached.add(caller);
    }
    return false;
  };
  const callOf = (openers: readonly string[] = []) =>
    openers
      .flatMap((opener) => {
        const naming = sourcesWith(sources, opener).filter(({ path }) => runs(path));
        return outsideCallsOf({ program, sources: naming }, opener.split(".").slice(-1));
      })
      .find((each) => !isForMigrations(each) && isReached(each));
  const hasDatabase = known.some(({ kind }) => kind === "database");
  const opened = ENGINES.flatMap((engine) => {
    if (engine.kind === "database" ? hasDatabase : known.some((store) => store.engine === engine.engine)) return [];
    const call = callOf(engine.openers);
    return call ? storeOf(engine, placements, program.locate({ source: call.file.source, at: call.at })) : [];
  });
  // Code that can open several kinds of database mostly picks one of them by a setting.
  const databases = opened.filter(({ kind }) => kind === "database");
  const isChoice = databases.length > 1 || (databases.length === 1 && callOf(EMBEDDED) !== undefined);
  return isChoice ? opened.filter((store) => !databases.includes(store)) : opened;
}

/** It is an extension method or implements a plain interface of the repository's, so no framework or dispatcher calls it. */
function isCalledOnlyByName(member: Member): boolean {
  return (
    Boolean(member.syntax.extension) ||
    implemented(member).some(({ places, owner }) => places.length > 0 && owner.typeParameters.length === 0)
  );
}

function storeOf(
  engine: StoreEngine,
  placements: readonly Placement[],
  { path, line }: Pick<Store, "path" | "line">,
): Store {
  // One server holds many databases, so it does not tell which of them this is.
  const server = engine.kind === "database" ? undefined : startedOf(engine, placements)?.addresses[0]?.host;
  return {
    ...{ kind: engine.kind, engine: engine.engine, name: server ?? engine.engine, path, line },
    ...(server && { server, local: true }),
  };
}
