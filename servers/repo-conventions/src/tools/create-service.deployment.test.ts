import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { projectFile } from "../../../../test/support/conventions.ts";
import { folderWith } from "../../../../test/support/files.ts";
import { create, expectListed, FLEET, lower, service } from "../../../../test/support/fleet.ts";
import { callTool } from "../../../../test/support/tools.ts";
import { createService } from "./create-service.ts";

describe("what is published", () => {
  const step = (project, image) =>
    `      - name: Push ${image}\n        run: dotnet publish src/${project}.Api/${project}.Api.csproj /t:PublishContainer -p:ContainerRepository=${image}\n`;
  const workflow = (...steps) => `on: push\njobs:\n  release:\n    steps:\n${steps.join("")}`;
  const RELEASE = ".github/workflows/release.yml";

  test("an image that is not spelled like the project is new too", async () => {
    const { read, faults } = await create({
      ...service("Quay", 7100, "<PropertyGroup><ContainerRepository>port-front</ContainerRepository></PropertyGroup>"),
      ...service("Dock", 7200, "<PropertyGroup><ContainerRepository>port-back</ContainerRepository></PropertyGroup>"),
      [RELEASE]: workflow(step("Quay", "acme/port-front"), step("Dock", "acme/port-back")),
    });
    expect(read("src/Pier.Api/Pier.Api.csproj")).toContain("<ContainerRepository>port-pier<");
    expect(read(RELEASE)).toBe(
      workflow(step("Quay", "acme/port-front"), step("Pier", "acme/port-pier"), step("Dock", "acme/port-back")),
    );
    expect(faults).toEqual([]);
  });

  test("so is one that only the pipeline names", async () => {
    const { read } = await create({ [RELEASE]: workflow(step("Quay", "port-front"), step("Dock", "port-back")) });
    expect(read(RELEASE)).toContain(step("Pier", "port-pier"));
  });

  test("a step whose target is set elsewhere is left out, and that is said first", async () => {
    const text = workflow(step("Quay", "$FRONT"), step("Dock", "$BACK"));
    const { read, faults } = await create({ [RELEASE]: text });
    expect(read(RELEASE)).toBe(text);
    expect(faults).toEqual([{ path: RELEASE, line: 5, text: expect.stringContaining("publish Pier.Api over $FRONT") }]);
  });

  test.each([
    [
      "an image",
      { [RELEASE]: workflow(step("Quay", "quay"), step("Dock", "pier")) },
      /overwrite the image or app pier/,
    ],
    [
      "an object",
      {
        "k8s/all.yaml": ["quay", "pier"]
          .map((name) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}-env\n`)
          .join("---\n"),
      },
      /overwrite the ConfigMap pier-env, which k8s\/all\.yaml already has/,
    ],
  ])("a plan that would overwrite %s is refused", async (_, files, message) => {
    await expect(create(files)).rejects.toThrow(message);
  });
});

describe("compose", () => {
  const container = (name, more = "") => `  ${lower(name)}:\n    build: src/${name}.Api\n${more}`;

  test("a database that only the override asks for is whole, and the shared network stays", async () => {
    const on = "    networks:\n      - quay\n";
    const { read, faults } = await create({
      "compose.yml": `services:\n  quaydb:\n    image: postgres\n${on}${container("Quay", on)}${container("Dock", on)}networks:\n  quay:\n`,
      "compose.override.yml": "services:\n  quaydb:\n    restart: always\n  quay:\n    depends_on: [quaydb]\n",
    });
    expect(read("compose.yml")).toContain(`  pierdb:\n    image: postgres\n${on}`);
    expect(read("compose.yml")).toMatch(/build: src\/Pier\.Api\n {4}networks:\n {6}- quay\n.*networks:\n {2}quay:\n$/s);
    expect(read("compose.override.yml")).toContain("  pier:\n    depends_on: [pierdb]");
    expect(faults).toEqual([]);
  });

  test("inside its container a service keeps the exemplar's port", async () => {
    const ports = (outside) =>
      `    ports: ["${outside}:7100"]\n    environment: [PUBLIC=http://localhost:${outside}]\n    healthcheck: { test: curl localhost:7100 }\n`;
    const { read } = await create({ "compose.yml": `services:\n${container("Quay", ports(8100))}` });
    expect(read("src/Pier.Api/Dockerfile")).toBe(FLEET["src/Quay.Api/Dockerfile"]);
    expect(read("compose.yml")).toContain(container("Pier", ports(8101)));
  });

  test("names that are not spelled like the project are new, and a broker is shared", async () => {
    const stack = (project, name, db, port) =>
      `  port-${name}:\n    build: src/${project}.Api\n    ports: ["\${${name.toUpperCase()}_PORT:-${port}}:80"]\n    environment: ["Db=Host=${name}-sql;Database=${db}"]\n    depends_on: [${name}-sql, bus]\n` +
      `  ${name}-sql:\n    image: postgres\n    environment: [POSTGRES_DB=${db}]\n`;
    const { read, faults } = await create({
      "stack.yml": `services:\n${stack("Quay", "front", "berths", 8100)}${stack("Dock", "back", "cranes", 8200)}  bus:\n    image: rabbitmq\n`,
    });
    for (const part of stack("Pier", "pier", "pierdb", 8101).split(/(?=^ {2}\S)/m))
      expect(read("stack.yml")).toContain(part);
    expect(read("stack.yml").match(/rabbitmq/g)).toHaveLength(1);
    expect(faults).toEqual([]);
  });

  test("a sidecar comes along, and a server that another service uses does not", async () => {
    const uses = "    depends_on: [quay-db]\n    <<: *quay-defaults\n";
    const { read } = await create({
      "compose.yml": `x-all: &quay-defaults { restart: always }\nservices:\n${container("Quay", uses)}${container("Dock", uses)}  quay-db:\n    image: postgres\n  quay-dapr:\n    image: daprio/daprd\n    network_mode: service:quay\n`,
    });
    expect(read("compose.yml")).toContain(container("Pier", uses));
    expect(read("compose.yml")).toContain("  pier-dapr:\n    image: daprio/daprd\n    network_mode: service:pier");
  });

  test("two ports get two variables", async () => {
    const ports = (...pairs) =>
      `    ports:\n${pairs.map(([name, port], at) => `      - \${${name}:-${port}}:8${at}\n`).join("")}`;
    const { read } = await create({
      "compose.yml": `services:\n${container("Quay", ports(["HTTP", 8100], ["HTTPS", 8200]))}`,
    });
    expect(read("compose.yml")).toContain(ports(["PIER_PORT", 8101], ["PIER_PORT_2", 8201]));
  });

  test("the secrets of one file are one next step", async () => {
    const { nextSteps } = await create({
      "compose.yml": `services:\n  quaydb:\n    image: postgres\n    environment:\n      POSTGRES_PASSWORD: s3cr3tValue\n${container("Quay", "    depends_on: [quaydb]\n    environment:\n      Db: Host=quaydb;Password=s3cr3tValue\n")}`,
    });
    expect(nextSteps.filter(({ path }) => path === "compose.yml")).toEqual([
      { path: "compose.yml", line: 2, text: expect.stringContaining("left empty") },
    ]);
  });

  test("a port that cannot be made new is a fault", async () => {
    const { faults } = await create({ "compose.yml": `services:\n${container("Quay", '    ports: ["$PORT:80"]\n')}` });
    expect(faults).toEqual([
      expect.objectContaining({ path: "compose.yml", text: "Two containers publish the port $PORT." }),
    ]);
  });
});

describe("Kubernetes", () => {
  const objects = (name, label = name) =>
    `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: ${label}-depl\nspec:\n  template:\n    metadata:\n      labels: { app: ${label} }\n    spec:\n      containers:\n        - image: acme/${name}-api:1\n          envFrom: [{ configMapRef: { name: quay-common } }]\n` +
    `---\napiVersion: v1\nkind: Service\nmetadata:\n  name: ${label}-clusterip\nspec:\n  selector: { app: ${label} }\n`;
  const COMMON = { "k8s/common.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: quay-common\n" };

  test("objects with suffixes get a file of their own, and a shared map stays", async () => {
    const listed = (...names) => `resources:\n${names.map((name) => `  - ${name}-depl.yaml\n`).join("")}`;
    const { read, faults } = await create({
      ...COMMON,
      "k8s/quay-depl.yaml": objects("quay"),
      "k8s/dock-depl.yaml": objects("dock"),
      "k8s/kustomization.yaml": listed("quay", "dock"),
    });
    expect(read("k8s/pier-depl.yaml")).toBe(objects("pier"));
    expect(read("k8s/kustomization.yaml")).toBe(listed("quay", "pier", "dock"));
    expect(read("k8s/common.yaml")).toBe(COMMON["k8s/common.yaml"]);
    expect(faults).toEqual([]);
  });

  test("objects are known by their image and their selector", async () => {
    const { read, faults } = await create({
      ...COMMON,
      "k8s/all.yaml": `${objects("quay", "front")}---\n${objects("dock", "back")}`,
    });
    expect(read("k8s/all.yaml")).toBe(
      [objects("quay", "front"), objects("pier"), objects("dock", "back")].join("---\n"),
    );
    expect(faults).toEqual([]);
  });

  test("a copy that is no longer valid YAML is a fault", async () => {
    const { faults } = await create({
      "k8s/quay.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: quay\ndata: { quay: a, pier: b }\n",
    });
    expect(faults).toEqual([{ path: "k8s/pier.yaml", line: 1, text: expect.stringContaining("is malformed") }]);
  });

  test("an ingress gains a path", () =>
    expectListed(
      "k8s/ingress.yaml",
      (name) => `      - path: /${lower(name)}\n        backend: { service: { name: ${lower(name)}-api } }`,
      (paths) =>
        `apiVersion: networking.k8s.io/v1\nkind: Ingress\nmetadata:\n  name: all\nspec:\n  rules:\n    - paths:\n${paths.join("\n")}\n`,
    ));
});

describe("a gateway", () => {
  const SETTINGS = "src/Gate/appsettings.json";
  const gateway = (settings) => ({
    "src/Gate/Gate.csproj": projectFile(".Web"),
    [SETTINGS]: JSON.stringify(settings, null, 2),
  });
  const cluster = (port) => ({ Destinations: { one: { Address: `http://localhost:${port}/` } } });
  const route = (ClusterId, Path) => ({ ClusterId, Match: { Path } });

  test("YARP's cluster is known by its address, and one prefix is routed", async () => {
    const Routes = {
      "to-front": route("front-pool", "/api/berths/{**rest}"),
      special: route("front-pool", "/api/berths/free"),
      "to-back": route("back-pool", "/api/cranes/{**rest}"),
    };
    const Clusters = { "front-pool": cluster(7100), "back-pool": cluster(7200) };
    const { read, faults } = await create(gateway({ ReverseProxy: { Routes, Clusters } }));
    expect(JSON.parse(read(SETTINGS)).ReverseProxy).toEqual({
      Routes: { ...Routes, "to-pier": route("pier-pool", "/api/pier/{**rest}") },
      Clusters: { ...Clusters, "pier-pool": cluster(7101) },
    });
    expect(faults).toEqual([]);
  });

  test("Ocelot's route is copied with its guard", async () => {
    const to = (name, Port) => ({
      DownstreamPathTemplate: "/{everything}",
      DownstreamHostAndPorts: [{ Host: "localhost", Port }],
      UpstreamPathTemplate: `/${name}/{everything}`,
      AuthenticationOptions: { AuthenticationProviderKey: "Bearer" },
    });
    const { read } = await create(gateway({ Routes: [to("quay", 7100), to("dock", 7200)] }));
    expect(JSON.parse(read(SETTINGS)).Routes).toEqual([to("quay", 7100), to("pier", 7101), to("dock", 7200)]);
  });

  test("a route that takes everything is not copied", async () => {
    const { read, nextSteps } = await create(
      gateway({ Routes: { all: route("quay", "/{**rest}") }, Clusters: { quay: cluster(7100) } }),
    );
    expect(Object.keys(JSON.parse(read(SETTINGS)).Routes)).toEqual(["all"]);
    expect(nextSteps).toContainEqual(
      expect.objectContaining({ path: SETTINGS, text: expect.stringContaining("a route") }),
    );
  });
});

describe("scripts", () => {
  test.each([
    ["lines", "build.sh", (name) => `dotnet build src/${name}.Api`, undefined],
    [
      "lines with CRLF",
      "build.cmd",
      (name) => `call dotnet build src\\${name}.Api`,
      (all) => `${all.join("\r\n")}\r\n`,
    ],
    [
      "paragraphs",
      "images.ps1",
      (name) => `cd src/${name}.Api\ndocker build -t ${lower(name)} .\ncd ../..`,
      (all) => all.join("\n\n"),
    ],
    ["words", "all.sh", lower, (all) => `for s in ${all.join(" ")}; do echo $s; done`],
    [
      "continued lines",
      "up.sh",
      (name) => `  -f ${lower(name)}.yaml`,
      (all) => `kubectl apply \\\n${all.join(" \\\n")}\n`,
    ],
    [
      "blocks",
      "main.bicep",
      (name) => `module ${lower(name)} 'app.bicep' = {\n  name: '${name}'\n\n  size: 1\n}`,
      (all) => all.join("\n\n"),
    ],
    ["databases", "init.sql", (name) => `CREATE DATABASE ${lower(name)};`, undefined],
    [
      "a pipeline's commands",
      "azure-pipelines.yml",
      (name) => `      dotnet build src/${name}.Api`,
      (all) => `steps:\n  - script: |\n${all.join("\n")}\n`,
    ],
  ])("%s are copied", (_, path, entry, wrap) => expectListed(path, entry, wrap));

  test("a comment that lists the services stays as it is", async () => {
    const { edited } = await create({ "up.sh": "# Waits for dock, quay and lock\nsleep 5\n" });
    expect(edited).toEqual([]);
  });

  test("the last of a row of like lines is copied", async () => {
    const target = (...names) =>
      `apply:\n${names.map((name) => `\tkubectl apply -f ${name}.yaml\n`).join("")}.PHONY: all\n`;
    const { read } = await create({ Makefile: target("bus", "dock", "quay") });
    expect(read("Makefile")).toBe(target("bus", "dock", "quay", "pier"));
  });

  test("a port inside a container that a script declares stays", async () => {
    const app = (name, port) =>
      `resource ${name} 'apps/Deployment@v1' = {\n  image: '${name}-api'\n  port: ${port}\n}\n`;
    const { read } = await create({ "iac/quay.bicep": app("quay", 7100), "iac/dock.bicep": app("dock", 7200) });
    expect(read("iac/pier.bicep")).toBe(app("pier", 7100));
  });

  test("a port that is each service's own is new", async () => {
    const line = (name, port) => `dapr run --app-id ${lower(name)} --app-port ${port} --placement-port 6050\n`;
    const { read } = await create({ "run.sh": line("Quay", 7100) + line("Dock", 7200) });
    expect(read("run.sh")).toContain(line("Pier", 7101));
  });

  test.each([
    ["a variable of the exemplar's", "FRONT=quay-api\nBACK=dock-api\nSIDE=lock-api\n"],
    ["a line whose command follows it", "cd src/Quay.Api\nmake\ncd ../Dock.Api\nmake\ncd ../Lock.Api\nmake\n"],
    ["a file that the new service lacks", "cat src/Quay.Api/notes.md\ncat src/Dock.Api/notes.md\n"],
  ])("%s is left as a next step", async (_, text) => {
    const { read, nextSteps } = await create({ "run.sh": text, "src/Quay.Api/notes.md": "" });
    expect(read("run.sh")).toBe(text);
    expect(nextSteps).toContainEqual(expect.objectContaining({ path: "run.sh", line: 1 }));
  });

  test("data that merely has the same words is left alone", async () => {
    const { edited } = await create({ "web/en.json": '{ "quay": "Quay", "dock": "Dock", "lock": "Lock" }' });
    expect(edited).toEqual([]);
  });

  test("a Dockerfile that restores the solution is given each new project", async () => {
    const copy = (folder, name) => `COPY ["${folder}/${name}/${name}.csproj", "${folder}/${name}/"]\n`;
    const text = `FROM sdk\n${["Quay", "Dock", "Lock"].map((name) => copy("src", `${name}.Api`)).join("")}RUN dotnet restore All.sln\n`;
    const { read } = await create({ "src/Quay.Api/Dockerfile": text, "src/Dock.Api/Dockerfile": text });
    for (const path of ["src/Dock.Api/Dockerfile", "src/Pier.Api/Dockerfile"])
      for (const line of [copy("src", "Quay.Api"), copy("src", "Pier.Api"), copy("tests", "Pier.Api.Tests")])
        expect(read(path)).toContain(line);
  });
});

describe.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n"), "utf8"],
  ["a byte-order mark", (text) => `\uFEFF${text}`, "utf8"],
  ["UTF-16", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"],
  ["spaces at the ends of lines", (text) => text.replaceAll("\n", "  \n"), "utf8"],
])("saved with %s", (_, save, encoding) => {
  const each = (names, entry, between = "") => names.map(entry).join(between);
  const filesFor = (...names) => ({
    "compose.yml": `services:\n${each(names, (name) => `  ${lower(name)}:\n    build: src/${name}.Api\n`)}`,
    "k8s/all.yaml": each(
      names,
      (name) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${lower(name)}-env\n`,
      "---\n",
    ),
    "build.ps1": `${"#".repeat(60)}\n${each(names, (name) => `dotnet build src/${name}.Api\n`)}`,
  });

  test("each file gains its entry, and stays as it was saved", async () => {
    const files = Object.entries(filesFor("Quay", "Dock")).map(([path, text]) => [
      path,
      Buffer.from(save(text), encoding),
    ]);
    const root = folderWith({ ...FLEET, ...Object.fromEntries(files) });
    await callTool(createService, root, { name: "Pier", like: "Quay.Api" });
    for (const [path, text] of Object.entries(filesFor("Quay", "Pier", "Dock")))
      expect(readFileSync(join(root, path), encoding).replace(/(?<=---) +/g, "")).toBe(
        save(text).replace(/(?<=---) +/g, ""),
      );
  });
});
