import { mentionsOf } from "@skillwright/program";
import { codeFirstMethodsOf } from "../calls/code-first.ts";
import { defineFramework } from "../framework.ts";

const MAKE_CLIENTS = ["CreateGrpcService", "AddCodeFirstGrpcClient"];

/** Its clients. `MapGrpcService` maps its services, as it does those of a .proto file. */
export const codeFirstGrpc = defineFramework({
  name: "protobuf-net.Grpc",
  packages: ["protobuf-net.Grpc"],
  calling: {
    registers: ["AddCodeFirstGrpcClient"],
    declared: ({ program, sources }, caller) =>
      (mentionsOf(sources, MAKE_CLIENTS).length > 0 ? mentionsOf(sources, ["ServiceContract", "Service"]) : [])
        .filter(({ source }) => /\binterface\b/.test(source.text))
        .flatMap(({ source }) => program.file(source.path)?.types ?? [])
        .flatMap((contract) =>
          codeFirstMethodsOf(program, contract).map(({ member, route }) => ({
            member,
            request: { method: "GRPC", urls: [route], bases: caller.registered([contract]) ?? [] },
          })),
        ),
  },
});
