// A sample for routes that are mapped by calls. It is the model's own mapping, with its groups, versions and guards,
// given another route and handler.
import { ancestorsOf, type Call, lineOf, type Node, type ParsedFile, partsOf } from "@skillwright/csharp";
import { type Edit, type Range, replace } from "@skillwright/edits";
import { rangeOf } from "@skillwright/edits/csharp";
import { GROUP_CALL } from "@skillwright/surface/minimal-apis";
import { chainOf } from "../skeleton/chains.ts";
import { namesDeclaredBy } from "../skeleton/declarations.ts";
import { isDomainRoute, isGuard, isOnGroup, namesSomething } from "../skeleton/routes.ts";
import { callsIn } from "../syntax.ts";
import type { Carrier } from "./carrier.ts";
import type { Model } from "./model.ts";

export const GUARD = ".RequireAuthorization()";

export interface Style {
  prefixLike(route: string): string;
  /** The value of an expression of the model's, if it is constant. */
  textOf(node: Node): string | undefined;
  /** The prefix is given elsewhere: by a gateway, or by whoever mounts the class. */
  hasPrefix: boolean;
  /** The sample must get a guard of its own if none comes with the model's code. */
  needsGuard: boolean;
  /** The groups that the model is mounted in will hold the sample too. */
  isMountedAlike: boolean;
}

/** The method that maps the sample. */
export interface MappingMethod {
  /** Without the braces and their indentation. */
  statements: string[];
  /** Those that guard the handler. */
  attributes: string[];
}

/** A read if there is one, and a guarded one if there is one. */
export function modelCallIn({ root }: ParsedFile, { type, source }: Model): Call | undefined {
  const spans = type.members.filter(({ scope }) => scope.source === source.bound.source).map(({ syntax }) => syntax);
  const calls = callsIn(root)
    .filter(
      (call) =>
        isDomainRoute(call) &&
        spans.some(({ start, end }) => start <= call.nameNode.startIndex && call.nameNode.startIndex < end),
    )
    .sort((a, b) => a.nameNode.startIndex - b.nameNode.startIndex);
  const merit = (call: Call) => 2 * Number(chainOf(call).some(isGuard)) + Number(call.name === "MapGet");
  // In a chain of routes, only the first is called on the builder alone.
  const firsts = calls.filter((call) => !call.receiver || !callsIn(call.receiver).some(isDomainRoute));
  return firsts.toSorted((a, b) => merit(b) - merit(a))[0];
}

export function methodAround({ node }: Pick<Call, "node">): Node | undefined {
  return ancestorsOf(node).find(({ type }) => type === "method_declaration");
}

/** Undefined if the model's builder cannot be had without the domain. */
export function mappingLike(call: Call, model: Model, style: Style, carrier: Carrier): MappingMethod | undefined {
  const method = methodAround(call);
  const whole = chainOf(call)[0]?.node ?? call.node;
  const body = partsOf(method?.childForFieldName("body"));
  const isReturned =
    method?.childForFieldName("returns")?.text !== "void" && whole.parent?.type !== "expression_statement";
  const last = isReturned ? undefined : body.findLast(({ type }) => type === "return_statement");
  if (!method || !call.receiver) return undefined;
  const links = carriedLinks(call, carrier);
  const before = statementsNeededBy(
    [call.receiver, ...(last ? [last] : []), ...linksOf(call).flatMap(({ args }) => args)],
    body,
    call,
  );
  const [receiver, ...rest] = [call.receiver, ...before, ...(last ? [last] : [])].map((node) =>
    carrier.carry(rangeOf(node)),
  );
  if (receiver === undefined || rest.includes(undefined)) return undefined;
  const handler = call.args.at(-1)?.value;
  const attributes = (handler?.type === "lambda_expression" ? handler.descendantsOfType("attribute") : [])
    .filter(({ text, parent }) => parent?.parent?.id === handler?.id && text.startsWith("Authorize"))
    .flatMap((attribute) => carrier.carry(rangeOf(attribute)) ?? []);
  const isGuarded =
    attributes.length > 0 ||
    linksOf(call).some((link) => link.isGuard) ||
    [call.receiver, ...before].flatMap(callsIn).some(isGuard);
  const route = routeLike(call, model, style, [call.receiver, ...before], carrier);
  const chain = [...links, ...(style.needsGuard && !isGuarded ? [GUARD] : [])].map((link) => `\n    ${link}`).join("");
  const indent = " ".repeat((before[0] ?? whole).startPosition.column);
  const flat = (code: string | undefined) => (code ?? "").replaceAll("\r", "").replaceAll(`\n${indent}`, "\n");
  const mapping = `${isReturned ? "return " : ""}${flat(receiver)}.MapGet(${route}, GetStatus)${chain};`;
  const lead = rest.slice(0, before.length).map(flat).join("\n");
  return { statements: [lead, mapping, flat(rest[before.length])].filter(Boolean), attributes };
}

