import type { Member } from "@skillwright/program";
import { groupBy } from "@skillwright/repo";
import { guardsByCredentials } from "../authorization/caller-checks.ts";
import { type AccessDemand, demandsOn } from "../authorization/metadata.ts";
import { changesRoutes, doubtsIn } from "../authorization/model-conventions.ts";
import { type Controller, controllersOf } from "../controllers/actions.ts";
import { Naming } from "../controllers/naming.ts";
import { conventionalRoute, TABLE_CALLS, type Tokens } from "../controllers/route-table.ts";
import { controllerSample } from "../controllers/sample.ts";
import { nameGivenBy, routingOf, selectorsOf } from "../controllers/selectors.ts";
import { defineFramework, type EntryPoint } from "../framework.ts";
import { endpointAt, type Mapping, mappingsOf, reconciled, servingOf, unmappedIn } from "../mappings.ts";
import { type ProductCode, placeOf } from "../product-code.ts";
import { razorPagesOf } from "../razor/razor-files.ts";
import { UNKNOWN_PART } from "../routes.ts";
import type { StartUp } from "../start-up/start-ups.ts";
import { type Mount, mountIn } from "../start-up/values.ts";
import { isKindOf } from "../type-shapes.ts";

/** The controllers as one route builder serves them. */
interface Serving {
  startUp: StartUp;
  /** It has the conventions of `MapControllers()`, which cover the actions of the route table too. */
  mount: Mount;
  /** Undefined if no call that maps controllers was found. */
  table: Mapping[] | undefined;
  naming: Naming;
  demands: AccessDemand[];
  mayHavePrefix: boolean;
  hasAreas?: boolean;
}

