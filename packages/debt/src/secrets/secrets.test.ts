import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, writeFiles } from "../../../../test/support/files.ts";
import { commit } from "../../../../test/support/history.ts";
import { checkoutOf } from "../../../../test/support/tools.ts";
import { assess } from "../assess.ts";
import { collect } from "../collect.ts";
import { secretsOf } from "./secrets.ts";

const VALUE = "q7Zr2mXw9kLp4";
const LONG = VALUE.repeat(5);
const PHRASE = "a secret phrase that is long enough to sign with";
const COMPOSE = `services:\n  store:\n    image: postgres\n    environment:\n      - POSTGRES_PASSWORD=${VALUE}\n`;

async function secretsIn(root, checkout = checkoutOf(root)) {
  const subject = { checkout, start: checkout.roots.locate("."), files: await checkout.files("."), request: {} };
  const { live, forDevelopment } = await secretsOf(await collect(subject));
  return [...live, ...forDevelopment];
}

const json = (value) => `{\n${JSON.stringify(value).slice(1)}`;
const member = (code) => `class C {\n${code} }`;

test.each([
  ["appsettings.json", json({ Db: `Server=db.corp.net;Password=${VALUE}` }), "critical", "(Db): it is for db.corp.net"],
  [
    "appsettings.json",
    json({ Db: `Password = '@a;${VALUE}' ; Server = tcp:db.corp.net,1433` }),
    "critical",
    "for db.corp.net",
  ],
  [
    "appsettings.json",
    json({ Cache: `cache.corp.net:6380,password=${VALUE},ssl=True` }),
    "critical",
    "for cache.corp.net",
  ],
  ["appsettings.json", json({ Smtp: { Password: VALUE, Host: "mail.corp.net" } }), "critical", "for mail.corp.net"],
  ["appsettings.json", json({ Smtp: { Password: "Pass@word1", Host: "mail.corp.net" } }), "medium", "a stand-in"],
  ["appsettings.json", json({ Bus: { Password: VALUE, Host: "amqp://localhost:5672" } }), "low", "own machine"],
  ["appsettings.json", `{\r"Db": "Host=localhost;Password=${VALUE}"}`, "low", "own machine"],
  ["appsettings.json", `{\n// "Db": "Server=db.corp.net;Password=${VALUE}"\n}`, "high", "commented out"],
  ["appsettings.json", json({ Jwt: { Key: LONG } }), "critical", "signing key (Key)"],
  ["appsettings.IntegrationTests.json", json({ Jwt: { Key: LONG } }), "low", "is for tests"],
  ["appsettings.LoadTest.json", json({ Db: `Server=db.corp.net;Password=${VALUE}` }), "high", "is for tests"],
  ["appsettings.Latest.json", json({ Jwt: { Key: LONG } }), "critical", "forge tokens"],
  ["appsettings.Staging.json", json({ Db: "Server=(localdb)\\a;Database=b", Jwt: { Key: LONG } }), "high", "is local"],
  [
    "appsettings.Staging.json",
    json({ Db: "Server=db.corp.net;Database=b", Ui: "http://localhost", Jwt: { Key: LONG } }),
    "critical",
    "forge",
  ],
  ["appsettings.json", json({ Db: "Server=localhost;Database=b", Jwt: { Key: LONG } }), "critical", "forge"],
  ["appsettings.json", json({ Logs: { serverUrl: "http://localhost:5341", apiKey: VALUE } }), "low", "own machine"],
  [
    "page.html",
    `<script>start({\nclientSecret: '${VALUE}',\nurl: 'http://localhost:80' })</script>`,
    "low",
    "own machine",
  ],
  ["app.js", `start({\nclientSecret: '${VALUE}', redirectUrl: 'http://localhost:80' })`, "medium", "looks generated"],
  ["appsettings.json", json({ TokenKey: PHRASE }), "high", "signing key (TokenKey): it reads like a stand-in"],
  ["appsettings.json", json({ Api: { Issuer: "shop", Secret: LONG } }), "critical", "signing key (Secret)"],
  ["appsettings.json", json({ Api: { Issuer: "shop", Key: `change to ${PHRASE}` } }), "high", "like a stand-in"],
  ["appsettings.json", json({ Sso: { Issuer: "a", ClientId: "shop", Secret: LONG } }), "high", "OAuth client"],
  ["import.json", json({ client_id: "shop", client_secret: LONG }), "medium", "nothing shows what it opens"],
  ["appsettings.json", json({ Scim: { Edp: "https://scim.corp.net", ApiKey: VALUE } }), "high", "beside scim.corp.net"],
  ["appsettings.json", json({ Scim: { Edp: "https://localhost", ApiKey: VALUE } }), "medium", "nothing shows"],
  ["appsettings.json", json({ Db: `Server=db;Password=${VALUE}` }), "high", "only from inside"],
  [
    "appsettings.json",
    json({ Db: "Server=db.corp.net;Password=kw1984Pass@", Sandbox: true }),
    "critical",
    "db.corp.net",
  ],
  ["appsettings.json", json({ Db: "Server=db.corp.net;Password=MyPassword123!" }), "high", "a stock one"],
  ["Help.razor", `\n<p>For example: ApiKey=${VALUE} </p>`, "low", "given as an example"],
  ["Users.cs", member('const string DefaultPassword = "246810";'), "medium", "as a default is"],
  ["Shop.HttpApi/appsettings.json", json({ GitHub: { ClientSecret: VALUE } }), "medium", "looks generated"],
  ["appsettings.json", json({ Pay: { IsSandbox: true, SecretKey: VALUE } }), "medium", "sandbox"],
  ["appsettings.Development.json", json({ Db: `Server=db;Password=${VALUE}` }), "low", "for development"],
  ["appsettings.Development.json", json({ Db: `Server=db.corp.net;Password=${VALUE}` }), "high", "others can reach"],
  ["azuredeploy.parameters.json", json({ sqlPassword: { value: VALUE } }), "high", "(sqlPassword)"],
  ["Web.config", `<a>\n<add value='${VALUE}'\n key="SmtpPassword" /></a>`, "medium", "(SmtpPassword)"],
  ["Web.config", `<a>\n<network host="mail.corp.net" password="${VALUE}" /></a>`, "critical", "for mail.corp.net"],
  [
    "app.yaml",
    `apiVersion: v1\nenv: [{ value: ${VALUE}, name: DB_PASSWORD }]`,
    "high",
    "(DB_PASSWORD): it is deployed",
  ],
  [
    "app.yaml",
    `apiVersion: v1\nspec: { template: { env: [{ name: Db, value: "Server=a;Pwd=Pass@word" }] } }`,
    "high",
    "deployed",
  ],
  ["prod/app.yaml", `kind: Secret\ndata: { password: ${btoa(VALUE)} }`, "critical", "a deployed environment"],
  ["chart/app.yaml", `{{- if .Values.on }}\nclientSecret: ${VALUE}\n{{- end }}`, "high", "(clientSecret)"],
  ["nuget.config", `<team>\n<add value="${VALUE}" key="ClearTextPassword" /></team>`, "high", "(ClearTextPassword)"],
  ["helm/templates/db.yaml", "apiVersion: v1\nSA_PASSWORD: Pass@word", "high", "it is deployed"],
  ["start.cmd", '\ndocker run -e "SA_PASSWORD=Harb@ur1" mssql', "low", "a container"],
  ["helm/db.yaml", `name: {{ .Name }}-db\ndb: "Server={{ .Name }}-db;Pwd=${VALUE}"`, "high", "it is deployed"],
  ["Client.cs", member(`string Db => $"Server={host};Pwd=${VALUE}";`), "medium", "looks generated"],
  ["Seeds/vaults/team/a.json", json({ password: VALUE }), "low", "seeded data"],
  ["Dockerfile", `FROM x\nENV DB_PASSWORD ${VALUE}`, "medium", "(DB_PASSWORD)"],
  [".env", `\nexport BUS='amqp://app:${VALUE}@bus.corp.net'`, "critical", "password in a URL (BUS)"],
  ["build.ps1", `\nnuget add source https://feed.corp.net/v3 --password "${VALUE}"`, "critical", "for feed.corp.net"],
  ["prod.ps1", `\nhelm upgrade costs --set costsToken="${LONG}"`, "medium", "nothing shows"],
  ["prod.ps1", `\nhelm upgrade shop --set dbPassword="${LONG}"`, "critical", "a deployed environment"],
  ["set.ps1", `\n$Cache = "cache.corp.net:6379\\,password=${VALUE}\\,ssl=true"`, "critical", "for cache.corp.net"],
  ["run.sh", `\nsqlcmd -S localhost -U sa -P ${VALUE}`, "low", "own machine"],
  ["Client.cs", member(`public string Password { get; set; } = "${VALUE}";`), "medium", "(Password)"],
  ["Client.cs", `class C { const string ClientSecret =\n"""${VALUE}"""; }`, "medium", "(ClientSecret)"],
  ["Client.cs", member(`object c = new NetworkCredential("app", "${VALUE}");`), "medium", "(password)"],
  ["Client.cs", member(`void A() => In("app", "${VALUE}"); void In(string user, string pwd) { }`), "medium", "(pwd)"],
  ["Client.cs", member(`string Db = "Server=db.corp.net;" + "Password=${VALUE}";`), "critical", "for db.corp.net"],
  ["Client.cs", member(`// Server=db.corp.net;Password=${VALUE}\n`), "high", "commented out"],
  ["Client.cs", member(`const string ApiKey = "${VALUE}";`), "medium", "nothing shows"],
  ["Users.cs", member('const string ADMIN_PASSWORD = "Harb@ur1";'), "high", "an administrator's"],
  ["Users.cs", member('void Seed() => users.CreateAsync(admin, "Harb@ur1");'), "low", "seeded data"],
  ["Users.cs", member('void A() { if (env.IsDevelopment()) password = "Harb@ur1"; }'), "low", "only in development"],
  ["Keys.cs", member(`const string JWT_SECRET_KEY = "${PHRASE}";`), "critical", "signing key (JWT_SECRET_KEY)"],
  [
    "Keys.cs",
    member(`object k = new SymmetricSecurityKey(Encoding.UTF8.GetBytes("${PHRASE}"));`),
    "critical",
    "signing key",
  ],
  ["docs/setup.md", `\ngh auth ghp_${VALUE.repeat(3)}`, "critical", "GitHub token"],
  [
    "requests.json",
    json({ raw: `https://trips.azurewebsites.net/api/trips?code=${VALUE.repeat(6).slice(0, 54)}==` }),
    "critical",
    "Committed Azure Functions key: a service",
  ],
  ["signing.pem", `\n-----BEGIN RSA PRIVATE KEY-----\n${LONG}`, "critical", "private key"],
  ["certificates/client.key", `\n-----BEGIN PRIVATE KEY-----\n${LONG}`, "medium", "nothing shows what trusts it"],
  [
    "app.yaml",
    `env: [{ name: DB_PASSWORD,\n  value: ${VALUE} }]\n---\nenv: [{ name: MODE, value: fast }]`,
    "medium",
    "(DB_PASSWORD)",
  ],
  ["key.xml", `<RSAKeyValue><Modulus>${LONG}</Modulus>\n<D>${LONG}</D></RSAKeyValue>`, "critical", "private key"],
  ["shop.conf", 'JwtIssuer="shop"\nJwtKey="exampleOfALongSecretToken"', "high", "signing key (JwtKey)"],
  [
    "compose.yml",
    "services: { shop: { image: shop, environment: [JwtIssuer=shop,\n  JwtKey=exampleOfALongSecretToken] } }",
    "high",
    "signing key (JwtKey)",
  ],
  ["tests/signing.jwk", json({ kty: "RSA", d: LONG }), "low", "in a test"],
])("%s: %j", async (path, text, severity, evidence) => {
  const findings = await secretsIn(folderWith({ [path]: text }));
  expect(findings).toMatchObject([{ path, line: 2, severity, message: expect.stringContaining(evidence) }]);
  expect(JSON.stringify(findings)).not.toContain(VALUE);
});

