import { dirname, posix } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { entryAt, type Range, type TextEntry, textOf } from "@skillwright/edits";
import { isWithin } from "@skillwright/repo";
import { type Placement, shortImageName } from "@skillwright/surface/deployment";
import { type Codebase, pathIn } from "../../codebase.ts";
import { partsOfName, ROLE_WORD } from "../../inferred/project-name.ts";
import { listeningPorts } from "../skeleton/settings-file.ts";
import { plain, rootOf } from "../spelling.ts";

const WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const JOINS = /^(?:[._/\\-]{0,2}| )$/;
const SETS_PORTS = /^(?:Properties\/launchSettings|appsettings[\w.-]*)\.json$/i;
const COMMENT_OR_OPTION = /^\s*(?:#|\/\/).*|\s--[\w-]+/gm;
const MOST_WORDS = 16;
const IMAGE_PROPERTIES = ["ContainerRepository", "ContainerImageName"];

interface Mention extends Range {
  service: Project;
  /** By its project, its folder, its image or its container, and not by a word that could mean anything. */
  isSure: boolean;
}

/** Tells which of a repository's services a piece of a deployment file or a script is about. */
export class ServiceIndex {
  /** What belongs to several services, or to the whole product, is here without one. */
  readonly #byName = new Map<string, Omit<Mention, keyof Range> | undefined>();
  /** Each beginning of a name, so that most words of a text are passed at once. */
  readonly #beginnings = new Set<string>();
  readonly #byPort = new Map<string, Project | undefined>();
  /** The names of the solutions. One that holds a service's name is no mention of that service. */
  readonly productNames: string[];

  constructor(
    codebase: Codebase,
    readonly services: readonly Project[],
    private readonly placements: readonly Placement[],
  ) {
    const known = services.map((service) => {
      const { prefix, stem, suffix } = partsOfName(service, codebase.projects);
      const words = stem ? [stem, rootOf(stem), `${rootOf(stem)}s`].map(plain) : [];
      const files = [posix.dirname(service.path), posix.basename(service.path), `${service.name}.dll`];
      const names = [service.name, prefix + stem, stem + suffix, ...files, ...this.namesOf(service)].map(plain);
      return { service, words, names: names.filter((name) => !words.includes(name) && name !== plain(prefix)) };
    });
    const claims = known.flatMap(({ service, words, names }) => [
      ...words.map((name) => ({ name, service, isSure: false })),
      ...names.map((name) => ({ name, service, isSure: true })),
    ]);
    for (const { name } of claims.filter((claim) => claim.name !== "" && !ROLE_WORD.test(claim.name))) {
      const rivals = claims.filter((claim) => claim.name === name);
      // `ordering` is the API, and not the worker or the gRPC service beside it.
      const apis = rivals.filter(({ service }) => service.kind === "web-api");
      const soCalled = apis.filter(({ service }) => /api$/i.test(service.name));
      const [first, ...others] = [soCalled, apis].find(({ length }) => length > 0) ?? rivals;
      this.#byName.set(name, others.every(({ service }) => service === first?.service) ? first : undefined);
    }
    const isOneService = ({ absolute }: { absolute: string }) =>
      services.length > 1 && services.filter((each) => isWithin(dirname(absolute), each.absolute)).length === 1;
    const solutions = codebase.files
      .filter((file) => /\.slnx?$/i.test(file.name) && !isOneService(file))
      .map(({ name }) => name);
    const products = solutions.filter((file) =>
      known.every(({ service, words }) => ![plain(service.name), ...words].includes(plain(posix.parse(file).name))),
    );
    const bare = products.map((file) => posix.parse(file).name);
    for (const name of bare) this.#byName.set(plain(name), undefined);
    for (const name of this.#byName.keys()) this.#addBeginnings(name);
    this.productNames = [...products, ...bare.filter((name) => !services.some((each) => each.name.startsWith(name)))];
    for (const service of services)
      for (const port of new Set([...localPortsOf(codebase, service), ...this.#publishedBy(service)]))
        this.#byPort.set(port, this.#byPort.has(port) ? undefined : service);
  }

  /** Another name by which the repository knows a service. */
  learn(name: string, service: Project): void {
    this.#byName.set(plain(name), { service, isSure: true });
    this.#addBeginnings(plain(name));
  }

  /** Its images, and the hosts that its containers answer to. */
  namesOf(service: Project): string[] {
    const placed = this.placements.filter(({ project }) => project === service);
    const images = [
      ...IMAGE_PROPERTIES.map((name) => service.property(name)?.value),
      ...placed.map(({ runs }) => runs),
    ];
    return [
      ...new Set([
        ...images.flatMap((image) => (image && shortImageName(image)) || []),
        ...placed.flatMap(({ addresses }) => addresses.flatMap(({ host, port }) => (port ? [] : host))),
      ]),
    ];
  }

  /** Words are compared without their case and what joins them, and the longest name wins. */
  mentionsIn(text: string): Mention[] {
    const words = Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({ start: index, end: index + word.length }));
    const mentions: Mention[] = [];
    let done = 0;
    for (const [index, { start }] of words.entries()) {
      if (start < done) continue;
      let [joined, end] = ["", start];
      let found: Omit<Mention, keyof Range> | undefined;
      for (const word of words.slice(index, index + MOST_WORDS)) {
        if (!JOINS.test(text.slice(end, word.start))) break;
        [joined, end] = [joined + textOf(text, word).toLowerCase(), word.end];
        if (!this.#beginnings.has(joined)) break;
        if (this.#byName.has(joined)) [found, done] = [this.#byName.get(joined), end];
      }
      if (!found) continue;
      const { service } = found;
      const isHost = () =>
        /^:\d/.test(text.slice(done, done + 2)) && this.namesOf(service).includes(text.slice(start, done));
      mentions.push({ service, isSure: found.isSure || isHost(), start, end: done });
    }
    return mentions;
  }

  /** The one service that a text names, if it names just one. */
  namedIn(text: string): Project | undefined {
    return onlyOne(this.mentionsIn(text).map(({ service }) => service));
  }

  /** The same, where a port on the developer's machine counts too. */
  addressedIn(text: string): Project | undefined {
    return this.namedIn(text) ?? this.listeningIn(text);
  }

  /** The one service whose port a text holds. */
  listeningIn(text: string): Project | undefined {
    return onlyOne((text.match(/\b\d{4,5}\b/g) ?? []).flatMap((port) => this.#byPort.get(port) ?? []));
  }

  /** The ports that are this service's alone, those of its own settings first. */
  portsOf(service: Project): string[] {
    return [...this.#byPort].flatMap(([port, owner]) => (owner === service ? port : []));
  }

  /** An entry may name the services that it needs, so its key, its name or value, and the line that opens it count before the rest. A comment or an option may be called anything. */
  ownerOf(text: string, entry: TextEntry): Project | undefined {
    const name = entryAt(entry, "name") ?? entryAt(entry, "metadata", "name");
    const whole = textOf(text, entry);
    const opening = /^.*[{[(:](?=\s*$)/m.exec(whole);
    return [
      entry.key ?? "",
      name?.value ?? entry.value ?? "",
      opening?.index === 0 ? opening[0] : "",
      whole,
      whole.replace(COMMENT_OR_OPTION, ""),
    ]
      .map((each) => this.namedIn(each))
      .find(Boolean);
  }

  /** A text with a blank in place of each service that it names. */
  masked(text: string): string {
    return this.mentionsIn(text).reduceRight(
      (rest, { start, end }) => `${rest.slice(0, start)}*${rest.slice(end)}`,
      text,
    );
  }

  #addBeginnings(name: string): void {
    for (let length = 1; length <= name.length; length++) this.#beginnings.add(name.slice(0, length));
  }

  #publishedBy(service: Project): string[] {
    return this.placements
      .filter(({ project }) => project === service)
      .flatMap(({ addresses }) => addresses.flatMap(({ port }) => (port ? String(port) : [])));
  }
}

function onlyOne(services: readonly Project[]): Project | undefined {
  return new Set(services).size === 1 ? services[0] : undefined;
}

function localPortsOf({ aside, filesOf }: Codebase, service: Project): string[] {
  return filesOf(service)
    .filter((file) => SETS_PORTS.test(pathIn(service, file)))
    .flatMap((file) => listeningPorts(aside.text(file) ?? ""));
}
