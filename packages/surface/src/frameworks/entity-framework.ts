import { displayType, type TypeSymbol, UNKNOWN } from "@skillwright/program";
import { entityOfArgument, entityOfSubject, QUERYABLE, read, write, writes } from "../effects/database.ts";
import type { Effect, EffectRule, LibraryCall, WriteOperation } from "../effects/effect.ts";
import { isFilteredByKey } from "../effects/keyed-query.ts";
import { effectsOfSql } from "../effects/sql.ts";
import { defineFramework } from "../framework.ts";
import { simpleNameOf, supertypesOf } from "../type-shapes.ts";

const [CORE, SIX] = ["Microsoft.EntityFrameworkCore", "System.Data.Entity"];
const CONTEXT = [`${CORE}.DbContext`, `${SIX}.DbContext`];
const SET = [`${CORE}.DbSet`, `${SIX}.IDbSet`];
const DATABASE = [`${CORE}.Infrastructure.DatabaseFacade`, `${SIX}.Database`];
const ENTRY = [`${CORE}.ChangeTracking.EntityEntry`, `${SIX}.Infrastructure.DbEntityEntry`];
const CHANGES = { insert: "Add AddRange", update: "Update UpdateRange AddOrUpdate", delete: "Remove RemoveRange" };
const STATES: Record<string, WriteOperation> = { Added: "insert", Modified: "update", Deleted: "delete" };

const tracked = (entity: LibraryCall["subject"]): Effect => ({ ...read(entity), tracks: entity });
const nameOfContext = ({ receiver }: LibraryCall) => displayType(receiver.type);
const ofQuery = (calls: string, operation: WriteOperation): EffectRule => ({
  on: [QUERYABLE],
  calls,
  gives(use) {
    const { operand } = use.receiver;
    return write(operation, entityOfSubject(use), operand && isFilteredByKey(operand) ? undefined : true);
  },
});

export const entityFramework = defineFramework({
  name: "Entity Framework",
  packages: [CORE, "EntityFramework"],
  roles: {
    entity: { listedBy: [...SET, `${SIX}.DbSet`], namedBy: { on: [`${CORE}.ModelBuilder`], calls: ["Entity"] } },
    mapping: {
      bases: [`${CORE}.IEntityTypeConfiguration`, `${SIX}.ModelConfiguration.EntityTypeConfiguration`],
      foundBy: ["ApplyConfigurationsFromAssembly", "AddFromAssembly"],
    },
  },
  effects: {
    tables: SET,
    rules: [
      ...writes(SET, entityOfSubject, CHANGES),
      ...writes(CONTEXT, entityOfArgument, CHANGES),
      ofQuery("ExecuteDelete", "delete"),
      ofQuery("ExecuteUpdate", "update"),
      {
        on: CONTEXT,
        calls: "SaveChanges",
        gives: (use) => ({ kind: "database-write", name: nameOfContext(use), operation: "save" }),
      },
      { on: CONTEXT, calls: "Find", gives: ({ typeArguments: [entity = UNKNOWN] }) => tracked(entity) },
      {
        on: ENTRY,
        calls: "set_State",
        gives(use) {
          const operation = STATES[use.argument(0).constant ?? ""];
          return operation ? write(operation, entityOfSubject(use)) : [];
        },
      },
      {
        on: [`${CORE}.ChangeTracking.PropertyValues`],
        calls: "SetValues",
        gives: (use) => write("update", entityOfArgument(use)),
      },
      {
        on: [`${CORE}.ChangeTracking.ReferenceEntry`, `${CORE}.ChangeTracking.CollectionEntry`],
        calls: "Load Query",
        gives: ({ subject }) => tracked(("args" in subject && subject.args[1]) || UNKNOWN),
      },
      {
        on: DATABASE,
        calls: "ExecuteSql ExecuteSqlRaw ExecuteSqlInterpolated ExecuteSqlCommand",
        gives: ({ argument }) => effectsOfSql(argument(0, "sql").text, "database-write"),
      },
      {
        on: DATABASE,
        calls: "SqlQuery SqlQueryRaw",
        gives: ({ argument }) => effectsOfSql(argument(0, "sql").text, "database-read"),
      },
      {
        on: DATABASE,
        calls: "EnsureDeleted Delete",
        gives: () => ({ kind: "database-write", name: "the database", operation: "delete", bulk: true }),
      },
      { on: DATABASE, calls: "Migrate EnsureCreated", gives: () => ({ kind: "database-write", name: "the schema" }) },
    ],
  },
});

/** Packages derive their contexts from `DbContext` out of our sight, and name them after it. */
export function isContext({ self }: TypeSymbol): boolean {
  return supertypesOf(self).some(
    (base) => !(base.kind === "named" && base.symbol.places.length > 0) && simpleNameOf(base).endsWith("DbContext"),
  );
}
