import { planService } from "../../servers/repo-conventions/src/tools/plan-service.ts";
import { folderWith } from "./files.ts";
import { callTool } from "./tools.ts";

/** The plan for a service called Fines, with the new files' texts and the lines that edits add, by their paths. */
export async function planFor(files, args) {
  const { data, pages } = await callTool(planService, folderWith(files), { name: "Fines", ...args });
  const addedBy = (diff) => diff.split("\n").flatMap((line) => (line.startsWith("+") ? line.slice(1).trim() : []));
  return {
    ...data,
    page: pages[0],
    texts: Object.fromEntries(data.created.map(({ path, text }) => [path, text])),
    added: Object.fromEntries(data.edited.map(({ path, diff }) => [path, addedBy(diff)])),
    all: data.created.map(({ path, text }) => `${path}\n${text}`).join("\n"),
  };
}
