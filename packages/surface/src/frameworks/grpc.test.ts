import { expect, test } from "vitest";
import { endpointsOf, program } from "../../../../test/support/surface.ts";

const START = program("app.MapGrpcService<Service>();");

test("a service has the methods and the attributes of the classes between it and the generated one", async () => {
  const shared = "[Authorize] public abstract class Shared : Tides.TidesBase { public override Task Read() => null; }";
  const service = "public class Service : Shared { [AllowAnonymous] public override Task Ping() => null; }";
  expect(await endpointsOf(START, shared, service)).toEqual([
    "GRPC /Tides/Read required",
    "GRPC /Tides/Ping anonymous",
  ]);
});

test("generated code that is committed adds no method", async () => {
  const generated =
    "public static class Tides { public abstract class TidesBase { public virtual void A() {} public virtual void B() {} } }";
  expect(
    await endpointsOf(START, generated, "public class Service : Tides.TidesBase { public override void A() {} }"),
  ).toEqual(["GRPC /Tides/A none"]);
});

test("a service of a package is unknown", async () => {
  expect(await endpointsOf(START)).toEqual(["GRPC /Service/{?} unknown"]);
});

test("a code-first service has the methods of its contract, with the attributes of both", async () => {
  const contract = `using System.ServiceModel; [ServiceContract] public interface ITides {
    [Authorize] Task ReadAsync(); [OperationContract(Name = "Knock")] Task Ping(); Task Open(); }`;
  const service = `public class Service : ITides { public Task ReadAsync() => null; [Authorize] public Task Ping() => null;
    public Task Open() => null; public void Help() {} }`;
  expect((await endpointsOf(START, contract, service)).sort()).toEqual([
    "GRPC /Tides/Knock required",
    "GRPC /Tides/Open none",
    "GRPC /Tides/Read required",
  ]);
});
