import type { PageModel } from "../model.ts";
import { placeLink } from "../shared/code-link.ts";
import { html } from "../shared/markup.ts";
import { breakable } from "../shared/words.ts";
import { dataTable, type PageSection } from "./section.ts";

export function flowSection({ report: { flows = [] }, repositoryOf }: PageModel): PageSection | undefined {
  if (flows.length === 0) return undefined;
  const rows = flows.map(
    ({ entry, path, line, stakes, members }) => html`<tr>
      <td>${breakable(entry)}</td><td>${stakes.join(" and ")}</td><td class="long">${breakable(members.join(", "))}</td>
      <td>${placeLink(repositoryOf(path), path, line)}</td>
    </tr>`,
  );
  const note = "They change money, stock or rights, and are worth reading for faults that no rule sees.";
  return { id: "flows", title: "Flows", note, content: dataTable(["Way in", "Changes", "In", "Handler"], rows) };
}
