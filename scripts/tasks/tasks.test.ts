import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { readTasks, TASKS_FILE } from "./tasks.ts";

const tasks = readTasks(TASKS_FILE);

test("there are at least twelve tasks, each with its own id", () => {
  expect(tasks.length).toBeGreaterThanOrEqual(12);
  expect(new Set(tasks.map(({ id }) => id)).size).toBe(tasks.length);
});

test.each(tasks)("$id has five to ten facts", ({ facts }) => {
  expect(facts.length).toBeGreaterThanOrEqual(5);
  expect(facts.length).toBeLessThanOrEqual(10);
});

test.each(tasks.filter(({ patch }) => patch))("$id has its patch, and one repository to apply it to", (task) => {
  expect(task.patch).toSatisfy(existsSync);
  expect(task.repositories).toHaveLength(1);
});
