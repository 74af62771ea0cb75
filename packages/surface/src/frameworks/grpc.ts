import { implementationIn, type Program, supertypesOfNamed, type TypeSymbol } from "@skillwright/program";
import { lineageOf } from "../attributes.ts";
import { type AccessDemand, demandsOn, nameOf } from "../authorization/metadata.ts";
import { codeFirstMethodsOf } from "../calls/code-first.ts";
import { publicMethodsOf } from "../controllers/actions.ts";
import { defineFramework, type EntryPoint } from "../framework.ts";
import { endpointAt, mappingsOf } from "../mappings.ts";
import { UNKNOWN_PART } from "../routes.ts";

export const grpc = defineFramework({
  name: "gRPC",
  entryPoints: (code, { startUps }) =>
    mappingsOf(startUps, "MapGrpcService").flatMap((mapping): EntryPoint[] => {
      const { program } = code;
      const [type] = mapping.step.typeArguments;
      const name = type ? nameOf(type) : UNKNOWN_PART;
      const service = type?.kind === "named" && type.symbol.places.length > 0 ? type.symbol : undefined;
      const { contract, methods } = service ? contractOf(service) : { contract: name, methods: [] };
      const served = [
        ...methods.map((method) => ({ method, route: `${contract}/${method.name}`, declared: [] })),
        ...(service ? codeFirstOf(program, service) : []),
      ];
      const unseen: AccessDemand = { effect: "unknown", reason: `${name} is not in the repository` };
      const shared = service ? demandsOn(program, service) : [unseen];
      if (served.length === 0) {
        const route = `${contract}/${UNKNOWN_PART}`;
        return [
          {
            endpoint: endpointAt(code, mapping, { method: "GRPC", route, handler: name, demands: shared }),
            handler: undefined,
          },
        ];
      }
      return served.map(({ method, route, declared }) => ({
        endpoint: endpointAt(code, mapping, {
          method: "GRPC",
          route,
          handler: `${name}.${method.name}`,
          place: method.places[0] && program.locate(method.places[0]),
          demands: [...demandsOn(program, method, "the method"), ...shared, ...declared],
        }),
        handler: method,
      }));
    }),
});

/** protobuf-net.Grpc also takes the attributes of the interface and of its method, which are `declared`. */
function codeFirstOf(program: Program, service: TypeSymbol) {
  return supertypesOfNamed(service.self).flatMap((owner) =>
    owner.kind === "named"
      ? codeFirstMethodsOf(program, owner.symbol).map(({ member, route }) => ({
          method: implementationIn(service, { member, owner }) ?? member,
          route,
          declared: [...demandsOn(program, member, "the contract's method"), ...demandsOn(program, owner.symbol)],
        }))
      : [],
  );
}

/** From a .proto file comes `Greeter.GreeterBase`, which is seldom committed. Its overrides are the service's methods. */
function contractOf(service: TypeSymbol) {
  const outers = supertypesOfNamed(service.self).flatMap((base) => {
    const outer =
      base.kind === "named"
        ? base.symbol.outer?.name
        : base.kind === "missing"
          ? base.name.replace(/Base$/, "")
          : undefined;
    return outer && nameOf(base) === `${outer}Base` ? outer : [];
  });
  const isGenerated = ({ outer, name }: TypeSymbol) => name === `${outer?.name}Base`;
  const own = lineageOf(service).filter((type) => !isGenerated(type));
  const methods = publicMethodsOf(service).filter(
    ({ owner, modifiers }) => own.includes(owner) && modifiers.includes("override"),
  );
  return { contract: outers.at(-1) ?? service.name, methods };
}