test("references, placeholders, labels and names are no secrets", async () => {
  const root = folderWith({
    "appsettings.json": json({
      Db: "Server=db;Password=${DB_PASSWORD}",
      ClientSecret: "your-client-secret",
      ApiKey: "#{ApiKey}#",
      TokenKey: "access_token",
      Token: "https://login.test/oauth2/token",
      Jwt: { Key: "replace this with a long random value" },
      Cache: { Key: "products-by-category-and-brand" },
      Blobs: `AccountName=devstoreaccount1;AccountKey=Eby8vdM02xNOcqFlqUwJ${LONG}`,
      ReCaptcha: { SecretKey: `6LeIxAcTAAAAA${VALUE}`, Url: "https://www.google.com/recaptcha/api/siteverify" },
      Turnstile: { SecretKey: `1x${"0".repeat(31)}AA`, Url: "https://challenges.cloudflare.com/turnstile" },
    }),
    "set.ps1": '$Cache = "shop-$ENV-redis.shop-$ENV:6379\\,password=$REDIS_PASSWORD\\,abortConnect=false"',
    "pipeline.yml": "id-token: write\npassword: $(DbPassword)",
    "Web.config": `<a><b type="Host, PublicKeyToken=31BF3856AD364E35" publicKeyToken="30ad4fe6b2a6aeed" />
      <machineKey validationKey="AutoGenerate,IsolateApps" /></a>`,
    "main.bicep": "{\n  name: 'registry-password'\n  value: registry.listCredentials().passwords[0].value\n}",
    "grammar.js": 'rules.push({ token: "keyword.$0" });',
    "de.json": json({ Password: "Kennwort" }),
    "locales/de.yml": "password: Kennwort",
    "public.jwk": json({ kty: "RSA", n: LONG }),
    "Keys.cs": member(`const string SigningKey = "Authentication:Schemes:Bearer:SigningKey";
      const string RefreshToken = "refresh_token", DeviceAuthKey = "pm-275-device-auth-key";
      string Db => $"Server={host};Password={password}";
      string Other => "Server=db;Password=" + password + ";";
      string Help => "Write https://relay:${VALUE}@relay.example.com/feed";
      bool IsKey => text.StartsWith("-----BEGIN PRIVATE KEY-----");`),
    "tests/DbTests.cs": member(`string text = "Server=db;Password=${VALUE}";`),
  });
  expect(await secretsIn(root)).toEqual([]);
});

