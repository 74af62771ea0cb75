import { dirname } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { type Program, remembered } from "@skillwright/program";
import type { Facts } from "../collect.ts";
import type { LoneName } from "./lone-names.ts";

/** Files other than C# that can name a type or a member. */
const MARKUP = ".xaml .axaml .razor .cshtml .aspx .ascx .master .asax .ashx .asmx .svc .config .tt".split(" ");
const FRIEND = /InternalsVisibleTo(?:Attribute)?\s*\(\s*"([^",]*)/g;
/** Mocking libraries emit their proxies into this assembly. */
const PROXIES = "DynamicProxyGenAssembly2";

/**
 * Tells whether anything may use a declaration, from words alone. So a name that could not be bound, or that stands in
 * a string for reflection, counts as a use.
 */
export class Mentions {
  readonly #markup = new Map<Project, Promise<Set<string>>>();
  readonly #open = new Map<Project, boolean>();

  constructor(
    private readonly facts: Facts,
    private readonly program: Program,
  ) {}

  async mayBeUsed({ name, reach }: LoneName, path: string, project: Project): Promise<boolean> {
    if (reach === "assembly" && remembered(this.#open, project, () => this.#hasUnseenFriends(project))) return true;
    const pattern = new RegExp(reach === "type" ? `"${name}"` : `\\b${name}\\b`);
    const isInCode = this.program.sources.some(
      (source) => source.path !== path && source.survey.words.mayHave(name) && pattern.test(source.text),
    );
    if (isInCode || reach === "type") return isInCode;
    return (await this.#markupOf(project)).has(name);
  }

  /** Whether the markup of a project, or of one that uses it, has any of these names. */
  async areInMarkup(names: readonly string[], project: Project): Promise<boolean> {
    const { graph, projectAt } = this.facts.workspace;
    for (const each of [project, ...graph.dependents(project.path).flatMap((path) => projectAt(path) ?? [])]) {
      const words = await this.#markupOf(each);
      if (names.some((name) => words.has(name))) return true;
    }
    return false;
  }

  #markupOf(project: Project): Promise<Set<string>> {
    return remembered(this.#markup, project, () => this.#wordsOfMarkup(project));
  }

  async #wordsOfMarkup({ absolute }: Project): Promise<Set<string>> {
    const aside = this.facts.checkout.aside();
    const files = await aside.files(dirname(absolute), { extensions: MARKUP });
    return new Set(files.flatMap((file) => aside.text(file)?.match(/\w+/g) ?? []));
  }

  /** Whether it shows its internals to an assembly whose C# is not here. */
  #hasUnseenFriends(project: Project): boolean {
    const { program } = this;
    const inCode = program
      .withClue("assembly")
      .filter((source) => program.sourcesOf(project).includes(source))
      .flatMap(({ text }) => Array.from(text.matchAll(FRIEND), ([, name]) => name));
    const friends = [
      ...inCode,
      ...project.items("InternalsVisibleTo").map(({ include }) => include),
      ...project
        .items("AssemblyAttribute")
        .flatMap((item) => (item.include.includes("InternalsVisibleTo") ? item.metadata("_Parameter1")?.value : [])),
    ].map((name = "") => name.replace(/,.*/s, "").trim());
    const isHere = (friend: string) =>
      program.workspace.allProjects.some(
        (each) => each.language === "C#" && (each.property("AssemblyName")?.value ?? each.name) === friend,
      );
    return friends.some((friend) => friend !== PROXIES && !isHere(friend));
  }
}
