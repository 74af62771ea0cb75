// Compares the deployment files as they are with what the plan makes of them, so that only the plan's own faults are told.
import { basename, posix } from "node:path";
import { entriesAt, entryAt } from "@skillwright/edits";
import { groupBy, InputError, lineAt } from "@skillwright/repo";
import { isCompose, shortImageName } from "@skillwright/surface/deployment";
import { routesIn } from "./gateway.ts";
import { objectsIn, selects } from "./kubernetes.ts";
import { entriesOf, type ListingFile } from "./listing-files.ts";
import type { ServiceIndex } from "./service-index.ts";
import { targetNamesIn } from "./targets.ts";
import type { Wiring } from "./wiring.ts";

const IMAGE = "the image or app ";

type Checked = Pick<ListingFile, "text" | "entries"> & { file: { path: string } };

interface Fault {
  text: string;
  path: string;
  line?: number;
}

/** `uncopiedSecrets` are the names that the Secrets would have had, which a next step asks for already. */
export function checkDeployment(
  { job, index }: Wiring,
  before: readonly ListingFile[],
  uncopiedSecrets: readonly string[],
): void {
  const { draft, codebase } = job;
  const planned = (absolute: string): Checked[] => {
    const text = draft.planned(absolute);
    const entries = text === undefined ? undefined : entriesOf({ name: basename(absolute) }, text);
    return text === undefined
      ? []
      : [{ file: { path: codebase.checkout.roots.display(absolute) }, text, entries: entries ?? [] }];
  };
  const edited = before.filter(({ file }) => draft.isEdited(file));
  const created = draft.created.filter((absolute) => !/\.cs$/i.test(absolute)).flatMap(planned);
  const changed = [...edited.flatMap(({ file }) => planned(file.absolute)), ...created];
  const known = before.filter(({ sort }) => sort !== "data");
  refuseTakenNames(index, known, edited, changed);

  const after = [...known.filter((each) => !edited.includes(each)), ...changed];
  const old = new Set(faultsIn(known, []).map(({ text }) => text));
  for (const { text, ...place } of faultsIn(after, uncopiedSecrets)) if (!old.has(text)) draft.fault(text, place);
}

/** An image or an object that is there already would be replaced when the new service is shipped. */
function refuseTakenNames(
  index: ServiceIndex,
  all: readonly Checked[],
  edited: readonly Checked[],
  changed: readonly Checked[],
): void {
  const [taken, earlier] = [all.flatMap(claimsOf), edited.flatMap(claimsOf)];
  const timesOf = (claims: readonly Fault[], name: string) => claims.filter(({ text }) => text === name).length;
  const claims = changed.flatMap(claimsOf);
  // A tag that several services' pipelines build under, before each pushes to its own, is nobody's.
  const isScratch = (name: string) =>
    name.startsWith(IMAGE) &&
    new Set(taken.flatMap(({ text, path }) => (text === name && index.namedIn(path)) || [])).size > 1;
  const clash = taken.find(({ text }) => timesOf(claims, text) > timesOf(earlier, text) && !isScratch(text));
  if (clash)
    throw new InputError(
      `The new service would overwrite ${clash.text}, which ${clash.path} already has. Choose another name.`,
    );
}

function claimsOf(checked: Checked): Fault[] {
  const { file, text, entries } = checked;
  const built = entriesAt(entries[0], "services").flatMap(
    (service) => (entryAt(service, "build") && entryAt(service, "image")?.value) || [],
  );
  const images = [...targetNamesIn(text), ...built.map(shortImageName)];
  return [
    ...images.map((name) => IMAGE + name),
    ...objectsIn([checked]).map(({ kind, name }) => `the ${kind} ${name}`),
  ].map((claim) => ({ text: claim, path: file.path }));
}

function faultsIn(files: readonly Checked[], secrets: readonly string[]): Fault[] {
  const compose = files.filter(({ file, text }) => isCompose(file.path, text));
  return [
    ...[...groupBy(compose, ({ file }) => posix.dirname(file.path)).values()].flatMap(composeFaults),
    ...kubernetesFaults(files, secrets),
    ...files.flatMap((each) =>
      repeated(routesIn(each)).map((route) => ({ text: `Two routes take ${route}.`, path: each.file.path })),
    ),
  ];
}

function composeFaults(files: readonly Checked[]): Fault[] {
  const declared = (group: string) => files.flatMap(({ entries }) => entriesAt(entries[0], group));
  return files.flatMap(({ file: { path }, text, entries }) => {
    const services = entriesAt(entries[0], "services");
    const ports = services.flatMap((service) =>
      entriesAt(service, "ports").flatMap(
        (port) => entryAt(port, "published")?.value ?? port.value?.split(":").at(-2) ?? [],
      ),
    );
    const lacking = services.flatMap((service) => {
      const parts = declared("services").filter(({ key }) => key === service.key);
      const runs = parts.some((part) => ["image", "build", "extends", "<<"].some((key) => entryAt(part, key)));
      const missing = Object.entries({
        depends_on: "services",
        networks: "networks",
        volumes: "volumes",
        secrets: "secrets",
        configs: "configs",
      })
        .flatMap(([key, group]) =>
          entriesAt(service, key).map((item) => ({ group, name: item.key ?? item.value?.split(":")[0] ?? "" })),
        )
        .filter(
          ({ group, name }) =>
            /^\w[\w.-]+$/.test(name) && name !== "default" && !declared(group).some(({ key }) => key === name),
        );
      const faults = [
        ...(runs ? [] : ["has no image"]),
        ...missing.map(({ name }) => `needs ${name}, which is not declared`),
      ];
      return faults.map((fault) => ({
        text: `The container ${service.key} ${fault}.`,
        path,
        line: lineAt(text, service.start),
      }));
    });
    return [...lacking, ...repeated(ports).map((port) => ({ text: `Two containers publish the port ${port}.`, path }))];
  });
}

/** A kind of which the repository has none is made elsewhere, as secrets often are. */
function kubernetesFaults(files: readonly Checked[], secrets: readonly string[]): Fault[] {
  const all = objectsIn(files);
  return all.flatMap((object) => {
    const missing = object.references.filter(
      ({ kind, name }) =>
        !(kind === "Secret" && secrets.includes(name)) &&
        all.some((each) => each.kind === kind) &&
        !all.some((each) => each.kind === kind && each.name === name),
    );
    const isAlone = object.selector.length > 0 && !all.some((each) => selects(object, each));
    const place = { path: object.file.file.path, line: lineAt(object.file.text, object.entry.start) };
    return [
      ...missing.map(({ kind, name }) => ({ text: `Nothing declares the ${kind} ${name}.`, ...place })),
      ...(isAlone ? [{ text: `The Service ${object.name} selects no pod.`, ...place }] : []),
    ];
  });
}

function repeated(values: readonly string[]): string[] {
  return [...new Set(values.filter((value, index) => values.indexOf(value) < index))];
}
