import { posix } from "node:path";
import { START_OF_FILE } from "@skillwright/findings";
import { FileCache, groupBy, languageOf, prefixOf, type RepoFile, roleOf } from "@skillwright/repo";
import type { Facts } from "../collect.ts";
import { doubtOfDeployment } from "../deployment.ts";
import type { DebtHit } from "../repository-rule.ts";
import { withBuiltInAccountsMarked } from "./built-in-accounts.ts";
import { gradeOf, type Home, isContainerPassword, type LocalStack } from "./grade.ts";
import { outsideInlineTests } from "./inline-tests.ts";
import { withIdleKeysMarked } from "./key-rings.ts";
import { type PlacedSecret, placed } from "./placed.ts";
import { remedyFor } from "./remedy.ts";
import { withSeedersFollowed } from "./seeded-administrators.ts";
import { withStandInsMarked } from "./stand-ins.ts";
import { trackedFiles } from "./tracked-files.ts";

/** These hold a private key by their very format, and are not opened. */
const KEY_STORE = /\.(?:pfx|p12|jks|keystore)$/i;
const KEY_TEXT =
  /\.(?:pem|key|jwk|rsa|ppk|env|publishsettings|cscfg|txt|conf|http|bicepparam)$|^(?:\.env|\.npmrc$|id_(?:rsa|ecdsa|ed25519)$)/i;
const TRANSLATIONS =
  /(?:^|[/._-])(?:i18n|l10n|lang(?:uage)?s?|locales?|locali[sz]ation|translations?|swagger|openapi)[/._-]/i;
/** Release 1 knew a secret without a name by one of these, or by the kind of its token. */
const FORMER_KINDS = [
  "private key",
  "password in a connection string",
  "password in a URL",
  "signing key",
  "password or key",
];

const MOST_PER_FILE = 10;

interface Read {
  secrets: PlacedSecret[];
  containers: string[];
  isManifest: boolean;
  buildsImages: boolean;
  servers: string[];
}
type Holder = Read & { file: RepoFile; home: Home };
type Secrets = Record<"live" | "forDevelopment", DebtHit[]>;

const NOTHING: Read = { secrets: [], containers: [], isManifest: false, buildsImages: false, servers: [] };
const A_KEY_STORE: PlacedSecret = {
  kind: "key store",
  name: "",
  lineName: "",
  parents: [],
  strength: "random",
  line: 1,
  start: 0,
  end: 0,
};

const cache = new FileCache<Read>();
const searches = new WeakMap<Facts, Promise<Secrets>>();

/** One search serves both rules. */
export function secretsOf(facts: Facts): Promise<Secrets> {
  const search = searches.get(facts) ?? findSecrets(facts);
  searches.set(facts, search);
  return search;
}

async function findSecrets(facts: Facts): Promise<Secrets> {
  const { checkout, start, request } = facts;
  const [tracked, read] = await Promise.all([
    facts.isExcerpt ? facts.files : trackedFiles(checkout, start, facts.files, request),
    readerFor(facts),
  ]);
  const holders = await checkout.map("Looking for secrets", tracked, (file): Holder | undefined => {
    const found = read(file);
    if (found.secrets.length === 0 && found.containers.length === 0) return undefined;
    const home = {
      path: file.path.slice(prefixOf(start).length) || file.name,
      isTest: roleOf(file) === "test",
      isAppHost: facts.projectOf(file.path)?.kind === "app-host",
      isDeployedCode: doubtOfDeployment(facts, file.path) === undefined,
      isManifest: found.isManifest,
      buildsImages: found.buildsImages,
      servers: found.servers,
      startsContainers: found.containers.length > 0,
    };
    return { ...found, file, home };
  });
  const ofContainers = holders.flatMap(({ secrets, home }) =>
    secrets.filter((each) => isContainerPassword(each, home)),
  );
  const stack: LocalStack = {
    hosts: new Set(holders.flatMap(({ containers }) => containers.map((name) => name.toLowerCase()))),
    passwords: new Set(ofContainers.map(({ digest }) => digest)),
  };
  const hits: DebtHit[] = [];
  for (const holder of holders) {
    const { file, secrets } = holder;
    const marked = await withIdleKeysMarked(facts, file, await withStandInsMarked(facts, file, secrets));
    const followed = await withSeedersFollowed(facts, file.path, marked);
    hits.push(...hitsOf({ ...holder, secrets: await withBuiltInAccountsMarked(facts, file.path, followed) }, stack));
  }
  return {
    live: hits.filter(({ severity }) => severity !== "low"),
    forDevelopment: hits.filter(({ severity }) => severity === "low"),
  };
}

