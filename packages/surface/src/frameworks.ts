import { mentionsOf } from "@skillwright/program";
import type { Framework } from "./framework.ts";
import { adoNet } from "./frameworks/ado-net.ts";
import { autofac } from "./frameworks/autofac.ts";
import { azureFunctions } from "./frameworks/azure-functions.ts";
import { azureServiceBus } from "./frameworks/azure-service-bus.ts";
import { azureStorageQueues } from "./frameworks/azure-storage-queues.ts";
import { blazor } from "./frameworks/blazor.ts";
import { builtInEndpoints } from "./frameworks/built-in-endpoints.ts";
import { cap } from "./frameworks/cap.ts";
import { carter } from "./frameworks/carter.ts";
import { codeFirstGrpc } from "./frameworks/code-first-grpc.ts";
import { cosmos } from "./frameworks/cosmos.ts";
import { dapper } from "./frameworks/dapper.ts";
import { dapr } from "./frameworks/dapr.ts";
import { dependencyInjection } from "./frameworks/dependency-injection.ts";
import { durableFunctions } from "./frameworks/durable-functions.ts";
import { endpointClasses } from "./frameworks/endpoint-classes.ts";
import { entityFramework } from "./frameworks/entity-framework.ts";
import { fastEndpoints } from "./frameworks/fast-endpoints.ts";
import { files } from "./frameworks/files.ts";
import { fluentValidation } from "./frameworks/fluent-validation.ts";
import { flurl } from "./frameworks/flurl.ts";
import { foundatioMediator } from "./frameworks/foundatio-mediator.ts";
import { grpc } from "./frameworks/grpc.ts";
import { grpcClient } from "./frameworks/grpc-client.ts";
import { healthChecks } from "./frameworks/health-checks.ts";
import { hostedServices } from "./frameworks/hosted-services.ts";
import { httpClient } from "./frameworks/http-client.ts";
import { identity } from "./frameworks/identity.ts";
import { kafka } from "./frameworks/kafka.ts";
import { kiota } from "./frameworks/kiota.ts";
import { mail } from "./frameworks/mail.ts";
import { marten } from "./frameworks/marten.ts";
import { massTransit } from "./frameworks/mass-transit.ts";
import { mediator } from "./frameworks/mediator.ts";
import { mediatR } from "./frameworks/mediatr.ts";
import { minimalApis } from "./frameworks/minimal-apis.ts";
import { mongoDb } from "./frameworks/mongodb.ts";
import { mvc } from "./frameworks/mvc.ts";
import { mvc5 } from "./frameworks/mvc-5.ts";
import { nServiceBus } from "./frameworks/nservicebus.ts";
import { ocelot } from "./frameworks/ocelot.ts";
import { openId } from "./frameworks/open-id.ts";
import { processes } from "./frameworks/processes.ts";
import { rabbitMq } from "./frameworks/rabbitmq.ts";
import { razorPages } from "./frameworks/razor-pages.ts";
import { rebus } from "./frameworks/rebus.ts";
import { redis } from "./frameworks/redis.ts";
import { refit } from "./frameworks/refit.ts";
import { restEase } from "./frameworks/rest-ease.ts";
import { restSharp } from "./frameworks/rest-sharp.ts";
import { scrutor } from "./frameworks/scrutor.ts";
import { signalR } from "./frameworks/signal-r.ts";
import { ardalisSpecification } from "./frameworks/specification.ts";
import { sqlSugar } from "./frameworks/sql-sugar.ts";
import { wcf } from "./frameworks/wcf.ts";
import { webApi2 } from "./frameworks/web-api-2.ts";
import { webForms } from "./frameworks/web-forms.ts";
import { wolverine } from "./frameworks/wolverine.ts";
import { yarp } from "./frameworks/yarp.ts";
import type { ProductCode } from "./product-code.ts";

export const FRAMEWORKS: readonly Framework[] = [
  // ASP.NET Core
  mvc,
  minimalApis,
  razorPages,
  blazor,
  grpc,
  signalR,
  builtInEndpoints,
  carter,
  endpointClasses,
  fastEndpoints,
  // Other ways in
  azureFunctions,
  hostedServices,
  yarp,
  ocelot,
  mvc5,
  webApi2,
  webForms,
  wcf,
  // Messages and registrations
  dependencyInjection,
  autofac,
  scrutor,
  mediatR,
  mediator,
  foundatioMediator,
  massTransit,
  nServiceBus,
  rebus,
  wolverine,
  cap,
  dapr,
  rabbitMq,
  azureServiceBus,
  azureStorageQueues,
  durableFunctions,
  kafka,
  // Effects
  dapper,
  adoNet,
  entityFramework,
  ardalisSpecification,
  identity,
  marten,
  fluentValidation,
  mongoDb,
  cosmos,
  redis,
  sqlSugar,
  httpClient,
  refit,
  restEase,
  restSharp,
  flurl,
  kiota,
  openId,
  healthChecks,
  grpcClient,
  codeFirstGrpc,
  mail,
  files,
  processes,
];

export function frameworksOf({ projects, sources }: ProductCode): Framework[] {
  const referenced = projects.flatMap(({ packages }) => packages.map(({ id }) => `${id.toLowerCase()}.`));
  const isReferenced = (id: string) => referenced.some((each) => each.startsWith(`${id.toLowerCase()}.`));
  const isNamed = (type: string) => {
    const name = type.slice(type.lastIndexOf(".") + 1).replace(/(?<=.)Attribute$/, "");
    return mentionsOf(sources, [name, `${name}Attribute`]).length > 0;
  };
  return FRAMEWORKS.filter(
    ({ packages = [], types = [] }) =>
      packages.length + types.length === 0 || packages.some(isReferenced) || types.some(isNamed),
  );
}