/** For a route that start-up code maps itself: the edit that makes it the sample's. */
export function mappingInPlace(call: Call, model: Model, style: Style, handler: string, carrier: Carrier): Edit {
  const whole = chainOf(call)[0]?.node ?? call.node;
  const links = carriedLinks(call, carrier);
  const guard = style.needsGuard && !linksOf(call).some((link) => link.isGuard) ? GUARD : "";
  const route = routeLike(
    call,
    model,
    style,
    [call.node.tree.rootNode].filter(() => isOnGroup(call)),
    carrier,
  );
  return replace(
    { start: call.nameNode.startIndex, end: whole.endIndex },
    `MapGet(${route}, ${handler})${links.join("")}${guard}`,
  );
}

function carriedLinks(call: Call, carrier: Carrier): string[] {
  return [...new Set(linksOf(call).flatMap((link) => carrier.carry(link) ?? (link.isGuard ? GUARD : [])))];
}

/** The links after a mapping that say who may call it or in which version, and not what it does. */
function linksOf(call: Call): (Range & { isGuard: boolean; args: Node[] })[] {
  return chainOf(call)
    .filter(({ node, name }) => node.endIndex > call.node.endIndex && /^Require[A-Z]|ApiVersion/.test(name))
    .reverse()
    .map((link) => ({
      start: link.nameNode.startIndex - 1,
      end: link.node.endIndex,
      isGuard: isGuard(link),
      args: link.args.map(({ value }) => value),
    }));
}

/** The declarations that some code needs, and the statements that put a guard on one of those variables. */
function statementsNeededBy(first: readonly Node[], body: readonly Node[], call: Call): Node[] {
  const needed = new Set(first);
  const names = new Set<string>();
  for (const node of needed) {
    for (const { text } of node.descendantsOfType("identifier")) names.add(text);
    if (node.type === "identifier") names.add(node.text);
    for (const statement of body) {
      const declares =
        statement.type === "local_declaration_statement" &&
        namesDeclaredBy(statement).some(({ text }) => names.has(text));
      const calls = statement.type === "expression_statement" ? callsIn(statement) : [];
      const guards =
        calls.some((each) => isGuard(each) && names.has(each.receiver?.text ?? "")) &&
        !calls.some(({ name }) => name.startsWith("Map"));
      if ((declares || guards) && statement.startIndex !== call.node.startIndex) needed.add(statement);
    }
  }
  return body.filter((statement) => needed.has(statement) && !first.includes(statement));
}

function routeLike(call: Call, { endpoints }: Model, style: Style, around: readonly Node[], carrier: Carrier): string {
  const pattern = call.args
    .map(({ value }) => value)
    .find((each) => each.type.includes("string") || style.textOf(each));
  const written = (pattern && style.textOf(pattern)) ?? /"(.*)"/.exec(pattern?.text ?? "")?.[1] ?? "";
  const groups = around.flatMap(callsIn).filter(({ name }) => name === GROUP_CALL);
  const isInNamedGroup = groups.some(({ args: [prefix] }) =>
    namesSomething((prefix && style.textOf(prefix.value)) ?? prefix?.value.text.replace(/^[$@]*"|"$/g, "") ?? ""),
  );
  const { route = "" } = endpoints.find(({ line }) => line >= lineOf(call.node)) ?? endpoints[0] ?? {};
  const own = written.split("/").filter(Boolean).length;
  const mount = route
    .split("/")
    .filter(Boolean)
    .slice(0, own === 0 ? undefined : -own)
    .join("/");
  const slash = written === "" || written.startsWith("/") ? "/" : "";
  if (isInNamedGroup || style.hasPrefix || (style.isMountedAlike && namesSomething(mount))) return `"${slash}status"`;
  const [hole] = pattern?.descendantsOfType("interpolation") ?? [];
  const base = hole && /^[$@]+"\{[^{]/.test(pattern?.text ?? "") && carrier.carry(rangeOf(hole));
  if (!base) return `"${slash}${style.prefixLike(written)}/status"`;
  const [inner] = partsOf(hole).filter(({ type }) => type !== "interpolation_brace");
  const isOwn = namesSomething((inner && style.textOf(inner)) ?? "");
  return `$"${base}/${isOwn ? "" : `${style.prefixLike("")}/`}status"`;
}
