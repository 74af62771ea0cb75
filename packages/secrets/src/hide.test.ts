import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { blankSecrets, redactor, redactSecrets } from "./hide.ts";

const SECRET = "s3cr3t-Va1ue";

test.each([
  `"Db": "Server=db;Password=${SECRET};Timeout=5"`,
  `"ClientSecret": "${SECRET}",`,
  `const string ApiKey = @"${SECRET}";`,
  `config["Token"] = '${SECRET}';`,
  `<add key="SmtpPassword" value="${SECRET}" />`,
  `<Password>${SECRET}</Password>`,
  `  POSTGRES_PASSWORD: ${SECRET}`,
  `"TokenKey": "${SECRET}"`,
  `cache:6379,password=${SECRET},ssl=False`,
  `var key = config["Jwt:Key"] ?? "${SECRET}";`,
  `DB_PWD=${SECRET}`,
  `public string Password { get; set; } = "${SECRET}";`,
  `const string ClientSecret =\r\n    "${SECRET}";`,
  `const string JwtSecret = """${SECRET}""";`,
  `var apiKey = """\n    ${SECRET}\n    """;`,
  `Dim password As String = "${SECRET}"`,
  `if (password == "${SECRET}") return;`,
  `"Server=db;Password = ${SECRET};"`,
  `"Password=${SECRET};Server=db"`,
  `"Server=db;Password='${SECRET}';"`,
  `"{\\"password\\": \\"${SECRET}\\"}"`,
  `password = ${SECRET}`,
  `ENV DB_PASSWORD ${SECRET}`,
  `      - RABBITMQ_DEFAULT_PASS=${SECRET}`,
  `- name: DB_PASSWORD\n  value: ${SECRET}\n- name: MODE\n  value: quick`,
  `- value: "${SECRET}"\n  name: DB_PASSWORD`,
  `password: |\n  ${SECRET}\nuser: app`,
  `password:\n  ${SECRET}\nuser: app`,
  `"adminPassword": {\n  "value": "${SECRET}"\n}`,
  `<add value="${SECRET}" key="ClearTextPassword" />`,
  `<setting name="Password" serializeAs="String">\n  <value>${SECRET}</value>`,
  `dotnet nuget add source feed --password "${SECRET}" --name team`,
  `sqlcmd -S db -U sa -P ${SECRET} -Q x`,
  `dotnet user-secrets set "Db:Password" "${SECRET}"`,
  `CREATE LOGIN app WITH PASSWORD = '${SECRET}'`,
  `builder.AddParameter("db-password", "${SECRET}");`,
  `new NetworkCredential("app", "${SECRET}")`,
  `amqp://guest:${SECRET}@bus/`,
  `https://example.com/blob?sig=${SECRET}&sv=1`,
])("hides the value in %s", (line) => {
  const hidden = line.replace(SECRET, "[redacted]");
  expect(redactSecrets(line)).toBe(hidden);
  expect(line.replace(/.+/g, (each, at) => redactor(line)(at, at + each.length))).toBe(hidden);
});

test("hides a long key, and leaves the key of a short entry", () => {
  expect(redactSecrets(`"Key": "${SECRET} and more", "Key": "colour"`)).toBe('"Key": "[redacted]", "Key": "colour"');
});

test.each(["var signingKey = Encoding.UTF8.GetBytes(%);", "new SymmetricSecurityKey(Convert.FromBase64String(%))"])(
  "hides the bytes of %s",
  (code) => {
    expect(redactSecrets(code.replace("%", `"${SECRET}${SECRET}"`))).toBe(code.replace("%", '"[redacted]"'));
  },
);

test("hides a token by its shape", () => {
  expect(redactSecrets(`use ghp_${"a1".repeat(18)} here`)).toBe("use [redacted] here");
});

