/** The contracts of protobuf-net.Grpc, which are interfaces in place of .proto files. */
import { attributesOf, type Member, type Program, type TypeSymbol } from "@skillwright/program";
import { attributeName, statedText } from "../system/wire-types.ts";

/** Each method with its route, which is without the namespace as others are without the package. None for a plain type. */
export function codeFirstMethodsOf(program: Program, contract: TypeSymbol): { member: Member; route: string }[] {
  const markOf = (symbol: TypeSymbol | Member, name: string) =>
    attributesOf(symbol).find((each) => [name, `${name}Contract`].includes(attributeName(each)));
  const mark = contract.form === "interface" ? markOf(contract, "Service") : undefined;
  if (!mark) return [];
  const service = statedText(program, mark, "Name")?.split(".").at(-1) ?? contract.name.replace(/^I/, "");
  return contract.members
    .filter(({ form }) => form === "method")
    .map((member) => {
      const own = markOf(member, "Operation");
      const name = (own && statedText(program, own, "Name")) ?? member.name.replace(/Async$/, "");
      return { member, route: `/${service}/${name}` };
    });
}
