import type { Location } from "@skillwright/repo";
import type { SdkReference } from "./evaluation.ts";
import type { GlobalJson } from "./global-json.ts";
import type { ProjectKind } from "./kind.ts";
import type { PackageReference } from "./package-references.ts";
import type { Item, Pass, Setting } from "./pass.ts";
import type { Origin, Unresolved } from "./unresolved.ts";

export interface ProjectReference {
  /** As MSBuild resolves it, whether or not it exists. */
  path: string;
  absolute: string;
  origin: Origin;
  /** Present when the path leads nowhere because it needs a property that no file sets. */
  unresolved?: Unresolved | undefined;
}

export interface Project extends Location {
  /** The file's name without its extension. */
  name: string;
  language: string;
  kind: ProjectKind;
  /** It is not in a folder of tests, samples or benchmarks. */
  liesInProduct: boolean;
  /** It is part of the product: no test, benchmark or app host, and not in a folder of tests or samples. */
  ships: boolean;
  /** It ships, and is a program. */
  deployable: boolean;
  /** It ships, and uses a test framework for tests that it holds itself. */
  hasOwnTests: boolean;
  /** Empty for a legacy project. */
  sdks: SdkReference[];
  targetFrameworks: string[];
  frameworksOrigin: Origin;
  packages: PackageReference[];
  references: ProjectReference[];
  /** The repository's .props and .targets files that it imports, in order. */
  imports: string[];
  globalJson: GlobalJson | undefined;
  /** What could not be worked out of its imports, frameworks, packages and references. */
  unresolved: Unresolved[];
  /** Why it could not be evaluated at all. */
  error?: string;
  /** One for each target framework. */
  passes: Pass[];
  /** A property, for the first framework that gives it a value. */
  property(name: string): Setting | undefined;
  /** Items of any type, such as `Using`: the union over the frameworks. */
  items(type: string): Item[];
  /** The package references that it would have if it targeted this framework. */
  packagesFor(framework: string): PackageReference[];
}
