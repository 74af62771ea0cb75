// A secret is graded by what it gives access to, as far as the repository shows that.
import type { Severity } from "@skillwright/findings";
import { wordsOf } from "@skillwright/secrets";
import type { PlacedSecret } from "./placed.ts";

/** What is known of the file that holds a secret. */
export interface Home {
  /** From the folder that is assessed. */
  path: string;
  isTest: boolean;
  isAppHost: boolean;
  isManifest: boolean;
  /** Its project, if it has one, is shown to be deployed. */
  isDeployedCode: boolean;
  /** It is a compose file. */
  startsContainers: boolean;
  /** It is a compose file that builds from source, as a developer does. */
  buildsImages: boolean;
  /** Those that its settings name. */
  servers: readonly string[];
}

/** What the repository sets up for development: its containers' names, and the digests of their passwords. */
export interface LocalStack {
  hosts: ReadonlySet<string>;
  passwords: ReadonlySet<string | undefined>;
}

/** A low one is a development secret. The reason completes a sentence. */
export type Grade = readonly [severity: Severity, reason: string];

// A path counts by its whole parts, so that `LocalStorage.cs` or `HttpApi.Host` says nothing.
const NOT_SHIPPED =
  /(?:^|[/._ -])(?:examples?|samples?|templates?|demos?|tests?|testing|e2e|docs?|fakes?|mocks?|benchmarks?|postman)(?:[/._ -]|$)|\.(?:md|http)$/i;
const DEVELOPMENT =
  /(?:^|[/._ -])(?:development|dev|devcontainer|debug|local|localhost|override|ci|launchSettings|vscode|idea|vs)(?:[/._ -]|$)|(?:^|\/)\.github\//i;
/** The settings of an environment such as `IntegrationTests`. */
const TEST_SETTINGS = /settings\.\w+Test(?:s|ing)?\.json$/;
const DEVELOPMENT_KEY = /(?:aspnetapp|TemporaryKey|self.?signed|test|dev)[^/]*\.(?:pfx|p12|pem|key)$/i;
const DEVELOPMENT_NAME = /\b(?:development|dev|debug|local|tests?|sample|example|demo|fake|dummy)\b/;
const PRODUCTION = /\b(?:prod|production|staging|uat|live|release)\b/;
const DEPLOYMENT =
  /\b(?:k 8 s|kubernetes|helm|charts?|terraform|tfvars|azuredeploy|bicep\w*|pubxml|publishsettings|cscfg)\b/;
const SEEDER = /\b(?:seed\w*|initiali[sz]er|demo|sample|test|fake|mock|dummy|design time)\b/;
const SEED_FOLDER = /(?:^|[/.])(?:seed(?:s|ers?|ing|data)?|fixtures)\//i;
const READ_BY_PROGRAM = /(?:settings|secrets)[^/]*\.json$|\.(?:cs|config|env)$/i;
const SIGNS = /\b(?:sign\w*|jwt|tokens?|identity|auth\w*|id (?:rsa|ecdsa|ed))\b/;

const LOOPBACK =
  /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\.|\(local(?:db)?\)|host\.docker\.internal|devstoreaccount1\..*|(?:desktop|laptop)-\w+|.*\.localhost|10\.0\.75\.1)(?:\\|$)|\\sqlexpress/i;
const PRIVATE = /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+$|\.(?:local|svc|internal)$/;
/** Services that catch mail in place of sending it. */
const MAIL_TRAP = /(?:ethereal\.email|mailtrap\.io)$/i;
/** What people call a container, where no compose file says so. */
const CONTAINER_NAME = /^[\w.-]*?(?:db|database|sql|sqlserver|data|postgres(?:ql)?|mongo|redis|rabbitmq|minio)$/i;
/** The variables by which an image is given its password. */
const IMAGE_PASSWORD = /^(?:SA_|MSSQL_|POSTGRES|MYSQL_|MARIADB_|MONGO_|RABBITMQ_|REDIS_|MINIO_|ORACLE_)/;

export function gradeOf(secret: PlacedSecret, home: Home, stack: LocalStack): Grade {
  const grade = gradeByPlace(secret, home, stack);
  const isInDoubt =
    grade[0] === "critical" && !secret.host && secret.strength !== "issued" && isDeployedInNameOnly(home);
  return isInDoubt
    ? ["high", `${grade[1]}, though every server in its file is local, so it may never be deployed`]
    : grade;
}

/** It stays high, since a small site does run beside its database. */
function isDeployedInNameOnly({ path, isManifest, servers }: Home): boolean {
  const isAllLocal = servers.length > 0 && servers.every((server) => LOOPBACK.test(server));
  return isAllLocal && !isManifest && PRODUCTION.test(wordsOf(path));
}