test.each([
  "var password = request.Password;",
  'Password = "", Name = "x"',
  '$"Password={password};"',
  '"Password": "${DB_PASSWORD}"',
  '"Password=" + password + ";"',
  "Run(cancellationToken: token);",
  "    cancellationToken: token);",
  "if (token==null) return;",
  "    Password = request.Password",
  "    cancellationToken: token",
  'AddModelError("Password", "Required");',
  '"UPDATE Users SET Password=@password WHERE Id=@id"',
  "--store-password-in-clear-text --password $FEED_PASSWORD",
  'const string CacheKey = "products-by-category";',
  '<assemblyIdentity name="Bus" publicKeyToken="31bf3856ad364e35" />',
  '<Reference Include="Bus, Version=1.0.0.0, PublicKeyToken=31bf3856ad364e35" />',
])("leaves %s", (line) => {
  expect(redactSecrets(line)).toBe(line);
});

test.each([`a1&${SECRET}`, `@${SECRET}`, `two ${SECRET}`])("hides all of the password %s", (password) => {
  expect(redactSecrets(`"Server=db;Password=${password};Timeout=5"`)).toBe('"Server=db;Password=[redacted];Timeout=5"');
});

test("hides each line of a private key, though it is asked for one at a time", () => {
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs8", format: "pem" });
  const lines = Array.from(key.matchAll(/.+/g), ({ index, 0: line }) => redactor(key)(index, index + line.length));
  expect(new Set(lines.slice(1, -1))).toEqual(new Set(["[redacted]"]));
});

test.each([
  ["- Jwt__Key=hunter2", "- Jwt__Key="],
  ["- Hashing__Salt=hunter2", "- Hashing__Salt="],
  ['  RABBITMQ_DEFAULT_PASS: "hunter2"', '  RABBITMQ_DEFAULT_PASS: ""'],
  ["- name: Db__Password\r\n  value: hunter2", "- name: Db__Password\r\n  value: "],
  ["environment: [A=1, POSTGRES_PASSWORD=x]", "environment: [A=1, POSTGRES_PASSWORD=]"],
  ["environment: [DB_PASSWORD=x,MQ_PASSWORD=y, A=1]", "environment: [DB_PASSWORD=,MQ_PASSWORD=, A=1]"],
  ["environment: [\n  A=$B,\n  DB_PASSWORD=x,\n]", "environment: [\n  A=$B,\n  DB_PASSWORD=,\n]"],
  ["environment: [Db=Server=a;Password=x, A=1]", "environment: [Db=Server=a;Password=, A=1]"],
  ['environment: [A=1, "DB_PASSWORD=x,y]z"]', 'environment: [A=1, "DB_PASSWORD="]'],
  ["environment: { DB_PASSWORD: x, MQ_PASSWORD: y }", "environment: { DB_PASSWORD: , MQ_PASSWORD: }"],
  ["ports: [80]\nenvironment:\n  - DB_PASSWORD=x,y]z", "ports: [80]\nenvironment:\n  - DB_PASSWORD="],
  ["ENV DB_PASSWORD hunter2", 'ENV DB_PASSWORD ""'],
  ["RUN login --password hunter2 --quiet", 'RUN login --password "" --quiet'],
  ['var secret = """hunter2""";', 'var secret = """ """;'],
])("a copy of %j loses its value", (text, blanked) => {
  expect(blankSecrets(text)).toBe(blanked);
});

test.each([
  "- Jwt__Key=$JWT_KEY",
  "- name: Jwt__Key\n  valueFrom:\n    secretKeyRef:\n      key: jwt",
  "Jwt__Key: {{ .Values.key }}",
  "id-token: write",
  "environment: [A=1, DB_PASSWORD=$DB_PASSWORD]",
  "value: [{ name: IMAGE_PULL_SECRET }]",
  '{ "key": "shop/staging/orders/settings", "flags": 0, "value": "on" }',
])("a copy of %j keeps its reference", (text) => expect(blankSecrets(text)).toBe(text));
