import { serverIn } from "../detect/connection.ts";
import type { Credential } from "../detect/credential.ts";
import { credentialsIn } from "../detect/in-text.ts";
import { type Scanned, scanSettings } from "../scan.ts";
import { type NamedValue, overlap } from "../setting.ts";
import { dockerfileSettings } from "./dockerfile.ts";
import { envSettings } from "./env.ts";
import { jsonSettings } from "./json.ts";
import { withPairsJoined } from "./pairs.ts";
import { xmlSettings } from "./xml.ts";
import { yamlSettings } from "./yaml.ts";

const CONFIGURATION =
  /^(?:.*(?:settings|secrets|credentials|parameters|config)[\w.-]*\.json|\.env(?:\..*)?|.*dockerfile.*|.*\.(?:env|config|pubxml|publishsettings|cscfg|ya?ml|tfvars|bicepparam|properties|ini))$/i;
const DOCKERFILE = /(?:^|\.)(?:docker|container)file(?:\.|$)/i;
const ENV_FILE = /^\.env(?:\.|$)|\.env$/i;
/** A line that is no comment and no `NAME=value`. A `.conf` file without one is an environment file, as systemd reads. */
const OTHER_LINE = /^[ \t]*(?!#|(?:export +)?\w+=)\S/m;
const COMPOSE_FILE = /compose.*\.ya?ml$/i;
/** Keys that a scan for names does not lead to. */
const KEY_MATERIAL = /"[dD]"\s*:|<D>|<masterKey|kind: *Secret|"[kK]ey"\s*:/;

export interface FileSecrets {
  credentials: Credential[];
  /** The names under which a compose file's containers are reached. */
  containers: string[];
  /** It is a compose file that builds an image from source. */
  buildsImages: boolean;
  /** It is a manifest for Kubernetes or Service Fabric. */
  isManifest: boolean;
  /** The servers that the settings of a file with secrets name. */
  servers: string[];
}

/** `isProse` is for translations and the like, where a value under `password` is a label. */
export function readSecrets(fileName: string, text: string, isProse = false): FileSecrets {
  const scanned = scanSettings(text);
  const isConfiguration = (CONFIGURATION.test(fileName) || isEnvFile(fileName, text)) && !isProse;
  const isCompose = COMPOSE_FILE.test(fileName);
  const isWorthParsing =
    scanned.length > 0 || isCompose || KEY_MATERIAL.test(text) || (isConfiguration && /pass|pwd|secret/i.test(text));
  const parsed = isWorthParsing ? parse(fileName, text) : undefined;
  const settings = withPairsJoined(parsed ?? []);
  // A value of several words may be a script, and what lies in no value is a comment.
  const isParsed = (each: Scanned) =>
    each.form !== "argument" && settings.some((setting) => overlap(setting, each) && !/\s/.test(setting.value));
  const credentials = credentialsIn(text, { settings, isConfiguration, isParsed }, scanned);
  const isManifest = credentials.length > 0 && /^apiVersion:|<(?:Service|Application)Manifest\b/m.test(text);
  const servers = credentials.length > 0 ? settings.flatMap(({ value }) => serverIn(value) ?? []) : [];
  const buildsImages = isCompose && settings.some(({ name, parents = [] }) => [...parents, name][2] === "build");
  return { credentials, containers: isCompose ? containersIn(settings) : [], buildsImages, isManifest, servers };
}

function isEnvFile(fileName: string, text: string): boolean {
  return ENV_FILE.test(fileName) || (/\.conf$/i.test(fileName) && !OTHER_LINE.test(text));
}

function parse(fileName: string, text: string): NamedValue[] | undefined {
  if (/\.ya?ml$/i.test(fileName)) return yamlSettings(text);
  if (DOCKERFILE.test(fileName)) return dockerfileSettings(text);
  if (isEnvFile(fileName, text)) return envSettings(text);
  if (/\.(?:json[c5]?|jwk)$/i.test(fileName) || /^\s*\{\s*"/.test(text)) return jsonSettings(text);
  return /^\s*</.test(text) ? xmlSettings(text) : undefined;
}

function containersIn(settings: readonly NamedValue[]): string[] {
  const names = settings.flatMap(({ name, value, parents: [top, service] = [] }) => {
    if (top !== "services" || service === undefined) return [];
    return name === "container_name" || name === "hostname" ? [service, value] : service;
  });
  return [...new Set(names)];
}
