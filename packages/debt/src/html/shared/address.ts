// All that the page shows follows from its address, such as `#findings?grade=critical,high&owner=@acme/pay`.

export const FILTER_KEYS = ["grade", "repository", "project", "owner", "rule", "new", "search", "file", "id"] as const;
const KEYS = [...FILTER_KEYS, "graph", "node", "service"] as const;

/** As `project`, it means the findings that lie in none. */
export const NO_PROJECT = "none";

export type Choices = { [Key in (typeof KEYS)[number]]?: string | undefined };

export function addressOf(section: string, choices: Choices = {}): string {
  const pairs = KEYS.flatMap((key): [string, string][] => (choices[key] ? [[key, choices[key]]] : []));
  const query = String(new URLSearchParams(pairs)).replace(/%2F|%2C|%40/g, decodeURIComponent);
  return `#${section}${query && `?${query}`}`;
}

export function readAddress(hash: string): { section: string; choices: Choices } {
  const [, section = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const given = new URLSearchParams(query);
  return { section, choices: Object.fromEntries(KEYS.map((key) => [key, given.get(key) || undefined])) };
}
