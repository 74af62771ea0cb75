/** The `RouteConfig` and `ClusterConfig` objects that a YARP gateway makes in its code. */
import { lastNameOf, nodesIn } from "@skillwright/csharp";
import { mentionsOf } from "@skillwright/program";
import { callsIn } from "../call-sites.ts";
import { simpleNameOf } from "../type-shapes.ts";
import type { WrittenText } from "./calling.ts";
import { followersOf, writtenTextsOf } from "./clients.ts";
import type { Flow } from "./flow.ts";
import { argumentsIn, assignmentsAmong, at, type Held, type HeldCall, nameOf, started } from "./held.ts";
import { fixedTextOf } from "./texts.ts";

/** A transform's name and its value. */
export type Transform = readonly [string, string | undefined];

export interface RouteInCode {
  written: { path: string; line: number };
  pattern: string;
  /** Empty for any. */
  methods: string[];
  cluster: string;
  /** `isKnown` is false where the code works its name out at run time. */
  policy: { name: string | undefined; isKnown: boolean };
  transforms: Transform[];
  bases: WrittenText[];
}

/** Those whose path and cluster are fixed texts. */
export function routesInCode(flow: Flow): RouteInCode[] {
  const textAt = (object: Held, name: string) => fixedTextOf(flow, flow.property(object, name)[0]);
  const inside = (values: readonly Held[]) =>
    values
      .flatMap((value) => flow.trail(value))
      .flatMap((held) => nodesIn(held.expression).map((node) => ({ held, node })));
  const clusters = objectsOf(flow, "ClusterConfig").map(({ object }) => {
    const destinations = flow.property(object, "Destinations");
    const addresses = inside(destinations).flatMap(({ held, node }) =>
      assignmentsAmong(held, [node], (left) => lastNameOf(left)?.name === "Address"),
    );
    return { id: textAt(object, "ClusterId"), bases: addresses.flatMap((each) => writtenTextsOf(flow, each)) };
  });
  return objectsOf(flow, "RouteConfig").flatMap(({ object, call }) => {
    const [match] = flow.property(object, "Match");
    const [pattern, cluster] = [match && textAt(match, "Path"), textAt(object, "ClusterId")];
    if (!match || !pattern || !cluster) return [];
    const literalsIn = (values: readonly Held[]) =>
      inside(values).flatMap(({ held, node }) =>
        node.kind === "literal" ? (fixedTextOf(flow, at(held, node)) ?? []) : [],
      );
    // In a transform's dictionary, each key stands before its value.
    const listed = literalsIn(flow.property(object, "Transforms")).map(
      (name, index, all): Transform => [name, all[index + 1]],
    );
    const chained = followersOf(call).map(
      (each): Transform => [nameOf(each).replace(/^WithTransform/, ""), fixedTextOf(flow, argumentsIn(each)[0])],
    );
    const [policy] = flow.property(object, "AuthorizationPolicy");
    const name = fixedTextOf(flow, policy);
    return {
      written: flow.program.locate({ source: call.file.source, at: object.expression.start }),
      pattern,
      methods: literalsIn(flow.property(match, "Methods")),
      cluster,
      policy: { name, isKnown: !policy || name !== undefined },
      transforms: [...listed, ...chained],
      bases: clusters.filter(({ id }) => id === cluster).flatMap(({ bases }) => bases),
    };
  });
}

/** Also those of `new()`, whose type only their place tells. */
function objectsOf({ program, sources }: Flow, type: string): { object: Held; call: HeldCall }[] {
  return mentionsOf(sources, [type]).flatMap(({ source, offsets }) => {
    const file = program.file(source.path);
    return (file ? callsIn(file, offsets) : []).flatMap((site) => {
      const call = started(site);
      const [made] = nodesIn(call.site as Held["expression"]);
      return made?.kind === "new" && simpleNameOf(call.file.typeOf(made)) === type
        ? { object: at(call, made), call }
        : [];
    });
  });
}