export const mvc = defineFramework({
  name: "ASP.NET Core MVC",
  roles: {
    endpoint: {
      foundBy: ["MapControllers", "MapControllerRoute", "MapDefaultControllerRoute", "UseMvc"],
      foundAmong: ["Microsoft.AspNetCore.Mvc.ControllerBase"],
    },
    page: { foundBy: ["MapRazorPages"] },
  },
  scaffolding: {
    sample: (brief) =>
      brief.model &&
      (isKindOf(brief.model.type.self, "Microsoft.AspNetCore.Mvc.ControllerBase") ||
        brief.model.type.name.endsWith("Controller"))
        ? controllerSample(brief)
        : undefined,
    needs: { MapControllers: ["AddControllers", "AddControllersWithViews", "AddMvc", "AddMvcCore"] },
  },
  controllerBases: ["Microsoft.AspNetCore.OData.Routing.Controllers.ODataController"],
  async entryPoints(code, { startUps, frameworks }) {
    const controllers = await controllersOf(
      code,
      frameworks.flatMap(({ controllerBases = [] }) => controllerBases),
    );
    const mappings = mappingsOf(startUps, "MapControllers", "UseMvc", ...TABLE_CALLS);
    const servings = Array.from(groupBy(mappings, builderOf).values(), (calls) => servingBy(code, calls)).flat();
    const mayHaveAreaRoute = mappings.some(({ step }) => TABLE_CALLS.includes(step.name));
    const pages = mayHaveAreaRoute ? await razorPagesOf(code, ".cshtml", "_ViewImports.cshtml") : [];
    const withAreas = [
      ...controllers.filter((each) => areasOf(code, each).length > 0).map(({ project }) => project),
      ...pages.filter(({ name }) => /^Areas\/[^/]+\/Pages\//i.test(name)).map(({ project }) => project.path),
    ];
    return controllers.flatMap((controller) => {
      const { project } = controller;
      const mapped = servingOf(servings, project);
      if (controller.isByNameAlone && !mapped.some(({ startUp }) => startUp.project === project)) return [];
      const all =
        mapped.length > 0 ? mapped : unmappedIn(startUps, project).map((each) => servingAt(code, each, undefined));
      const informed = all.map((serving) => ({ ...serving, hasAreas: withAreas.some(serving.startUp.sees) }));
      const demands = demandsOfClass(code, controller);
      return controller.actions.flatMap((action) => entryPointsOf(code, controller, action, demands, informed));
    });
  },
});

function areasOf({ program }: ProductCode, { type, actions }: Controller): string[] {
  return [type, ...actions].flatMap((symbol) => nameGivenBy(program, symbol, "Area") ?? []);
}

function builderOf({ mount }: Mapping): Mount["parent"] {
  return mount.parent;
}

function servingBy(code: ProductCode, calls: readonly Mapping[]): Serving | [] {
  const whole = calls.filter(({ step }) => step.name === "MapControllers");
  const [first] = [...whole, ...calls];
  if (!first) return [];
  const mount = {
    ...mountIn(first.mount.parent, "", first.mount.conditions),
    steps: whole.flatMap((each) => each.mount.steps),
  };
  return servingAt(
    code,
    { ...first, mount },
    calls.filter(({ step }) => TABLE_CALLS.includes(step.name)),
  );
}

function servingAt(
  { program }: ProductCode,
  { startUp, mount }: Omit<Mapping, "step">,
  table: Serving["table"],
): Serving {
  const naming = new Naming(program, startUp.steps, mount.conditions);
  const conventions = naming.conventions.filter(({ kind }) => kind === "instance");
  const demands = doubtsIn(program, conventions, "a convention of the application model");
  return { startUp, mount, table, naming, demands, mayHavePrefix: changesRoutes(program, conventions) };
}

function demandsOfClass({ program }: ProductCode, { type, unseenBase }: Controller): AccessDemand[] {
  const doubts = [
    unseenBase && `the base class ${unseenBase} was not found`,
    guardsByCredentials(program, type.self) && `${type.name} checks callers before each action`,
  ];
  return [
    ...demandsOn(program, type),
    ...doubts.flatMap((reason): AccessDemand | [] => (reason ? { effect: "unknown", reason } : [])),
  ];
}

function entryPointsOf(
  code: ProductCode,
  { type, project, unseenBase }: Controller,
  action: Member,
  shared: readonly AccessDemand[],
  servings: readonly Serving[],
): EntryPoint[] {
  const { program } = code;
  const demands = [...demandsOn(program, action, "the action"), ...shared];
  const area = nameGivenBy(program, action, "Area") ?? nameGivenBy(program, type, "Area");
  const actionName = nameGivenBy(program, action, "ActionName");
  const hasUnseenRoute = unseenBase !== undefined && routingOf(type).length === 0;
  const endpoints = selectorsOf(program, type, action).flatMap(({ verbs, template, place }) =>
    servings.flatMap((serving) => {
      const tokens = {
        controller: type.name.replace(/Controller$/i, ""),
        action: actionName ?? serving.naming.actionName(action.name),
        area,
      };
      return routesOf(serving, template, tokens).flatMap(({ route, mount }) =>
        verbs.map((method) => {
          const endpoint = endpointAt(
            code,
            { ...serving, mount },
            {
              method,
              route,
              handler: `${type.name}.${action.name}`,
              place: { ...placeOf(code, place), project },
              demands: [...demands, ...serving.demands],
              hasFilters: true,
            },
          );
          return { ...endpoint, prefixUnknown: endpoint.prefixUnknown || hasUnseenRoute || serving.mayHavePrefix };
        }),
      );
    }),
  );
  return reconciled(endpoints).map((endpoint) => ({ endpoint, handler: action }));
}

function routesOf({ mount, table, naming, hasAreas = false }: Serving, template: string | undefined, tokens: Tokens) {
  if (template !== undefined) return [{ route: expanded(template, tokens, naming), mount }];
  if (!table) return [{ route: UNKNOWN_PART, mount }];
  return table.flatMap((mapping) => {
    const route = conventionalRoute(mapping, tokens, hasAreas, (constraint, value) =>
      naming.constrained(constraint, value),
    );
    return route === undefined ? [] : { route, mount: { ...mapping.mount, parent: mount } };
  });
}

function expanded(template: string, tokens: Tokens, naming: Naming): string {
  const values = new Map(Object.entries(tokens));
  return template.replace(/\[\[|\]\]|\[(\w+)\]/g, (written, token: string | undefined) => {
    const value = token && values.get(token.toLowerCase());
    if (!token) return written.charAt(0);
    return value ? naming.token("RouteTokenTransformerConvention", value) : UNKNOWN_PART;
  });
}
