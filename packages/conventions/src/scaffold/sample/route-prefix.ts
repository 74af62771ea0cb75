// A gateway forwards to a service by the prefix of its routes, so the sample has to lie under the counterpart of that.
import { routeLead } from "@skillwright/surface/scaffolding";
import { ROLE_WORD } from "../../inferred/project-name.ts";
import type { Study } from "../skeleton/study.ts";
import { kebab, plain } from "../spelling.ts";

/** `internal/v1/fines` for `/internal/v1/loans/{id}` in Loans, and `api/fines` for a route that is not named after it. */
export function prefixLike({ exemplar, job }: Study, route: string): string {
  const segments = route.split("/").filter(Boolean);
  const own = kebab(job.service.stem);
  const isName = (segment: string) => {
    const renamed = plain(exemplar.renamer.text(segment));
    const rest = renamed.slice(plain(own).length);
    return renamed.startsWith(plain(own)) && (rest === "" || ROLE_WORD.test(rest)) && !/[{[]/.test(segment);
  };
  const at = segments.findIndex(isName);
  const before = segments.slice(0, at);
  const isFixed = before.every((segment) => !/[{[]/.test(segment) || routeLead(segment) !== "");
  if (at < 0 || !isFixed) return routeLead(route) + own;
  return [
    ...before.map((segment) => exemplar.renamer.text(segment)),
    exemplar.renamer.text(segments[at] ?? own).toLowerCase(),
  ].join("/");
}

/** The counterpart of the prefix that most of some routes have. */
export function sharedPrefixOf(study: Study, routes: readonly string[]): string | undefined {
  const prefixes = routes.map((route) => prefixLike(study, route));
  return prefixes.find((prefix) => 2 * prefixes.filter((other) => other === prefix).length > prefixes.length);
}

/** Most are such as `/`, `/{id}` and `/{id}/notes`, and do not say what they are about. */
export function lieAtRoot(routes: readonly string[]): boolean {
  return 2 * routes.filter((route) => /^\/?(?:\{[^/]*\}(?:\/[^/]+)?\/?)?$/.test(route)).length > routes.length;
}

/** In any version, and however its words are joined. */
export function liesUnder(route: string, prefix: string): boolean {
  const shape = (path: string) =>
    `/${path}/`
      .toLowerCase()
      .replace(/(?<=\/)v(?:\d[\d.]*|\{[^}]*\})(?=\/)|[-_]/g, "")
      .replace(/\/+/g, "/");
  return shape(route).startsWith(shape(prefix));
}
