import type { Call } from "@skillwright/csharp";
import type { Edit } from "@skillwright/edits";
import type { BoundFile, DeclaredSymbol, TypeSymbol } from "@skillwright/program";
import { regExpFor } from "../../check/policy/mentions.ts";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import { wordsOf } from "../spelling.ts";
import type { Identity } from "./identity.ts";
import type { LeftOutDeclarations } from "./left-out.ts";
import { particularsOf } from "./particulars.ts";
import { othersProto } from "./protos.ts";
import type { Unwanted } from "./prune-file.ts";
import { isEntry, spansOf, wordsIn } from "./sources.ts";
import { storeMethodsOf } from "./store-methods.ts";
import type { Study } from "./study.ts";

interface Extras {
  anchorFor: Unwanted["anchorFor"];
  /** The sample's part in a file that stays. */
  replacementsIn(bound: BoundFile): Edit[];
  /** The words in the file that the sample is modelled on. */
  modelWords: ReadonlySet<string>;
  /** What a module's host calls. */
  registered: readonly DeclaredSymbol[];
  identity: Identity;
}

export function unwantedBy(study: Study, leftOut: LeftOutDeclarations, extras: Extras): Unwanted {
  const { job, exemplar, sources, domain } = study;
  const forbidden = job.rulesFor(job.service).flatMap(({ forbid }) => forbid?.calls ?? []);
  const entries = sources.filter(({ bound }) => isEntry(bound)).map(({ text }) => text);
  const calledFirst = new Set([...wordsIn(entries.join("\n")), ...extras.registered.map(({ name }) => name)]);
  return {
    isLeftOut: (symbol) => leftOut.has(symbol),
    isReplaced: (symbol) => leftOut.replaced.includes(symbol),
    unseen: unseenIn(job, exemplar).types,
    isForbidden: ({ receiver, name }: Call) =>
      forbidden.some((pattern) =>
        regExpFor("calls", pattern).test(`${receiver?.lastChild?.text ?? receiver?.text}.${name}`),
      ),
    isStale(comment) {
      const words = new Set(comment.match(/\w+/g));
      const isNamed = ({ name }: TypeSymbol) => words.has(name) && wordsOf(name).length > 1;
      // A short one only names the service. A long one tells what it does.
      const describesIt = comment.split("\n").length > 3 && exemplar.renamer.text(comment) !== comment;
      return describesIt || domain.hasNoun(comment) || [...leftOut.types].some(isNamed);
    },
    staysEmpty: (name) => calledFirst.has(name) && !domain.hasNoun(name),
    stem: exemplar.stem,
    isOfDomain: (name) => domain.hasNoun(name),
    opensQueue: (call) => extras.identity.opensQueue(call),
    anchorFor: extras.anchorFor,
    changesIn: (bound, file) => ({
      cut: bound.types.flatMap((type) => {
        if (type.outer) return [];
        const declarationAt = ({ at }: { at: number }) => file.root.descendantForIndex(at, at + 1)?.parent ?? [];
        const nodes = spansOf(type, { bound }).flatMap(declarationAt);
        if (leftOut.types.has(type)) return nodes;
        const methods = storeMethodsOf(study, leftOut, type).filter(({ scope }) => scope.source === bound.source);
        return [
          ...methods.flatMap(({ syntax }) => declarationAt(syntax)),
          ...nodes.flatMap((node) => particularsOf(study, type, node, file, extras.modelWords)),
        ];
      }),
      replacements: extras.replacementsIn(bound),
      names: extras.identity.editsIn(bound, file),
    }),
  };
}

/** What Razor and .proto files declare. They are not carried over, so neither is the code that is generated of them. */
export function unseenIn({ codebase }: Job, { unit }: Exemplar): { types: Set<string>; namespaces: string[] } {
  const files = unit.projects.flatMap(codebase.filesOf);
  const linked = unit.projects.flatMap((project) =>
    project.items("Protobuf").flatMap(({ include }) => othersProto(codebase, project, include) ?? []),
  );
  const protos = [...files.filter(({ name }) => name.endsWith(".proto")), ...linked].map(
    (file) => codebase.aside.text(file) ?? "",
  );
  const found = (pattern: RegExp) =>
    protos.flatMap((text) => Array.from(text.matchAll(pattern), ([, name = ""]) => name));
  return {
    types: new Set([
      ...files.flatMap(({ name }) => /^\w+(?=\.razor$)/.exec(name) ?? []),
      ...found(/^\s*(?:service|message|enum)\s+(\w+)/gm),
    ]),
    namespaces: [
      ...found(/\bcsharp_namespace\s*=\s*"([\w.]+)"/g),
      ...found(/^\s*package\s+([\w.]+)/gm).map((name) =>
        name.replace(/(?:^|_|(?<=\.))([a-z])/g, (_, first: string) => first.toUpperCase()),
      ),
    ],
  };
}