function gradeByPlace(secret: PlacedSecret, home: Home, stack: LocalStack): Grade {
  const place = wordsOf(home.path);
  if (home.isTest) return ["low", "it is in a test"];
  if (secret.strength === "issued" && !/private key|Protection/.test(secret.kind)) return gradeOfToken(secret);
  // A chart's templates are deployed.
  if (NOT_SHIPPED.test(home.isManifest ? home.path.replace("templates/", "") : home.path))
    return ["low", "it is in a sample or in documentation"];
  if (secret.isExample) return ["low", "it is given as an example"];
  const { host = "", strength } = secret;
  if (LOOPBACK.test(host)) return ["low", "it is for the developer's own machine"];
  if (MAIL_TRAP.test(host)) return ["low", "it is for a service that only catches test mail"];
  const isDeployed = home.isManifest || PRODUCTION.test(place) || DEPLOYMENT.test(place);
  if (secret.runsEverywhere && home.isDeployedCode)
    return ["high", "the program makes an administrator with it when it starts, in every environment"];
  const forDevelopment = whyForDevelopment(secret, home) ?? (isDeployed ? undefined : whyLocal(secret, home, stack));
  if (isPublic(host, stack) && strength !== "words") return gradeOfRemote(secret, forDevelopment);
  if (forDevelopment) return ["low", forDevelopment];
  if (secret.isHash) return ["medium", "it is a hash, which opens its account only if the password is known or weak"];
  if (secret.isNearSandbox) return ["medium", "it seems to be for a provider's sandbox"];
  if (secret.isComment) return ["medium", "it is commented out, and may be out of use"];
  const signs = strength === "issued" || secret.kind === "signing key";
  if (signs && !home.isDeployedCode) return ["medium", "nothing shows that its project is deployed"];
  if (strength === "issued" || secret.kind === "key store") return gradeOfKey(secret, place);
  if (secret.kind === "signing key") return gradeOfSigningKey(secret, home);
  if (secret.signsIn && home.isDeployedCode)
    return ["high", "it is compiled in, and the code checks a user's name and password against it"];
  if (strength === "words") return ["medium", "it is a plain word, as a default is"];
  if (isDeployed && !isToolOption(secret))
    return PRODUCTION.test(place) && strength === "random"
      ? ["critical", "it is in the settings of a deployed environment"]
      : ["high", "it is deployed as it stands, though nothing shows that it can be reached from outside"];
  return gradeOfPassword(secret, home, stack);
}

/** A script hands licence and registration keys to its tools too, so the script's name does not show what one opens. */
function isToolOption({ isArgument, host, name }: PlacedSecret): boolean {
  return !!isArgument && !host && !/pass|pwd|secret/i.test(name);
}

function isPublic(host: string, { hosts }: LocalStack): boolean {
  const isLocal = hosts.has(host.toLowerCase()) || [LOOPBACK, PRIVATE, CONTAINER_NAME].some((kind) => kind.test(host));
  return /^[\w-]+(?:\.[\w-]+)+/.test(host) && !isLocal;
}

function gradeOfRemote(
  { kind, host, strength, isComment, isNearSandbox }: PlacedSecret,
  forDevelopment: string | undefined,
): Grade {
  const opens = `it is for ${host}`;
  const doubt = forDevelopment ?? (isComment ? "it is commented out" : isNearSandbox && "that seems to be a sandbox");
  // A made-up password is often put beside a real address, as a hint of what to fill in.
  if (strength === "stock")
    return [
      doubt || kind === "password or key" ? "medium" : "high",
      `${opens}, but is a stock one, which may be a stand-in`,
    ];
  return doubt ? ["high", `${opens}, which others can reach, though ${doubt}`] : ["critical", opens];
}

function gradeOfToken({ kind }: PlacedSecret): Grade {
  return kind === "Google API key"
    ? ["medium", "such a key is often meant for a browser or an app, and restricted to it"]
    : ["critical", "a service issued it, and it works from anywhere"];
}

function whyForDevelopment(secret: PlacedSecret, home: Home): string | undefined {
  if (secret.isGuarded) return "its code runs only in development";
  if (DEVELOPMENT.test(home.path) || DEVELOPMENT_KEY.test(home.path)) return "its file is for development";
  if (TEST_SETTINGS.test(home.path)) return "its file is for tests";
  if (home.isAppHost) return "it is for what the Aspire host starts";
  if (DEVELOPMENT_NAME.test(nameInWords(secret))) return "its name says that it is for development or tests";
  return isSeeded(secret, home) ? "it is for seeded data or a design-time tool" : undefined;
}

function nameInWords({ parents, name }: PlacedSecret): string {
  return wordsOf([...parents.slice(-2), name].join(" "));
}