test.each([
  ["Seeder.Run(users);", "high"],
  ["Prepare(); void Prepare() { Seeder.Run(users); }", "high"],
  ["if (app.Environment.IsDevelopment()) Seeder.Run(users);", "low"],
  ["if (app.Environment.IsDevelopment()) Prepare(); void Prepare() { Seeder.Run(users); }", "low"],
  ['if (args.Contains("seed")) Seeder.Run(users);', "low"],
  ["app.Run();", "low"],
])("a seeded administrator's password, after %s, is %s", async (start, severity) => {
  const root = folderWith({
    "Program.cs": start,
    "Seeder.cs": `static class Seeder { public static void Run(object users) {
      users.CreateAsync(first, "Harb@ur1"); users.AddToRoleAsync(first, Roles.Admin); } }`,
  });
  expect(await secretsIn(root)).toMatchObject([{ path: "Seeder.cs", severity }]);
});

test("a stand-in for a signing key is medium where the code tests for it", async () => {
  const root = folderWith({
    "appsettings.json": json({ TokenKey: PHRASE }),
    "Keys.cs": member('bool IsUnset(string text) => text.StartsWith("a secret phrase");'),
  });
  expect(await secretsIn(root)).toMatchObject([{ path: "appsettings.json", severity: "medium" }]);
});

