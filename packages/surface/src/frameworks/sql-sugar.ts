import { type Type, UNKNOWN } from "@skillwright/program";
import { entityOfArgument, read, writes } from "../effects/database.ts";
import type { EffectRule, LibraryCall } from "../effects/effect.ts";
import { effectsOfSql } from "../effects/sql.ts";
import { defineFramework } from "../framework.ts";
import { simpleNameOf } from "../type-shapes.ts";

/** The package is not sketched, so its types are known only by their names. */
const isClient = (type: Type) => /^(?:ISqlSugarClient|SqlSugarClient|SqlSugarScope)$/.test(simpleNameOf(type));
const entityOf = (use: LibraryCall) => use.typeArguments[0] ?? entityOfArgument(use);

// Without text, such a call ends a chain whose start has the effect.
const runs = (calls: string, otherwise: "database-read" | "database-write"): EffectRule => ({
  on: isClient,
  calls,
  gives: ({ argument }) => (argument(0).exists ? effectsOfSql(argument(0).text, otherwise) : []),
});

export const sqlSugar = defineFramework({
  name: "SqlSugar",
  packages: ["SqlSugar", "SqlSugarCore"],
  effects: {
    rules: [
      ...writes(isClient, entityOf, { insert: "Insertable", update: "Updateable Storageable", delete: "Deleteable" }),
      { on: isClient, calls: "Queryable", gives: ({ typeArguments: [entity = UNKNOWN] }) => read(entity) },
      runs("ExecuteCommand", "database-write"),
      runs("SqlQuery SqlQuerySingle GetDataTable GetScalar GetInt GetLong GetString", "database-read"),
    ],
  },
});
