import { defineRule } from "@skillwright/findings/rule";
import { storeUsers } from "@skillwright/surface/system";
import type { SystemRule } from "../../system/system-rule.ts";

export const sharedDatabase = defineRule<SystemRule>({
  id: "shared-database",
  severity: "medium",
  confidence: "likely",
  equivalents: [],
  restsOn: ["csharp"],
  reports:
    "A database that the settings of two or more services name, by server and name. A console program, such as a migrator, is no service.",
  why: "A change to a shared table must be released in every service at once, and no service can enforce its own rules on the data.",
  fix: "Let one service own the database and the others ask it. If they are parts of one application, dismiss this.",
  check: ({ services, nameOf }) =>
    storeUsers(services.filter(({ kind }) => kind !== "console")).flatMap((uses) => {
      const [{ store }] = uses;
      const users = [...new Set(uses.map(({ service }) => nameOf(service)))].sort();
      if (store.kind !== "database" || users.length < 2) return [];
      return {
        path: store.path,
        line: store.line,
        message: `The database ${store.name} is used by ${users.join(", ")}.`,
        subject: store.name,
      };
    }),
});
