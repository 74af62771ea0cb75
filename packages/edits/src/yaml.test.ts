import { expect, test } from "vitest";
import { applyEdits } from "./edit.ts";
import { copyAfter, entriesAt } from "./entry.ts";
import { entriesIn, valuesIn } from "./yaml.ts";

test.each([
  ["s:\n  a: 1 # a\n  z: 2\n", "s:\n  a: 1 # a\n  b: 1 # b\n  z: 2\n"],
  [
    "s:\r\n  a:\r\n    x: |\r\n      a\r\n\r\n  z: 2",
    "s:\r\n  a:\r\n    x: |\r\n      a\r\n\r\n  b:\r\n    x: |\r\n      b\r\n\r\n  z: 2",
  ],
  ["s:\n- n: a\n  x: 1\n", "s:\n- n: a\n  x: 1\n- n: b\n  x: 1\n"],
  ["s:\n  a:\n    x: 1\n    # On z\n  z: 2\n", "s:\n  a:\n    x: 1\n  b:\n    x: 1\n    # On z\n  z: 2\n"],
  ["s:\n  a:\n  z:\n", "s:\n  a:\n  b:\n  z:\n"],
  ["s: [a, z] # [a]", "s: [a, b, z] # [a]"],
  ["s: {a: 1}", "s: {a: 1, b: 1}"],
])("the first entry of %j is copied", (text, expected) => {
  const [first] = entriesAt(entriesIn(text)[0], "s");
  const edits = copyAfter(first, text.slice(first.start, first.end).replaceAll("a", "b"));
  expect(applyEdits(text, edits)).toBe(expected);
});

test("an entry that shares its line with a dash is not copied", () => {
  const text = "- a: 1\n  z: 2\n";
  expect(copyAfter(entriesIn(text)[0].entries[0].entries[0], "b: 1")).toEqual([]);
});

test("values are found in a template, and never in a comment", () => {
  const text =
    "{{- if .Values.on }}\r\n# port: 1\r\nport: &p 2\r\n{{- end }}\r\nall: [\"3:4\", 5]\r\nnone:\r\nlast: '6'";
  const numbers = valuesIn(text).filter(({ value }) => /\d/.test(value));
  expect(numbers.map(({ key, start, end }) => [key, text.slice(start, end)])).toEqual([
    ["port", "2"],
    [undefined, "3:4"],
    [undefined, "5"],
    ["last", "6"],
  ]);
});
