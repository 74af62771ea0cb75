import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";

test("the package with everything is at most 5 MB", () => {
  expect(statSync(join(inject("installs"), "skillwright/package.tgz")).size).toBeLessThanOrEqual(5_000_000);
});