test("a container's password is for development wherever it is used, but in a deployment", async () => {
  const root = folderWith({
    "compose.yaml": COMPOSE,
    "Api/appsettings.json": json({ Db: "Server=store;Password=Other7!x", Admin: { Password: VALUE } }),
    "Host/Host.csproj": '<Project Sdk="Aspire.AppHost.Sdk/13.0.0" />',
    "Host/Program.cs": 'builder.AddParameter("db-password", "Harb@ur1");',
    "k8s/api.yaml": `db: Server=store;Password=${VALUE}`,
  });
  expect((await secretsIn(root)).map(({ severity, path }) => `${severity} ${path}`)).toEqual([
    "high k8s/api.yaml",
    "low Api/appsettings.json",
    "low Api/appsettings.json",
    "low Host/Program.cs",
    "low compose.yaml",
  ]);
});

test("a signing key is medium when start-up compares the setting with a constant that holds it", async () => {
  const gradeWith = async (use: string) => {
    const Check = `class Check { const string Stock = "${PHRASE}"; object Test(string key) => ${use}; }`;
    const root = folderWith({ "appsettings.json": json({ Jwt: { Key: PHRASE } }), "Check.cs": Check });
    return (await secretsIn(root)).find(({ path }) => path === "appsettings.json")?.severity;
  };
  expect([await gradeWith("key == Stock"), await gradeWith("key ?? Stock")]).toEqual(["medium", "high"]);
});

