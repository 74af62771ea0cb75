// Finds the secrets of a C# file. A search of the text picks out a few strings, and the tree says what each is for.
import {
  ancestorsOf,
  argumentsOf,
  callOf,
  createdType,
  isDevelopmentOnly,
  type Node,
  type ParsedFile,
  partsOf,
  simpleName,
} from "@skillwright/csharp";
import { namesSecret } from "@skillwright/secrets";
import {
  credentialsIn,
  looksLikePassword,
  looksRandom,
  type NamedValue,
  scanSettings,
} from "@skillwright/secrets/detect";
import { ROLE_GRANTS } from "../security/roles.ts";
import { type PlacedSecret, placed } from "./placed.ts";

const STRING = /^(?:(?:verbatim_|raw_)?string_literal|interpolated_string_expression)$/;
/** A value passes through these unchanged. */
const TRANSPARENT =
  /^(?:parenthesized_expression|cast_expression|conditional_expression|arrow_expression_clause|argument_list)$/;
const CONVERSION = /^(?:GetBytes|FromBase64String|Sha256|Sha512|ToSha256|ToCharArray)$/;
/** Framework methods and constructors that take a password, and which argument that is. */
const TAKES_PASSWORD: Readonly<Record<string, readonly [argumentCount: number, index: number]>> = {
  NetworkCredential: [2, 1],
  ClientSecretCredential: [3, 2],
  ClientCredential: [2, 1],
  BasicAWSCredentials: [2, 1],
  StorageSharedKeyCredential: [2, 1],
  X509Certificate2: [2, 1],
  Authenticate: [2, 1],
  AuthenticateAsync: [2, 1],
  CreateAsync: [2, 1],
  AddPasswordAsync: [2, 1],
  HashPassword: [2, 1],
};
/** Where a string may be a secret though no name stands before it. */
const SUSPECT = /"([\w!@#$%&*^()+/=.~-]{8,200})"/g;
const PASSED = /(?:Credential|Authenticate(?:Async)?|Certificate2)\([^;\n]{1,200}?,\s*@?"/g;

export function secrets(file: ParsedFile): PlacedSecret[] {
  const { text, root } = file;
  const scanned = scanSettings(text);
  const offsets = [
    ...scanned.map(({ start }) => start),
    ...Array.from(text.matchAll(SUSPECT)).flatMap(({ index, 1: value = "" }) =>
      looksLikePassword(value) || looksRandom(value) ? index : [],
    ),
    ...Array.from(text.matchAll(PASSED), ({ index, 0: lead }) => index + lead.length),
  ];
  const stringAt = (offset: number) => {
    const node = root.descendantForIndex(offset, offset + 1);
    return [node, node?.parent].find((each) => STRING.test(each?.type ?? "")) ?? undefined;
  };
  const strings = new Map(offsets.flatMap((offset) => stringAt(offset) ?? []).map((node) => [node.id, node]));
  const settings = Array.from(strings.values(), (node) => settingOf(node, file));
  // What is left to the scan is a comment, a branch that is not compiled, or a script or JSON in a string.
  const isParsed = ({ start, form }: (typeof scanned)[number]) => {
    const node = stringAt(start);
    return node
      ? form !== "argument" && !/[\n{]/.test(node.text)
      : file.code[start] === text[start] && root.descendantForIndex(start, start + 1)?.type !== "comment";
  };
  const found = credentialsIn(text, { settings, isConfiguration: false, isParsed }, scanned);
  return placed(text, found).map((secret) => {
    const node = root.descendantForIndex(secret.start, secret.start + 1) ?? root;
    const declarations = ancestorsOf(node).filter(({ type }) => /^(?:class|method)_declaration$/.test(type));
    return {
      ...secret,
      within: declarations.map((each) => each.childForFieldName("name")?.text ?? ""),
      isGuarded: isDevelopmentOnly(file, node),
      isComment: node.type === "comment",
      makesAdministrator: /pass|pwd/i.test(secret.name) && makesAdministrator(declarations),
    };
  });
}

secrets.ignores = ["path", "role"] as const;

function makesAdministrator(declarations: readonly Node[]): boolean {
  const method = declarations.find(({ type }) => type === "method_declaration");
  const calls = method?.descendantsOfType("invocation_expression").flatMap((each) => callOf(each) ?? []) ?? [];
  return (
    calls.some(({ name, args }) => /^Create(?:Async)?$/.test(name) && args.length === 2) &&
    calls.some(({ name, args }) => ROLE_GRANTS.includes(name) && /admin/i.test(args[1]?.value.text ?? ""))
  );
}

function settingOf(literal: Node, file: ParsedFile): NamedValue {
  let node = literal;
  while (node.parent && isSum(node.parent)) node = node.parent;
  return { name: holderOf(node, file), value: textOf(node), start: node.startIndex, end: node.endIndex };
}

function isSum(node: Node): boolean {
  return node.type === "binary_expression" && node.childForFieldName("operator")?.type === "+";
}

/** What is not written out is a hole, as in an interpolated string. */
function textOf(node: Node): string {
  if (isSum(node)) return partsOf(node).map(textOf).join("");
  if (!STRING.test(node.type)) return "{}";
  return node.text.replace(/^[@$]*"+\s*|\s*"+(?:u8)?$/g, "").replace(/\\(["\\])/g, "$1");
}

/** The name of the variable, member, parameter or entry that is given a value. */
function holderOf(value: Node, file: ParsedFile): string {
  const outer = value.parent;
  if (!outer) return "";
  const [first] = partsOf(outer);
  if (TRANSPARENT.test(outer.type)) return holderOf(outer, file);
  switch (outer.type) {
    case "variable_declarator":
    case "property_declaration":
    case "parameter":
      return outer.childForFieldName("name")?.text ?? "";
    case "assignment_expression":
    case "initializer_expression":
      return first && first.id !== value.id ? nameIn(first) : "";
    case "anonymous_object_creation_expression":
      return value.previousSibling?.type === "=" ? (value.previousNamedSibling?.text ?? "") : "";
    case "binary_expression": {
      const name = first && first.id !== value.id ? nameIn(first) : "";
      return outer.childForFieldName("operator")?.type === "??" && !name.includes(":")
        ? holderOf(outer, file) || name
        : name;
    }
    case "member_access_expression":
      return outer.parent && CONVERSION.test(simpleName(outer.lastChild?.text ?? ""))
        ? holderOf(outer.parent, file)
        : "";
    case "argument":
      return parameterOf(outer, value, file);
    default:
      return "";
  }
}

/** `Password` for `user.Password`, and `Jwt:Key` for `config["Jwt:Key"]`. */
function nameIn({ text }: Node): string {
  return /([\w:.-]+)"[\])]?$/.exec(text)?.[1] ?? /\w+$/.exec(text)?.[0] ?? "";
}

function parameterOf(argument: Node, value: Node, file: ParsedFile): string {
  const call = argument.parent?.parent;
  if (!call || argument.parent?.type !== "argument_list") return "";
  const args = argumentsOf(call);
  const index = args.findIndex((each) => each.value.id === value.id);
  const callee = callOf(call)?.name ?? createdType(call) ?? "";
  const label = args[index]?.label;
  if (label && label !== "value") return label;
  if (CONVERSION.test(callee)) return holderOf(call, file);
  const [count = 0, place] = Object.hasOwn(TAKES_PASSWORD, callee) ? (TAKES_PASSWORD[callee] ?? []) : [];
  if (index === place && args.length >= count) return "password";
  const [key] = args;
  if (index === 1 && key && STRING.test(key.value.type) && namesSecret(nameIn(key.value))) return nameIn(key.value);
  const declared = file.root
    .descendantsOfType(["method_declaration", "local_function_statement", "constructor_declaration"])
    .find((each) => each.childForFieldName("name")?.text === callee);
  const parameter = partsOf(declared?.childForFieldName("parameters"))[index]?.childForFieldName("name")?.text;
  // `WithPassword("…")` takes one, where `GetSecret("…")` takes the name of one.
  return parameter ?? (args.length === 1 && !/^(?:Get|Read|Find|Load|Delete|Remove|Has)/.test(callee) ? callee : "");
}