function isSeeded(secret: PlacedSecret, { path }: Home): boolean {
  if (secret.kind === "signing key" || secret.strength === "issued") return false;
  const around = wordsOf([...path.split("/").slice(-2), ...(secret.within ?? []), nameInWords(secret)].join(" "));
  return SEEDER.test(around) || SEED_FOLDER.test(path);
}

function whyLocal(secret: PlacedSecret, home: Home, stack: LocalStack): string | undefined {
  const { kind, host, digest, strength } = secret;
  if (host && stack.hosts.has(host.toLowerCase())) return `it is for ${host}, a container that a compose file starts`;
  if (isContainerPassword(secret, home)) return "it is for a container that this file sets up";
  if (stack.passwords.has(digest)) return "a local container is set up with the same one";
  if (kind === "signing key" && home.startsContainers && !home.buildsImages) return undefined;
  const isForDocker = home.startsContainers || /\bdocker\b/.test(wordsOf(home.path));
  return isForDocker && strength !== "random" ? "it is for a stack that Docker starts" : undefined;
}

/** Whether its file gives a secret to a container, so that others use it to get in. */
export function isContainerPassword({ name, strength }: PlacedSecret, { path, startsContainers }: Home): boolean {
  const mayStartOne = strength !== "random" && /\.(?:env|sh|cmd|bat|ps1)$/i.test(path);
  const startsOne = startsContainers || mayStartOne || /dockerfile/i.test(path);
  return startsOne && IMAGE_PASSWORD.test(name) && !PRODUCTION.test(wordsOf(path));
}

function gradeOfKey({ kind, isIdle }: PlacedSecret, place: string): Grade {
  if (isIdle)
    return [
      "medium",
      "it has expired and no sign-in with cookies is seen to rest on it, but check what else it protects",
    ];
  if (kind === "Data Protection key") return ["critical", "it is not encrypted, and whoever has it can forge cookies"];
  if (/\b(?:docker|compose|nginx|https|ssl|tls)\b/.test(place) && !PRODUCTION.test(place))
    return ["medium", "it may be a self-signed certificate's, for a local container"];
  if (kind === "key store")
    return SIGNS.test(place) || PRODUCTION.test(place)
      ? ["high", "its path speaks of signing or production, though a password may protect it"]
      : ["medium", "it was not opened, and nothing shows what trusts it"];
  const signs = kind !== "private key" || SIGNS.test(place) || PRODUCTION.test(place);
  return signs
    ? ["critical", "whoever has it can sign as this service"]
    : ["medium", "nothing shows what trusts it, so find that out before you leave it"];
}

function gradeOfSigningKey({ strength, isRecognised }: PlacedSecret, home: Home): Grade {
  if (isRecognised) return ["medium", "the code tests for this very value, and so may replace or refuse it"];
  if (home.buildsImages) return ["medium", "it is in a compose file, which may serve development alone"];
  if (home.startsContainers)
    return ["high", "its compose file installs published images, and whoever has it can forge their tokens"];
  if (home.path.endsWith(".cs")) return ["critical", "it is compiled in, and whoever has it can forge tokens"];
  return strength === "random"
    ? ["critical", "whoever has it can forge tokens"]
    : ["high", "it reads like a stand-in, but signs tokens wherever nothing overrides it"];
}

/** What is left is high only on some sign of what it opens. */
function gradeOfPassword(secret: PlacedSecret, home: Home, stack: LocalStack): Grade {
  const { host, neighbour, name, strength, hasClientId } = secret;
  if (home.startsContainers) return ["medium", "it is in a compose file, which may serve development alone"];
  if (host) {
    if (strength === "stock") return ["medium", `it is a stock one, and ${host} may be a developer's own server`];
    if (CONTAINER_NAME.test(host) && strength !== "random") return ["medium", `${host} sounds like a local container`];
    return ["high", `it is for ${host}, which may be reachable only from inside`];
  }
  if (home.isDeployedCode && /\b(?:admin\w*|default|root|master)\b/.test(wordsOf(name)) && /pass|pwd/i.test(name))
    return ["high", "it is an administrator's or a default one, though nothing shows where it is in use"];
  if (strength !== "random") return ["medium", "nothing shows what it opens"];
  if (neighbour && isPublic(neighbour, stack)) return ["high", `it looks generated, and stands beside ${neighbour}`];
  if (/nuget\.config$/i.test(home.path)) return ["high", "it signs in to a package feed"];
  return hasClientId && READ_BY_PROGRAM.test(home.path)
    ? ["high", "it looks generated, and the id of its OAuth client stands beside it"]
    : ["medium", "it looks generated, but nothing shows what it opens"];
}
