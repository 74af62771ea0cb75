/** What the code behind an endpoint does, for rules that judge endpoints. */
export { entryPointsOf } from "../entry-points.ts";
export type { EntryPoint, Handler } from "../framework.ts";
export { maySetUp } from "../start-up/builders.ts";
export type { CodeReach } from "../trace/reach.ts";
export type { TracedAddress } from "../trace/trace-down.ts";
export { type HandlerOutcome, Tracer } from "../trace/tracer.ts";
export { accountChangeOf, isAccountChange } from "./account-changes.ts";
export { type DataChange, mainChangeOf, speaksOfChange, unfollowedCallOf } from "./changes.ts";
export { amountsGivenTo, type HandlerInput, inputOf } from "./inputs.ts";
export { mayCheckOwner, type OwnedRecord, readsCaller, recordPickedBy } from "./owned-records.ts";
export { type Precaution, precautionOf } from "./precautions.ts";
export { STAKES, stakesIn } from "./stakes.ts";