test.each([
  ["image: shop/api", "high"],
  ["build: .", "low"],
])("a stand-in for a signing key, in a compose file with %s, is %s", async (source, severity) => {
  const environment = "[Jwt__Algorithm=HS256, Jwt__Key=please_change_this_to_a_long_secret_key]";
  const root = folderWith({ "compose.yaml": `services:\n  api:\n    ${source}\n    environment: ${environment}` });
  expect(await secretsIn(root)).toMatchObject([{ severity, message: expect.stringContaining("signing key") }]);
});

test.each([
  ["2001-01-01", "app.Run();", "medium"],
  ["2001-01-01", "services.AddAuthentication().AddCookie();", "critical"],
  ["2001-01-01", "services.AddAuthentication().AddJwtBearer();", "medium"],
  ["2001-01-01", "app.UseAuthentication();", "critical"],
  ["2999-01-01", "app.Run();", "critical"],
])("a Data Protection key that expires on %s, beside %s, is %s", async (day, start, severity) => {
  const root = folderWith();
  const key = `<key><expirationDate>${day}T00:00:00Z</expirationDate><masterKey><value>${LONG}</value></masterKey></key>`;
  commit(root, { "key-1.xml": key, "Program.cs": start });
  expect(await secretsIn(root)).toMatchObject([{ severity }]);
});

test("an expired ring goes by the sign-in of its own program, and is one decision", async () => {
  const root = folderWith();
  const key = `<key><expirationDate>2001-01-01</expirationDate><masterKey><value>${LONG}</value></masterKey></key>`;
  const web = '<Project Sdk="Microsoft.NET.Sdk.Web" />';
  commit(root, {
    "Api/Api.csproj": web,
    "Api/Program.cs": "app.Run();",
    "Api/keys/key-1.xml": key,
    "Api/keys/key-2.xml": key,
    "Site/Site.csproj": web,
    "Site/Program.cs": "services.AddAuthentication().AddCookie();",
    "Site/keys/key-3.xml": key,
  });
  writeFiles(root, { ".gitignore": "keys/" });
  const found = await secretsIn(root);
  expect(found.map(({ severity }) => severity)).toEqual(["medium", "medium", "critical"]);
  expect(found.map(({ decision }) => decision === found[0]?.decision)).toEqual([true, true, false]);
});

test.each([
  ["if (name == Define.User && password == Define.SYSTEM_USERPWD) SignIn();", "high"],
  ["if (name == Other.User && password == Other.SYSTEM_USERPWD) SignIn();", "medium"],
  ["if (password == Define.SYSTEM_USERPWD) Refuse();", "medium"],
])("a constant password, with %s, is %s", async (start, severity) => {
  const files = { "Define.cs": 'class Define { public const string SYSTEM_USERPWD = "123456"; }', "Program.cs": start };
  expect(await secretsIn(folderWith(files))).toMatchObject([{ severity }]);
});

test("patterns, packages, inline tests and previews hold no secrets, though the code beside them may", async () => {
  const found = await secretsIn(
    folderWith({
      "install.sh": `grep -q "^JWT_KEY=\\|^CERT_PASS=\\|^DB_PASSWORD=" .env
sed -i "s/^JWT_KEY=.*/JWT_KEY=$GENERATED_KEY/" .env
sed -i "s/^DB_PASSWORD=.*/DB_PASSWORD=${VALUE}/" .env`,
      "package.json": json({ dependencies: { "remote-password": `github:a/b#${"73e5f732b6ca0cdb19da".repeat(2)}` } }),
      "lib.rs": `#[cfg(test)]\nmod checks {\n  fn a() {\n    let password = "${VALUE}";\n  }\n}\nfn b() {\n  let password = "${VALUE}";\n}`,
      "View.swift": `#Preview {\n  Card(password: "${VALUE}")\n}\nlet password = "${VALUE}"`,
    }),
  );
  expect(found.map(({ path, line }) => `${path}:${line}`).sort()).toEqual(["View.swift:4", "install.sh:3", "lib.rs:8"]);
});