async function readerFor({ checkout, csharp }: Facts): Promise<(file: RepoFile) => Read> {
  const { readSecrets } = await import("@skillwright/secrets/formats");
  const parsed = new Map(csharp.map(({ path, secrets }) => [path, secrets]));
  return (file) => {
    const role = roleOf(file);
    if (role === "vendored") return NOTHING;
    if (KEY_STORE.test(file.name)) return { ...NOTHING, secrets: [A_KEY_STORE] };
    if (parsed.has(file.path)) return { ...NOTHING, secrets: parsed.get(file.path) ?? [] };
    if (role === "generated" || !(languageOf(file.name) || KEY_TEXT.test(file.name))) return NOTHING;
    const isProse = TRANSLATIONS.test(file.path);
    const detect = (bytes: Buffer): Read => {
      const text = bytes.toString();
      const { credentials: all, ...rest } = readSecrets(file.name, text, isProse);
      const credentials = outsideInlineTests(file.name, text, all);
      // The copy frees the names from the file's text, of which they are slices.
      const isEmpty = credentials.length === 0 && rest.containers.length === 0;
      return isEmpty ? NOTHING : structuredClone({ ...rest, secrets: placed(text, credentials) });
    };
    const recall = (bytes: Buffer) =>
      checkout.cache?.remember(bytes, ["secrets", file.name, `${isProse}`], () => detect(bytes)) ?? detect(bytes);
    return checkout.analyse(file, recall, cache) ?? NOTHING;
  };
}

function hitsOf({ file, home, secrets }: Holder, stack: LocalStack): DebtHit[] {
  // Tests are full of made-up passwords.
  const reported = secrets.filter(({ strength }) => !home.isTest || strength === "issued");
  const hits = reported.map((secret): DebtHit => {
    const { kind, name, line, lineName, strength } = secret;
    const [severity, reason] = gradeOf(secret, home, stack);
    return {
      severity,
      confidence: strength === "issued" ? "certain" : "likely",
      path: file.path,
      ...(kind === "key store" ? START_OF_FILE : { line }),
      message: `Committed ${kind}${name && ` (${name})`}: ${reason}.`,
      fix: remedyFor(secret, file.path, home.isManifest, severity === "low"),
      subject: name || kind,
      decision: decisionOf(secret, file.path),
      wasKnownAs: (subject) => subject === lineName || subject === kind || FORMER_KINDS.includes(subject),
    };
  });
  return Array.from(groupBy(hits, ({ severity }) => severity).values()).flatMap((alike) =>
    hits.length > MOST_PER_FILE ? folded(alike) : alike,
  );
}

/**
 * A value, or an account: the halves of a key pair stand in one section, beside their server. Tokens without a name, as in
 * a list of requests, go by their file, and the keys of a ring by their folder.
 */
function decisionOf({ kind, name, strength, host, parents, digest }: PlacedSecret, path: string): string | undefined {
  if (kind === "Data Protection key") return `${kind} ${posix.dirname(path)}`;
  if (strength === "issued" && !name) return `${kind} ${path}`;
  return kind === "password or key" && host && parents.length > 0 ? [host, ...parents].join(" ") : digest;
}

function folded(hits: readonly [DebtHit, ...DebtHit[]]): DebtHit {
  const [first, ...others] = hits;
  if (others.length === 0) return first;
  return {
    ...first,
    message: `${first.message} The file has ${others.length} more of this grade.`,
    decision: undefined,
    alsoAt: others.map(({ line }) => line),
    wasKnownAs: (subject) => hits.some((hit) => hit.wasKnownAs?.(subject)),
  };
}
