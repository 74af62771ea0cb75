/** How grave an open write is. Harm gives the grade, and any sign that the write is meant lowers it. */
import type { Severity } from "@skillwright/findings";
import type { Endpoint } from "@skillwright/surface";
import { type DataChange, isAccountChange, unfollowedCallOf } from "@skillwright/surface/handlers";
import { destroys, isPage, type OpenWrite } from "./open-writes.ts";
import { at, excuseOf } from "./wording.ts";

export interface WriteGrade {
  severity: Severity;
  /** Why it is no higher. */
  because?: string;
}

/** What the code around an endpoint says of it. */
export interface Neighbourhood {
  /** The endpoints of its file that require authorization. */
  siblings: readonly Endpoint[];
  /** The other open writes of its project. */
  others: readonly OpenWrite[];
  /** Some endpoint of its project requires authorization. */
  hasGuards: boolean;
}

const ROW_CHANGES: readonly DataChange["kind"][] = ["insert", "update", "write", "delete"];

/** Undefined for what is no finding: a page that counts its visits, fills a cache or starts a guest's cart. */
export function gradeOf(write: OpenWrite, change: DataChange, around: Neighbourhood): WriteGrade | undefined {
  const { precaution, input } = write;
  const harm = harmOf(write, change, around);
  if (isPage(write) && (precaution ? !destroys(write) : harm.severity === "medium" && !isEdit(write, change)))
    return undefined;
  if (precaution) {
    const isDoubtful =
      ["condition", "marker"].includes(precaution.kind) || (precaution.kind === "identity" && input.hasId);
    return { severity: isDoubtful && harm.severity !== "medium" ? "medium" : "low", because: excuseOf(precaution) };
  }
  if (isAccountChange(change)) return harm;
  if (input.isForRecovery && !input.hasPassword && !input.hasId && write.endpoint.method !== "DELETE")
    return { severity: "low", because: "it seems to start the recovery of a password, which is open to all" };
  return isRegistration(write)
    ? { severity: "low", because: "it takes a password and adds an account, as a registration does" }
    : harm;
}

function harmOf(write: OpenWrite, change: DataChange, around: Neighbourhood): WriteGrade {
  if (change.kind === "account with roles")
    return { severity: "high", because: "the code may limit which roles those are" };
  if (isAccountChange(change) && (change.kind === "password" || write.input.hasRole)) return { severity: "critical" };
  if (isAccountChange(change)) return { severity: "high", because: "its caller does not name the role" };
  if (write.input.isOnlyContact && write.endpoint.method !== "DELETE")
    return { severity: "medium", because: "it takes only an address, as unsubscribing or a forgotten password does" };
  if (write.input.hasPassword && !write.input.hasId && write.endpoint.method === "POST")
    return { severity: "medium", because: "it takes a password and no id, as a sign-in does" };
  if (destroys(write)) return { severity: "critical" };
  if (change.isRemote) return { severity: "medium", because: "that lies far from the handler, and may be upkeep" };
  if (ROW_CHANGES.includes(change.kind)) return harmToRows(write, change, around);
  if (isPage(write)) return { severity: "medium" };
  switch (change.kind) {
    case "remote delete":
      return around.hasGuards
        ? { severity: "critical" }
        : { severity: "medium", because: "the service that it calls may check the caller" };
    case "process":
      return { severity: "high" };
    case "file":
      return write.input.hasFile ? { severity: "high" } : { severity: "medium", because: "the caller uploads nothing" };
    case "cache delete":
    case "cache":
      return { severity: "medium", because: "that may be only a cache" };
    default:
      return { severity: "medium", because: "it stores nothing itself" };
  }
}

function harmToRows(write: OpenWrite, change: DataChange, { siblings, others }: Neighbourhood): WriteGrade {
  const { endpoint, input, outcome } = write;
  // Nobody means visitors to create, edit and delete the same records.
  const isManaged = others.some(
    (other) =>
      !other.precaution &&
      destroys(other) &&
      (change.name ? other.change?.name === change.name : other.endpoint.path === endpoint.path),
  );
  if (isPage(write))
    return isManaged && isEdit(write, change) && endpoint.method === "ANY"
      ? { severity: "critical" }
      : { severity: "medium", because: "a link, such as one in an e-mail, may be meant to do that" };
  const isReplacement = endpoint.method === "PUT" || endpoint.method === "PATCH";
  const onlyAdds = change.kind === "insert" && !outcome.effects.some(({ operation }) => operation === "update");
  // Then the caller sets every column, and can attach related rows.
  const storesInput = input.models.includes(change.name ?? "?");
  if (isManaged && onlyAdds && !storesInput)
    return { severity: "high", because: "it only adds rows, and harms none that exist" };
  if (isManaged || (isReplacement && change.kind !== "insert")) return { severity: "critical" };
  if (input.hasContact && (change.kind === "insert" || !input.hasId))
    return { severity: "medium", because: "it asks how to reach the sender, as a form for visitors does" };
  const writesAreGuarded = siblings.some(({ method }) => /^(?:POST|PUT|PATCH|GRPC)$/.test(method));
  if (change.kind === "update" && input.hasId) return { severity: siblings.length > 0 ? "critical" : "high" };
  if (writesAreGuarded || storesInput) return { severity: "high" };
  return { severity: "medium", because: "nothing shows that visitors are not meant to" };
}

/** It changes a record that the caller picks, and adds none. */
function isEdit({ input, outcome }: OpenWrite, { kind, isRemote }: DataChange): boolean {
  return (
    kind === "update" && !isRemote && !input.isEmpty && !outcome.effects.some(({ operation }) => operation === "insert")
  );
}

function isRegistration({ input, outcome }: OpenWrite): boolean {
  const does = (wanted: string) => outcome.effects.some(({ operation }) => operation === wanted);
  return input.hasPassword && !does("delete") && (!does("update") || (does("insert") && !input.hasId));
}

/** For a trace that found no change, and did not get to the end. */
export function gradeOfUnseen(write: OpenWrite): WriteGrade | undefined {
  const { endpoint, outcome, precaution } = write;
  const call = unfollowedCallOf(outcome);
  const procedure = outcome.effects.find(({ kind, uncertain }) => kind === "database-read" && uncertain);
  const unseen = call?.isTelling ? call : (procedure ?? call);
  if (!unseen || (!call?.isTelling && (isPage(write) || precaution))) return undefined;
  if (precaution) return isPage(write) ? undefined : { severity: "low", because: excuseOf(precaution) };
  const because = `no change was seen, but ${unseen === call ? call.name : "its SQL"} (${at(unseen)}) could not be followed`;
  if (unseen === call && !call.isTelling) return { severity: "low", because };
  return { severity: /^(?:DELETE|PUT|PATCH)$/.test(endpoint.method) ? "high" : "medium", because };
}
