export { type AuditReport, auditReport } from "./audit/report.ts";
export { DEFAULT_MONTHS, historySummary, hotspot } from "./hotspots/hotspot.ts";
export { FORMATS, formatsOf } from "./report/formats.ts";
export { type DebtReport, debtReport, trendArgument } from "./report/schema.ts";
export { renderReport } from "./report/text.ts";
export { REVIEW_FORMATS, reviewFormats } from "./review/formats.ts";
export { changeReview } from "./review/schema.ts";
export { renderReview } from "./review/text.ts";
