import { applyEdits, replace, rewrite } from "@skillwright/edits";
import { type JsonValue, keysIn, removeProperty, valuesIn } from "@skillwright/edits/json";
import { isReference, mayNameSecret } from "@skillwright/secrets";
import type { Ports } from "../ports.ts";
import { plain } from "../spelling.ts";

/** Settings by which a broker tells one service from another. Two must never share one. */
const QUEUE = /^(?:SubscriptionClientName|Subscription(?:Name)?|Queue(?:Name)?|ConsumerGroup|GroupId)$/i;
/** Those by which a token server or a log may do so. Some teams have one value for all their services. */
const IDENTITY = /^(?:Audience|ServiceName|ApplicationName|ProjectName|DatabaseName)$/i;
const LISTENS = /^(?:applicationUrl|ASPNETCORE_URLS|(?:ssl|https?)Port)$/i;
const PORT = /(?<=^|:)\d+(?=$|[;/"])/g;

export function isIdentitySetting(key: string): boolean {
  return QUEUE.test(key) || IDENTITY.test(key);
}

/** A settings file with an identity of its own, and without keys. Its comments stay. */
export function ownSettings(text: string, stem: string, siblings: readonly string[]): string {
  const theirs = siblings.flatMap((other) => valuesIn(other));
  const edits = valuesIn(text).flatMap(({ key, value, ...range }) => {
    if (typeof value !== "string") return [];
    if (mayNameSecret(key) && !isReference(value)) return replace(range, '""');
    const isOwn =
      QUEUE.test(key) || (IDENTITY.test(key) && !theirs.some((each) => each.key === key && each.value === value));
    if (!isOwn || value === "" || plain(value).includes(plain(stem))) return [];
    return replace(range, JSON.stringify(/^[A-Z]/.test(value) ? stem : plain(stem)));
  });
  return applyEdits(text, edits);
}

/** A launchSettings.json whose profiles listen on free ports. */
export function withOwnPorts(text: string, ports: Ports): string {
  const renewed = (keys: RegExp, port: RegExp) =>
    rewrite(
      text,
      valuesIn(text).filter(({ key }) => keys.test(key)),
      (value) => value.replace(port, (each) => ports.renew(each)),
    );
  return applyEdits(text, [...renewed(LISTENS, PORT), ...renewed(/^commandLineArgs$/, /(?<=--port[ =])\d+/g)]);
}

/** Where an appsettings.json tells Kestrel to listen. */
function listeningAddresses(text: string): JsonValue[] {
  const endpoints = valuesIn(text, ["Kestrel", "Endpoints"]).filter(({ key }) => key === "Url");
  return [...endpoints, ...valuesIn(text, ["Urls"]).filter(({ key }) => key === "Urls")];
}

/** The ports that a launchSettings.json or an appsettings.json listens on. */
export function listeningPorts(text: string): string[] {
  const launched = valuesIn(text).filter(({ key }) => LISTENS.test(key));
  return [...launched, ...listeningAddresses(text)].flatMap(({ value }) => String(value).match(PORT) ?? []);
}

/** An appsettings.json that listens on free ports, apart from those that other services use too. */
export function withOwnEndpoints(text: string, siblings: readonly string[], ports: Ports): string {
  const common = siblings.flatMap(listeningPorts);
  const renew = (port: string) => (common.includes(port) ? port : ports.renew(port));
  return applyEdits(
    text,
    rewrite(text, listeningAddresses(text), (value) => value.replace(PORT, renew)),
  );
}

/** The first address of the first profile that has one, in a launchSettings.json. */
export function launchAddress(text: string): string | undefined {
  const urls = valuesIn(text, ["profiles"]).find(({ key, value }) => key === "applicationUrl" && value);
  return urls && String(urls.value).split(";")[0];
}

export function withoutSections(text: string, isOrphan: (section: string) => boolean): string {
  return keysIn(text)
    .filter(isOrphan)
    .reduce((rest, section) => applyEdits(rest, removeProperty(rest, [section])), text);
}

/** The settings whose value, or a password in it, is empty now and was not before. */
export function blankedSettings(before: string, after: string): { key: string; start: number }[] {
  const blanksIn = (value: string | number = "") => String(value).match(/^$|=(?:;|$)|:@/g)?.length ?? 0;
  const earlier = valuesIn(before);
  return valuesIn(after).filter(({ value }, index) => blanksIn(value) > blanksIn(earlier[index]?.value));
}
