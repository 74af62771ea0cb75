// What the page's script is given. Its paths are spelt as in the report.
import type { Severity } from "@skillwright/findings/severities";
import type { Columns } from "./columns.ts";

export interface PageRepository {
  name: string;
  path: string;
  remote?: { forge: "github" | "gitlab" | "azure-devops"; url: string; folder: string } | undefined;
  commit?: string | undefined;
}

export interface PageFinding {
  id: string;
  rule: string;
  grade: Severity;
  path: string;
  line: number;
  message: string;
  fix: string;
  tags: string[];
  repository: string;
  /** The one that it lies in, or `NO_PROJECT`, and then the others that it is about. */
  projects: string[];
  owners: string[];
  authors: string[];
  excerpt: { line: number; lines: string[] } | null;
  isCommitted: boolean;
  canBeDismissed: boolean;
}

export interface PageProject {
  path: string;
  /** Its name, with its folder where the repository has a namesake. */
  label: string;
  repository: string;
  kind: string;
  /** Places in the list of projects. */
  uses: number[];
  state: ProjectState;
}

/** The worst finding in its own files, or why it has none. */
type ProjectState = Severity | "clean" | "unshown";

export interface PageService {
  name: string;
  /** Empty for a store. */
  project: string;
  kind: string;
}

export interface PageLink {
  from: string;
  to: string;
  kind: string;
  name: string;
  via: string;
  isCertain: boolean;
  repository: string;
  path: string;
  line: number;
}

export interface PageData {
  repositories: PageRepository[];
  rules: { id: string; why: string; fix: string }[];
  findings: Columns<PageFinding>;
  projects: Columns<PageProject>;
  services: PageService[];
  links: Columns<PageLink>;
}
