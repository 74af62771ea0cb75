import { allEntries, entriesAt, entryAt, type TextEntry, textOf } from "@skillwright/edits";
import { lineAt } from "@skillwright/repo";
import { engineIn, imageName } from "@skillwright/surface/deployment";
import type { ListingFile } from "./listing-files.ts";
import type { Wiring } from "./wiring.ts";

const FIRST_UNRESERVED_PORT = 1024;
/** The keys by which one object names another, with the kind that each means. */
const REFERENCES: Record<string, string> = {
  configMapRef: "ConfigMap",
  configMapKeyRef: "ConfigMap",
  configMap: "ConfigMap",
  secretRef: "Secret",
  secretKeyRef: "Secret",
  secretName: "Secret",
  claimName: "PersistentVolumeClaim",
  serviceAccountName: "ServiceAccount",
  service: "Service",
  serviceName: "Service",
  scaleTargetRef: "Deployment",
};

export interface KubernetesObject {
  file: Pick<ListingFile, "text"> & { file: { path: string } };
  entry: TextEntry;
  kind: string;
  name: string;
  images: string[];
  /** The labels of its pods, and those by which it selects pods, each as `key=value`. */
  labels: string[];
  selector: string[];
  references: { kind: string; name: string }[];
}

export function objectsIn<File extends KubernetesObject["file"] & Pick<ListingFile, "entries">>(
  files: readonly File[],
): (KubernetesObject & { file: File })[] {
  const pairsOf = (entries: TextEntry[]) => entries.map(({ key, value }) => `${key}=${value}`);
  return files.flatMap((file) =>
    file.entries.flatMap((entry) => {
      const [kind, name] = [entryAt(entry, "kind")?.value, entryAt(entry, "metadata", "name")?.value];
      if (!kind || !name) return [];
      const inner = allEntries(entriesAt(entry, "spec"));
      return {
        ...{ file, entry, kind, name },
        images: inner.flatMap(({ key, value }) => (key === "image" && value ? imageName(value) : [])),
        labels: pairsOf(entriesAt(entry, "spec", "template", "metadata", "labels")),
        selector: kind === "Service" ? pairsOf(entriesAt(entry, "spec", "selector")) : [],
        references: inner.flatMap((each) => {
          const target = Object.hasOwn(REFERENCES, each.key ?? "") && REFERENCES[each.key ?? ""];
          const named = each.key?.endsWith("Name") ? each.value : entryAt(each, "name")?.value;
          return target && named ? { kind: entryAt(each, "kind")?.value ?? target, name: named } : [];
        }),
      };
    }),
  );
}

export function selects({ selector }: KubernetesObject, { labels }: KubernetesObject): boolean {
  return selector.length > 0 && selector.every((label) => labels.includes(label));
}

/** The exemplar's workloads, what selects or scales them, and what is named after it and serves no other service. */
export function ownObjects<T extends KubernetesObject>(
  { index, exemplar, names }: Wiring,
  all: readonly T[],
  isInOwnFile: (object: T) => boolean,
): T[] {
  const serviceOf = ({ images }: T) =>
    images.map((image) => !engineIn(image) && index.namedIn(image.split("/").at(-1) ?? "")).find(Boolean);
  const refersTo = (user: T, { kind, name }: T) =>
    user.references.some((each) => each.kind === kind && each.name === name);
  const workloads = all.filter((object) => serviceOf(object) === exemplar);
  const strangers = all.filter((object) => serviceOf(object) && !workloads.includes(object));
  // Other services call the exemplar's Service, but a database that they connect to is shared.
  const isShared = (object: T) =>
    strangers.some((user) => refersTo(user, object)) ||
    all.some(
      (address) =>
        (address === object || selects(address, object)) &&
        address.selector.length > 0 &&
        !workloads.some((workload) => selects(address, workload)) &&
        strangers.some(({ file, entry }) =>
          textOf(file.text, entry)
            .match(/[\w-]+/g)
            ?.includes(address.name),
        ),
    );
  // Where another service has a Secret or a volume to itself, the exemplar's is its own too, whatever it is called.
  const usersOf = (object: T) => new Set(all.flatMap((user) => (refersTo(user, object) && serviceOf(user)) || []));
  const isPrivate = (object: T) =>
    usersOf(object).has(exemplar) &&
    all.some((other) => other.kind === object.kind && usersOf(other).size === 1 && !usersOf(other).has(exemplar));
  const isOwn = (object: T) =>
    workloads.includes(object) ||
    (!strangers.includes(object) &&
      object.kind !== "Namespace" &&
      !isShared(object) &&
      (isPrivate(object) ||
        workloads.some(
          (workload) => selects(object, workload) || (object.kind !== "Ingress" && refersTo(object, workload)),
        ) ||
        ((index.namedIn(object.name) === exemplar || isInOwnFile(object)) &&
          !all.some((target) => refersTo(object, target) && strangers.some((each) => selects(target, each))))));
  const own = all.filter(isOwn);
  const others = all.filter((object) => !own.includes(object));
  for (const { kind, name, labels } of own) {
    names.renew(
      name,
      others.flatMap((other) => (other.kind === kind ? other.name : [])),
    );
    const alike = others.flatMap((other) => other.labels);
    const selected = own
      .flatMap(({ selector }) => selector)
      .filter((label) => labels.includes(label) && !alike.includes(label));
    for (const label of selected) names.renew(labelValue(label), alike.map(labelValue));
  }
  for (const { name } of others) if (!own.some((object) => object.name === name)) names.keep(name);
  return own;
}

/**
 * The ports of the exemplar's load balancers, where each has its own because a local cluster publishes them all on one host.
 * One by which the Service is also called inside the cluster cannot simply be changed.
 */
export function ownBalancerPorts(
  { job }: Wiring,
  all: readonly KubernetesObject[],
  own: readonly KubernetesObject[],
  files: readonly ListingFile[],
): string[] {
  const portsOf = ({ entry }: KubernetesObject) =>
    entryAt(entry, "spec", "type")?.value === "LoadBalancer"
      ? entriesAt(entry, "spec", "ports").flatMap((each) => entryAt(each, "port")?.value ?? [])
      : [];
  const theirs = all.filter((object) => !own.includes(object)).flatMap(portsOf);
  if (theirs.length === 0) return [];
  return own.flatMap((object) =>
    portsOf(object).filter((port) => {
      if (theirs.includes(port) || Number(port) < FIRST_UNRESERVED_PORT) return false;
      const isCalled = files.some(({ text }) => text.includes(`${object.name}:${port}`));
      if (isCalled)
        job.draft.leave(
          `The load balancer of ${job.service.name} keeps port ${port}. Change it if the cluster publishes all on one host.`,
          { path: object.file.file.path, line: lineAt(object.file.text, object.entry.start) },
        );
      return !isCalled;
    }),
  );
}

function labelValue(label: string): string {
  return label.slice(label.indexOf("=") + 1);
}
