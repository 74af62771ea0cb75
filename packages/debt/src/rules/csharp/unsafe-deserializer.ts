import {
  accessTo,
  ancestorsOf,
  type Call,
  callOf,
  callsNamed,
  createdType,
  type Node,
  namesIn,
  type ParsedFile,
  variableOf,
} from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import { isInside } from "../../security/blocks.ts";
import { type Excuse, judge, type Risk, riskAt } from "../../security/excuses.ts";
import { Origins } from "../../security/origins.ts";
import { assignmentsTo } from "../../smells/assignments.ts";
import { type Offsets, offsetsOf, type SmellHit, type SmellRule } from "../../smells/smell-rule.ts";

interface Question {
  risk: Risk;
  /** What the same member deserializes. */
  data: Offsets[];
  /** It is common and harmless for a program's own data, which the obsolete formatters are not. */
  needsOutsideData: boolean;
}

const FORMATTERS = /\b(?:BinaryFormatter|SoapFormatter|NetDataContractSerializer|LosFormatter)\b/g;
const READS = /\b(?:(?:Unsafe)?Deserialize(?:Object|AnonymousType)?|PopulateObject)(?=[(<])/g;
const READS_BODIES = /^(?:AddNewtonsoftJson(?:Protocol)?|AddJsonOptions)$/;
const CHOOSES = "lets the data choose which types are created";

export const unsafeDeserializer = defineRule<SmellRule<Question>>({
  id: "unsafe-deserializer",
  severity: "high",
  confidence: "certain",
  equivalents: ["CA2300", "CA2301", "CA2305", "CA2310", "CA2311", "CA2326", "CA2327", "SYSLIB0011", "S5773"],
  cwe: 502,
  reports:
    "A `BinaryFormatter`, `SoapFormatter`, `NetDataContractSerializer` or `LosFormatter` in a member that calls `Deserialize`, Json.NET's `TypeNameHandling` other than `None`, and an XML serializer for a type that is looked up by name. It is critical for a request's input, and lower with a binder, in a SignalR client, or for data that is not seen to come from outside. Not settings that are only used to write.",
  why: "The data decides which types are created, so whoever supplies it can run code on the server.",
  fix: "Use System.Text.Json, or another serializer that reads only the types you name.",
  check: (file) => [...formatters(file), ...typeNames(file), ...typesByName(file)],
  confirm({ risk, data, needsOutsideData }, _, code) {
    const origins = data.flatMap((at) =>
      code ? new Origins(code.program, "all methods").of(code.file, code.file.expressionAt(...at)) : [],
    );
    const request = origins.filter((origin) => origin.kind !== "text").find(({ kind }) => kind === "request");
    if (request) {
      const evidence = `${risk.evidence}, and the data comes from a request${request.handler ? ` to ${request.handler}` : ""}`;
      return judge({ ...risk, evidence, severity: "critical" }, code);
    }
    const isInner = needsOutsideData && !origins.some(({ kind }) => kind === "parameter");
    const inner: Excuse[] = isInner ? [{ grade: "medium", reason: "the data is not seen to come from outside" }] : [];
    return judge({ ...risk, excuses: [...risk.excuses, ...inner] }, code);
  },
});

function formatters(file: ParsedFile): SmellHit<Question>[] {
  return namesIn(file, FORMATTERS).flatMap((name) => {
    const member = methodAround(file, name);
    if (!createdType(accessTo(name).parent ?? undefined) || !/\.(?:Unsafe)?Deserialize\(/.test(member.text)) return [];
    const copies: Excuse[] = /\.Serialize\(/.test(member.text)
      ? [{ grade: "medium", reason: "it reads back what it has just written" }]
      : [];
    const fix = `Replace ${name.text} with System.Text.Json, or another serializer that reads only the types you name.`;
    return hitAt(file, name, { evidence: `${name.text} ${CHOOSES}`, severity: "high", fix }, copies);
  });
}

function typeNames(file: ParsedFile): SmellHit<Question>[] {
  return assignmentsTo(file, /\b(?:Item)?TypeNameHandling\b/g).flatMap(({ name, value, assignment }) => {
    const mode = /\bTypeNameHandling\.(?:All|Auto|Objects|Arrays)\b/.exec(value.text)?.[0];
    const member = methodAround(file, name);
    const onlyWrites =
      member.type === "method_declaration" &&
      /\bSerialize(?:Object)?\(/.test(member.text) &&
      readsIn(file, member).length === 0;
    if (!mode || onlyWrites) return [];
    const setUp = ancestorsOf(name)
      .map(callOf)
      .find((call) => READS_BODIES.test(call?.name ?? ""));
    const isClient = buildsHubClient(file, setUp?.receiver);
    const readsBodies = setUp ? !isClient : /Formatters?\b.*\.SerializerSettings\./s.test(assignment.text);
    const excuses: Excuse[] = isClient
      ? [{ grade: "medium", reason: "this client reads only what its hub sends" }]
      : [];
    return hitAt(
      file,
      name,
      {
        evidence: `${mode} ${CHOOSES}${readsBodies ? " from a request's body" : ""}`,
        severity: readsBodies ? "critical" : "high",
        fix: "Use TypeNameHandling.None, or set a SerializationBinder that allows only your own types.",
        detail: name.text,
      },
      excuses,
    );
  });
}

/** SignalR's client and server choose their protocol with methods of one name. */
function buildsHubClient(file: ParsedFile, builder: Node | undefined): boolean {
  if (!builder) return false;
  const call = callOf(builder);
  if (call) return buildsHubClient(file, call.receiver);
  const { type, values = [] } = variableOf(file, builder) ?? {};
  return [type, createdType(builder), ...values.map(createdType)].some((name) =>
    name?.endsWith("HubConnectionBuilder"),
  );
}

function typesByName(file: ParsedFile): SmellHit<Question>[] {
  return namesIn(file, /\b(?:Xml|DataContract(?:Json)?)Serializer(?=\(\s*Type\.GetType\(\s*[^"\s])/g).flatMap(
    (name) => {
      const member = methodAround(file, name);
      if (!/\.(?:Deserialize|ReadObject)\(/.test(member.text)) return [];
      const readsBody = /\bRequest\.(?:Body|InputStream)\b/.test(member.text);
      return hitAt(file, name, {
        evidence: `${name.text} creates a type that is looked up by name${readsBody ? ", in a method that reads a request's body" : ""}`,
        severity: readsBody ? "critical" : "medium",
        confidence: "likely",
        fix: "Pick the type from a fixed list, and not with Type.GetType.",
        detail: name.text,
      });
    },
  );
}

function hitAt(
  file: ParsedFile,
  at: Node,
  risk: Omit<Risk, "at" | "excuses">,
  excuses: Excuse[] = [],
): SmellHit<Question> {
  const member = methodAround(file, at);
  const hasBinder = assignmentsTo(file, /\b(?:Serialization)?Binder\b/g).some(({ name }) => isInside(member, name));
  const bound: Excuse[] = hasBinder ? [{ grade: "medium", reason: "a binder may limit them" }] : [];
  const data = readsIn(file, member).flatMap(({ args: [first] }) => (first ? [offsetsOf(first.value)] : []));
  const needsOutsideData = at.text.endsWith("TypeNameHandling") && risk.severity === "high";
  return { at, question: { risk: riskAt(file, at, risk, [...excuses, ...bound]), data, needsOutsideData } };
}

/** For a field or a constructor, the whole file: any member may use what it makes. */
function methodAround(file: ParsedFile, node: Node): Node {
  return ancestorsOf(node).find(({ type }) => type === "method_declaration") ?? file.root;
}

function readsIn(file: ParsedFile, member: Node): Call[] {
  return callsNamed(file, READS).filter(({ node }) => isInside(member, node));
}
