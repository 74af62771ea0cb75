import { html, type Markup } from "./markup.ts";
import type { PageRepository } from "./page-data.ts";
import { breakable } from "./words.ts";

/** A file and line. Where the repository's remote is known, it links to the code at the report's commit. */
export function placeLink(repository: PageRepository | undefined, path: string, line?: number): Markup {
  const [, start = path, end = ""] = /^(.*?)(\.\w{1,8})?$/s.exec(path) ?? [];
  const place = html`<code>${breakable(start)}<span class="whole">${end}${line !== undefined && `:${line}`}</span></code>`;
  return linkedIfAny(repository && codeUrl(repository, path, line), place);
}

export function linkedIfAny(url: string | undefined, content: Markup): Markup {
  return url ? html`<a href="${url}">${content}</a>` : content;
}

export function codeUrl({ remote, commit, path: start }: PageRepository, path: string, line = 1): string | undefined {
  const names = remote && namesFromTop(remote.folder, start, path);
  if (!remote || !commit || !names) return undefined;
  const [file, id] = [names.map(encodeURIComponent).join("/"), encodeURIComponent(commit)];
  if (remote.forge === "azure-devops")
    return `${remote.url}?path=/${file}&version=GC${id}&line=${line}&lineEnd=${line + 1}&lineStartColumn=1&lineEndColumn=1`;
  // A file that the forge would render has no line numbers.
  const plain = /\.(?:md|markdown)$/i.test(file) ? "?plain=1" : "";
  return `${remote.url}${remote.forge === "gitlab" ? "/-" : ""}/blob/${id}/${file}${plain}#L${line}`;
}

export function commitLink(repository: PageRepository | undefined, commit: string): Markup {
  const remote = repository?.remote;
  const url = remote && `${remote.url}${remote.forge === "gitlab" ? "/-" : ""}/commit/${encodeURIComponent(commit)}`;
  return linkedIfAny(url, html`<code>${commit.slice(0, 7)}</code>`);
}

/** `start` is the report's name for the `folder` of the repository. Undefined for a path outside the repository. */
function namesFromTop(folder: string, start: string, path: string): string[] | undefined {
  const namesOf = (text: string) => text.split("/").filter((name) => name !== "" && name !== ".");
  const [names, from, to] = [namesOf(folder), namesOf(start), namesOf(path)];
  const parting = from.findIndex((name, index) => name !== to[index]);
  const shared = parting < 0 ? from.length : parting;
  for (const name of [...from.slice(shared).map(() => ".."), ...to.slice(shared)]) {
    if (name !== "..") names.push(name);
    else if (names.pop() === undefined) return undefined;
  }
  return names;
}
