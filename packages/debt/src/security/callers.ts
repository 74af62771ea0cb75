import {
  type CallSite,
  fileOf,
  implemented,
  isSameSymbol,
  type Member,
  overridden,
  type Program,
} from "@skillwright/program";
import { mentionsInProduct } from "./product-mentions.ts";

/** The product's calls of a member, also those through its interfaces and its base. */
export function callersOf(program: Program, member: Member): CallSite[] {
  if (member.form === "function") {
    const file = fileOf(program, member);
    return file?.calls([member.syntax.at]).flatMap((call) => (call.target === member ? { ...call, file } : [])) ?? [];
  }
  return [member, ...implemented(member), overridden(member) ?? []]
    .flat()
    .filter(({ places }) => places.length > 0)
    .flatMap((each) =>
      mentionsInProduct(program, each).flatMap(({ file, offsets }) =>
        file.calls(offsets).flatMap((call) => (isSameSymbol(call.target, each) ? { ...call, file } : [])),
      ),
    );
}
