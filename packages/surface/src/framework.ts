import type { Calling, Forwarding } from "./calls/calling.ts";
import type { Effects } from "./effects/effect.ts";
import type { Handler } from "./member-code.ts";
import type { Messaging } from "./messages/messaging.ts";
import type { ProductCode } from "./product-code.ts";
import type { Registering } from "./registrations/registering.ts";
import type { CodeRole, RoleSigns } from "./roles/role-signs.ts";
import type { Scaffolding } from "./scaffolding/scaffolding.ts";
import type { Mounting } from "./start-up/runner.ts";
import type { StartUp } from "./start-up/start-ups.ts";
import type { Endpoint, Trigger } from "./surface.ts";

/** All that we know of one framework. With neither `packages` nor `types`, it is always on. */
export interface Framework {
  name: string;
  /** A reference to one of these NuGet packages, or to one whose id goes on after a dot, switches it on. */
  packages?: readonly string[];
  /** So does a file that names one of these types, which are given with their namespaces. */
  types?: readonly string[];
  /** Its calls that hand a route builder to classes which it finds by reflection. */
  mounts?: readonly Mounting[];
  /** The full names of its classes that derive from MVC's `ControllerBase`, and add no route or check. */
  controllerBases?: readonly string[];
  entryPoints?(code: ProductCode, hosting: Hosting): EntryPoint[] | Promise<EntryPoint[]>;
  messages?: Messaging;
  registrations?: Registering;
  effects?: Effects;
  calling?: Calling;
  scaffolding?: Scaffolding;
  roles?: Partial<Record<CodeRole, RoleSigns>>;
}

/** How the programs start, and the frameworks that are switched on. */
interface Hosting {
  startUps: readonly StartUp[];
  frameworks: readonly Framework[];
}

/** A way into a service: what the answer says of it, and the code that runs. */
export type EntryPoint = ({ endpoint: Endpoint } | { trigger: Trigger }) & {
  handler: Handler | undefined;
  forward?: Forwarding;
};

export type { Handler };

export function defineFramework(framework: Framework): Framework {
  return framework;
}
