import {
  ancestorsOf,
  callOf,
  declarationAround,
  isDevelopmentOnly,
  lastNameOf,
  type Node,
  type ParsedFile,
  simpleName,
} from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import { referencesTo } from "@skillwright/program";
import { commentsNear, functionAround, inBlocks } from "../../security/blocks.ts";
import { acceptAllCallbacks } from "../../security/certificate-callbacks.ts";
import { nodesAround } from "../../security/code-around.ts";
import { type Excuse, judge, type PlaceOfUse, type Risk, riskAt } from "../../security/excuses.ts";
import { openConnectorAround } from "../../security/general-clients.ts";
import { inWords } from "../../security/words.ts";
import type { BoundCode, SmellRule } from "../../smells/smell-rule.ts";

interface Question {
  risk: Risk;
  /** Its file gives a server credentials, which an impostor would then get. */
  signsIn: boolean;
  /** Where the constant stands that names the client whose handler it is. */
  client: number | undefined;
}

const FOR_DEVELOPMENT = /\b(?:dev|development|local|locally|localhost|loopback|self signed|testing)\b/;
const INSPECTS = /\.(?:RemoteCertificate|NotAfter|GetExpirationDateString|Thumbprint|GetCertHashString)\b/;
/** How .NET and the common clients sign in to a server. A client's certificate is not given away by showing it. */
const SENDS_CREDENTIALS =
  /\.Authenticate(?:Async)?\(|\b(?:BasicAuthentication|NetworkCredential|AuthenticationHeaderValue)\(|\bUseDefaultCredentials\s*=\s*true|"Authorization"|\bBackchannel(?:HttpHandler)?\b/;
const MEANT = /\b(?:insecure|unsafe|untrusted|self signed|(?:ignore|skip|no|without|bypass) (?:ssl|tls|cert\w*))\b/;

export const certificateCheckOff = defineRule<SmellRule<Question>>({
  id: "certificate-check-off",
  severity: "critical",
  confidence: "certain",
  equivalents: ["CA5359", "S4830", "MA0039"],
  cwe: 295,
  reports:
    "A callback for a server's certificate that only returns `true`, and `DangerousAcceptAnyServerCertificateValidator`, wherever they are assigned or passed, outside development-only branches. It is high where it always runs, and critical if its file also sends credentials or sets up a sign-in's back channel. It is medium under a condition, if a setting, a name or a comment shows that it is deliberate, if the client's server is chosen outside the product, or in a developer's tool. It is low if it applies only to loopback addresses.",
  why: "Anyone on the network path can pose as the server.",
  fix: "Remove the callback, or trust the one certificate or authority that is needed.",
  check: (file) =>
    inBlocks(acceptAllCallbacks(file).filter(({ name }) => !isDevelopmentOnly(file, name))).map(([{ name, role }]) => {
      const client = clientNameAround(name);
      const risk = {
        evidence: `${role} accepts every certificate`,
        severity: "high",
        fix: `Remove ${role.replace(/^A /, "the ")}, or have it accept only the thumbprint or the authority of this server.`,
        otherDetails: [""],
      } as const;
      const question = {
        risk: riskAt(file, name, risk, signsOfIntent(file, name, client)),
        signsIn: SENDS_CREDENTIALS.test(file.code),
        client: (client?.childForFieldName("name") ?? client)?.startIndex,
      };
      return { at: name, question };
    }),
  confirm({ risk, client, signsIn }, _, code) {
    const verdict = judge(
      { ...risk, excuses: [...risk.excuses, ...(code ? excusesOfClient(code, risk.at) : [])] },
      code,
      code && client !== undefined ? usesOfClient(code, client) : [],
    );
    return signsIn && verdict.severity === "high"
      ? { ...verdict, severity: "critical", message: `${verdict.message} Its file also signs in to a server.` }
      : verdict;
  },
});

function signsOfIntent(file: ParsedFile, at: Node, client: Node | undefined): Excuse[] {
  const scope = functionAround(file, at);
  const code = scope.id === file.root.id ? "" : scope.text;
  if (INSPECTS.test(code)) return [{ grade: "medium", reason: "the code looks at the certificate itself" }];
  if (/"https:\/\/(?:localhost|127\.0\.0\.1)\b/.test(code))
    return [{ grade: "medium", reason: "the address beside it is a loopback one" }];
  const names = [client && simpleName(client.text), declarationAround(file, at)?.name];
  if (names.some((name) => name && MEANT.test(inWords(name))))
    return [{ grade: "medium", reason: "its name says that this is meant" }];
  const isNoted = FOR_DEVELOPMENT.test(inWords(commentsNear(file, at)));
  return isNoted ? [{ grade: "medium", reason: "a comment says that it is for a local or self-signed server" }] : [];
}

function excusesOfClient(code: BoundCode, at: number): Excuse[] {
  const name = openConnectorAround(code, at)?.name;
  return name
    ? [{ grade: "medium", reason: `it is a general client: ${name} takes any server, and the product names none` }]
    : [];
}

/** The `name` of `AddHttpClient(name).ConfigurePrimaryHttpMessageHandler(…)`. */
function clientNameAround(node: Node): Node | undefined {
  for (const outer of ancestorsOf(node)) {
    for (let call = callOf(outer); call; call = call.receiver && callOf(call.receiver))
      if (call.name === "AddHttpClient") return call.args[0]?.value;
  }
  return undefined;
}

/** Where the name is picked in a call of `CreateClient`. */
function usesOfClient({ program, file }: BoundCode, name: number): PlaceOfUse[] {
  const constant = file.meaningAt(name);
  if (constant?.kind !== "member") return [];
  return referencesTo(program, constant).filter((use) =>
    nodesAround(use.file, use.at).some(
      (node) => node.kind === "call" && /^Create(?:Client|Handler)$/.test(lastNameOf(node.callee)?.name ?? ""),
    ),
  );
}
