import { teamsOf } from "../owners/teams.ts";
import { joinedTrend } from "../trend/series.ts";
import type { DebtReport } from "./schema.ts";

/** Adds what follows from a report's findings and repositories, once those are final. */
export function withSummaries<Report extends DebtReport>(report: Report): Report {
  const [teams, trend] = [teamsOf(report), joinedTrend(report)];
  return { ...report, ...(teams && { teams }), ...(trend && { trend }) };
}
