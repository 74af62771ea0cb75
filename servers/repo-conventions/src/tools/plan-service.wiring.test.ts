import { describe, expect, test } from "vitest";
import { projectFile } from "../../../../test/support/conventions.ts";
import { planFor } from "../../../../test/support/scaffolding.ts";

const PORTS = { Quay: 7100, Dock: 7200, Lock: 7300 };
const NAMES = Object.keys(PORTS);
const host = (name, more = "") => ({
  [`${name}/${name}.csproj`]: projectFile(".Web"),
  [`${name}/Program.cs`]: `var app = WebApplication.Create(args);\n${more}app.Run();\n`,
});
const forEach = (filesOf) => Object.assign({}, ...NAMES.map((name) => filesOf(name, name.toLowerCase())));
const plan = (files) => planFor({ ...forEach((name) => host(`${name}.Api`)), ...files }, { like: "Quay.Api" });
const stepsAt = ({ nextSteps }, path) => nextSteps.filter((step) => step.path === path).map(({ text }) => text);

const kestrel = (port) => JSON.stringify({ Kestrel: { Endpoints: { Http: { Url: `http://0.0.0.0:${port}` } } } });
const KESTREL = forEach((name) => ({ [`${name}.Api/appsettings.json`]: kestrel(PORTS[name]) }));
const route = (name, Host, Port) => ({
  DownstreamPathTemplate: `/${name.toLowerCase()}/{everything}`,
  DownstreamHostAndPorts: [{ Host, Port }],
  UpstreamPathTemplate: `/${name.toLowerCase()}/{everything}`,
});
const ocelot = (routeOf) => ({ "ocelot.json": JSON.stringify({ Routes: NAMES.map(routeOf) }, null, 2) });

describe("Kestrel's port", () => {
  test("is new", async () => {
    expect((await plan(KESTREL)).texts["Fines.Api/appsettings.json"]).toContain(kestrel(7101));
  });

  test("stays where every service has the same", async () => {
    const { texts } = await plan(forEach((name) => ({ [`${name}.Api/appsettings.json`]: kestrel(8080) })));
    expect(texts["Fines.Api/appsettings.json"]).toContain(kestrel(8080));
  });

  test("stays in a container, and that is said", async () => {
    const result = await plan({ ...KESTREL, "Quay.Api/Dockerfile": "FROM scratch\nEXPOSE 7100\n" });
    expect(result.texts["Fines.Api/appsettings.json"]).toContain(kestrel(7100));
    expect(stepsAt(result, "Fines.Api/appsettings.json")).toEqual([expect.stringContaining("listens on 7100")]);
  });
});

describe("a gateway", () => {
  const express = (name) => ({
    [`${name}.Api/Properties/launchSettings.json`]: `{ "iisSettings": { "iisExpress": { "sslPort": ${PORTS[name]} } } }`,
  });

  test.each([
    ["Kestrel's", KESTREL],
    ["IIS Express's", forEach(express)],
  ])("that leads to %s port gets a route to the new one", async (_, files) => {
    const { added } = await plan({ ...files, ...ocelot((name) => route(name, "localhost", PORTS[name])) });
    expect(added["ocelot.json"]).toEqual(
      expect.arrayContaining(['"Port": 7101', '"UpstreamPathTemplate": "/fines/{everything}"']),
    );
  });

  test("that leads to one load balancer gets a route by the path", async () => {
    const { added } = await plan(ocelot((name) => route(name, "10.0.0.4", 9999)));
    expect(added["ocelot.json"]).toContain('"UpstreamPathTemplate": "/fines/{everything}"');
  });

  test("gets a next step where only the exemplar's path leads to an unknown address", async () => {
    const result = await plan(ocelot((name) => route(name, "10.0.0.4", PORTS[name])));
    expect(result.edited).toEqual([]);
    expect(stepsAt(result, "ocelot.json")).toEqual([expect.stringContaining("Give Fines.Api one")]);
  });

  test("with its routes in code gets the address, and a next step", async () => {
    const urls = forEach((name) => ({ [name]: `http://localhost:${PORTS[name]}` }));
    const result = await plan({
      ...KESTREL,
      ...host("Front", "app.MapReverseProxy();\n"),
      "Front/appsettings.json": JSON.stringify({ Urls: urls }, null, 2),
      "Front/Routes.cs": `class Routes { object[] All = [${NAMES.map((name) => `Cluster.${name}`)}]; }`,
    });
    expect(result.added["Front/appsettings.json"]).toEqual(['"Fines": "http://localhost:7101",']);
    expect(stepsAt(result, "Front/Routes.cs")).toEqual([expect.stringContaining("add Fines.Api")]);
  });
});

test("the settings of a dashboard that watches every service are a next step", async () => {
  const result = await plan({ ...host("Status"), "Status/appsettings.json": JSON.stringify({ Checks: NAMES }) });
  expect(stepsAt(result, "Status/appsettings.json")).toEqual([expect.stringContaining("add Fines.Api")]);
});

test("a script that creates only the exemplar's database is a next step", async () => {
  const { nextSteps } = await plan({
    "db/all.sql": "-- All\nCREATE DATABASE shop_quay;\nCREATE TABLE berths (id int);\n",
  });
  expect(nextSteps).toContainEqual({ path: "db/all.sql", line: 2, text: expect.stringContaining("one for Fines.Api") });
});

test("a Kustomize folder keeps its kustomization and its empty Secret, and a file that it lacks is named", async () => {
  const base = "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources:\n  - secret.yml\n";
  const result = await plan(
    forEach((_, name) => ({
      [`k8s/${name}-api/base/kustomization.yml`]: base,
      [`k8s/${name}-api/base/secret.yml`]: `apiVersion: v1\nkind: Secret\nmetadata:\n  name: ${name}-api\n`,
      [`k8s/${name}-api/dev/kustomization.yml`]: `secretGenerator:\n  - name: ${name}-api\n    files: ["./secret.key"]\n`,
      [`k8s/${name}-api/dev/secret.key`]: "hunter2\n",
    })),
  );
  expect(result.texts["k8s/fines-api/base/kustomization.yml"]).toBe(base);
  expect(result.texts["k8s/fines-api/base/secret.yml"]).toContain("name: fines-api");
  expect(stepsAt(result, "k8s/fines-api/dev/kustomization.yml")).toEqual([expect.stringContaining("./secret.key")]);
  expect(result.all).not.toContain("hunter2");
});

test("a container with a password in a one-line list is copied without it", async () => {
  const container = (name) =>
    `  ${name.toLowerCase()}-api:\n    build: ${name}.Api\n    environment: [A=1, POSTGRES_PASSWORD=x]\n`;
  const { added } = await plan({ "compose.yml": `services:\n${NAMES.map(container).join("")}` });
  expect(added["compose.yml"]).toEqual(["fines-api:", "build: Fines.Api", "environment: [A=1, POSTGRES_PASSWORD=]"]);
});