test("a password's hash in deployed settings is medium, and a password there critical", async () => {
  const Users = { Ann: { Password: `AQAAAA${VALUE.repeat(6).slice(0, 76)}==` }, Bob: { Password: LONG } };
  const found = await secretsIn(folderWith({ "appsettings.Production.json": json({ Users }) }));
  expect(found.map(({ severity }) => severity)).toEqual(["medium", "critical"]);
});

test("each secret of a line has its own grade and fix", async () => {
  const ConnectionStrings = { Cache: `Server=localhost;Pwd=${VALUE}`, Main: `Server=db.corp.net;Pwd=${VALUE}` };
  const found = await secretsIn(folderWith({ "appsettings.json": JSON.stringify({ ConnectionStrings }) }));
  expect(found.map(({ fix }) => fix)).toEqual([
    "Change it on db.corp.net, then empty it here and supply `ConnectionStrings__Main` from the environment or a secret store.",
    "Check that it gives no access to a shared system, or move it with `dotnet user-secrets set ConnectionStrings:Cache`.",
  ]);
});

test("what git tracks counts, even if since ignored, and nothing else does", async () => {
  const root = folderWith();
  commit(root, { "certs/site.pfx": "\0" });
  writeFiles(root, { ".gitignore": "certs/", "untracked.pfx": "\0" });
  expect((await secretsIn(root)).map(({ path }) => path)).toEqual(["certs/site.pfx"]);
});

test("a submodule is searched, or named if it is not checked out", async () => {
  const root = folderWith({ "billing/site.pfx": "\0" });
  commit(join(root, "billing"), { "A.txt": "" });
  commit(root, { "B.txt": "" });
  mkdirSync(join(root, "absent"));
  execFileSync("git", ["update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},absent`], { cwd: root });
  const checkout = checkoutOf(root);
  expect((await secretsIn(root, checkout)).map(({ path }) => path)).toEqual(["billing/site.pfx"]);
  expect(checkout.warnings).toContain("The submodule absent is not checked out, so it was not searched for secrets.");
});

test("a baseline of release 1 accepts a secret whose rule, kind or name has been corrected", async () => {
  const debt = [
    { rule: "committed-secret", path: "compose.yaml", subject: "POSTGRES_PASSWORD" },
    { rule: "committed-secret", path: "signer.jwk", subject: "private key" },
    { rule: "committed-secret", path: "Auth.cs", subject: "signing key" },
    { rule: "committed-secret", path: "app.yaml", subject: "value" },
    { rule: "development-secret", path: "appsettings.Development.json", subject: "Db" },
    { rule: "committed-secret", path: "ci.yml", subject: "Shop__Db" },
  ];
  const root = folderWith({
    ".skillwright-baseline.json": JSON.stringify({ version: 1, debt }),
    "compose.yaml": COMPOSE,
    "signer.jwk": JSON.stringify({ kty: "RSA", d: LONG }),
    "Auth.cs": `Use(new SymmetricSecurityKey(Encoding.UTF8.GetBytes("${PHRASE}")));`,
    "ci.yml": `run: |\n  docker run \\\n  -e Shop__Db="Host=localhost;Password=${VALUE}" shop`,
    "app.yaml": `- name: Db\n  value: "Server=db.corp.net;Password=${VALUE}"`,
    "appsettings.Development.json": json({ Db: `Server=db.corp.net;Password=${VALUE}` }),
  });
  const request = { rules: ["committed-secret", "development-secret"] };
  const { findings } = await assess(".", request, { checkout: checkoutOf(root), settings: { offline: true } });
  expect(findings.map(({ status }) => status)).toEqual(debt.map(() => "accepted"));
});
