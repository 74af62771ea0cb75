// The ports that start-up code listens on. They override those of launch profiles and settings.
import type { ParsedFile } from "@skillwright/csharp";
import { type Range, replace, textOf } from "@skillwright/edits";
import { lineAt } from "@skillwright/repo";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import { callsIn } from "../syntax.ts";

const TAKES_PORT = /^Listen(?:AnyIP|Localhost)?$/;
const TAKES_URL = /^(?:UseUrls|Run|RunAsync)$/;
const URL_PORT = /(?<=https?:\/\/[^/;"]+:)\d+(?=[/;"])/g;

/** As in settings, a port stays if the service has a container, which is reached on it. */
export function renewListeningPorts({ codebase, draft, parser, ports }: Job, { project }: Exemplar): void {
  const hasContainer = codebase.filesOf(project).some(({ name }) => /^Dockerfile/i.test(name));
  for (const absolute of draft.created.filter((each) => each.endsWith(".cs"))) {
    const text = draft.planned(absolute) ?? "";
    const found = parser.read(text, portsIn);
    if (found.length === 0) continue;
    if (hasContainer)
      for (const port of found)
        draft.leave(
          `This listens on ${textOf(text, port)}, as ${project.name} does, whatever its launch profile says. Change that to run both outside containers.`,
          { path: codebase.checkout.roots.display(absolute), line: lineAt(text, port.start) },
        );
    else
      draft.revise(absolute, (code) =>
        parser.edit(code, (file) => portsIn(file).map((port) => replace(port, ports.renew(textOf(code, port))))),
      );
  }
}

function portsIn({ root }: ParsedFile): Range[] {
  return callsIn(root).flatMap(({ name, args }) =>
    args.flatMap(({ value }) => {
      const { type, text, startIndex: start, endIndex: end } = value;
      if (type === "integer_literal") return TAKES_PORT.test(name) && Number(text) > 0 ? { start, end } : [];
      if (type !== "string_literal" || !TAKES_URL.test(name)) return [];
      return Array.from(text.matchAll(URL_PORT), ({ 0: port, index }) => ({
        start: start + index,
        end: start + index + port.length,
      }));
    }),
  );
}
