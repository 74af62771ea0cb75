import { ancestorsOf, type Call, callsNamed, isDevelopmentOnly, type Node, type ParsedFile } from "@skillwright/csharp";
import { parseFramework } from "@skillwright/dotnet-projects";
import { defineRule } from "@skillwright/findings/rule";
import { mentionsOf } from "@skillwright/program";
import { functionOf, isAlwaysTrue } from "../../security/always-true.ts";
import { blockAround, isInside } from "../../security/blocks.ts";
import { type Excuse, judge, type Risk, riskAt } from "../../security/excuses.ts";
import { assignmentsTo } from "../../smells/assignments.ts";
import type { BoundCode, SmellHit, SmellRule } from "../../smells/smell-rule.ts";

interface Question {
  risk: Risk;
  /** It asks ASP.NET Core for `*`, and not for each origin to be sent back. */
  isWildcard: boolean;
}

const HARM = "so any site can call it as the visitor and read the answer";
/** ASP.NET Core marks their cookies `SameSite=Lax`, so a browser keeps them from another site's scripts. */
const LAX_COOKIES = [
  "AddCookie",
  "AddIdentity",
  "AddDefaultIdentity",
  "AddIdentityCookies",
  "AddIdentityApiEndpoints",
  "AddSession",
  "AddMicrosoftIdentityWebApp",
];
/** What makes a browser send credentials of its own accord, also from another site. IdentityServer lifts `SameSite`. */
const AMBIENT = [
  "AddNegotiate",
  "AddCertificate",
  "UseCookieAuthentication",
  "FormsAuthentication",
  "AddIdentityServer",
];
const NOT_LAX = "\\s*=(?!\\s*SameSiteMode\\.(?:Lax|Strict))";
/** A handler that reads a cookie or a client's certificate, or sends a challenge that a browser answers and remembers. */
const BROWSER_LOGIN =
  /Cookie|ClientCertificate|"(?:Basic|Digest) realm|Authenticate\b.*"(?:Basic|Digest|Negotiate|NTLM)\b/;
/** Without any of these in sight, the service is set up elsewhere, and so is its sign-in. */
const SET_UP = [
  "AddAuthentication",
  "AddJwtBearer",
  "AddScheme",
  "MapControllers",
  "MapControllerRoute",
  "MapHub",
  "MapGet",
  "MapPost",
  "UseMvc",
];

export const permissiveCors = defineRule<SmellRule<Question>>({
  id: "permissive-cors",
  severity: "high",
  confidence: "likely",
  equivalents: ["S5122"],
  cwe: 942,
  reports:
    "A CORS policy that allows credentials from every origin, in ASP.NET Core or Web API 2, outside development-only branches. It is high only where the service is seen to sign in by a cookie that may cross sites, or by anything else that a browser sends by itself, or where none of its sign-in set-up can be seen. It is medium otherwise, behind a setting, and for `AllowAnyOrigin` from ASP.NET Core 2.2 on, where such a policy does not work. Allowing every origin without credentials is not reported, since that is how a public API is served.",
  why: "Any site that a user visits can call the service with that user's cookies, and read the answer.",
  fix: "List the origins that may call, or stop allowing credentials.",
  needs: /Credentials/,
  check: (file) => [...inCore(file), ...inWebApi(file)],
  confirm({ risk, isWildcard }, _, code) {
    if (code && isWildcard && !reflectsWildcard(code)) {
      const evidence = "The policy asks for any origin with credentials, which does not work from ASP.NET Core 2.2 on";
      return judge({ ...risk, evidence, severity: "medium" }, code);
    }
    const reason = code && doubtOfBrowserLogin(code);
    const excuses: Excuse[] = reason ? [{ grade: "medium", reason }] : [];
    return judge({ ...risk, excuses: [...risk.excuses, ...excuses] }, code);
  },
});

function inCore(file: ParsedFile): SmellHit<Question>[] {
  const credentials = callsNamed(file, /\bAllowCredentials\b/g);
  const hasCredentials = ({ nameNode }: Call) =>
    credentials.some(
      ({ nameNode: other }) => isInside(policyAround(other), nameNode) && !isDevelopmentOnly(file, other),
    );
  return callsNamed(file, /\b(?:SetIsOriginAllowed|AllowAnyOrigin|WithOrigins)\b/g)
    .filter((call) => allowsAll(file, call) && hasCredentials(call))
    .flatMap(({ name, nameNode }) => {
      const fix = `Replace ${name} with WithOrigins and the sites that may call, or remove AllowCredentials.`;
      return hitAt(file, nameNode, `${name} allows every origin, with credentials`, fix, name !== "SetIsOriginAllowed");
    });
}

/** The block in which a policy is built. Outside a lambda and a branch, one statement may follow another policy's. */
function policyAround(call: Node): Node {
  const block = blockAround(call);
  const isOwn =
    block?.type === "lambda_expression" || /^(?:lambda_expression|if_statement)$/.test(block?.parent?.type ?? "");
  const isShared = !isOwn && (block?.text.match(/\bCorsPolicyBuilder\(/g)?.length ?? 0) !== 1;
  return (isShared && ancestorsOf(call).find(({ type }) => type.endsWith("_statement"))) || (block ?? call);
}

function allowsAll(file: ParsedFile, { name, args }: Call): boolean {
  if (name === "AllowAnyOrigin") return true;
  return args.some(({ value }) =>
    name === "WithOrigins" ? value.text === '"*"' : isAlwaysTrue(functionOf(file, value)),
  );
}

/** System.Web.Cors sends the caller's origin back when a policy has any origin and credentials. */
function inWebApi(file: ParsedFile): SmellHit<Question>[] {
  return assignmentsTo(file, /\bSupportsCredentials\b/g).flatMap(({ name, value }) => {
    const around = ancestorsOf(name).find(({ type }) => /^(?:attribute|object_creation_expression|block)$/.test(type));
    const isAny = /EnableCors(?:Attribute)?\(\s*(?:origins:\s*)?"\*"|\bAllowAnyOrigin\s*=\s*true/.test(
      around?.text ?? "",
    );
    const fix = "List the sites that may call, or remove SupportsCredentials.";
    return value.text === "true" && isAny
      ? hitAt(file, name, "SupportsCredentials is set for every origin", fix, false)
      : [];
  });
}

function hitAt(file: ParsedFile, at: Node, state: string, fix: string, isWildcard: boolean): SmellHit<Question>[] {
  if (isDevelopmentOnly(file, at)) return [];
  return [
    { at, question: { risk: riskAt(file, at, { evidence: `${state}, ${HARM}`, severity: "high", fix }), isWildcard } },
  ];
}

/** Up to 2.1 it sent the caller's origin back. 2.2 sends `*`, which browsers refuse, and later versions throw. */
function reflectsWildcard({ file: { project } }: BoundCode): boolean {
  return (project?.targetFrameworks ?? [])
    .map(parseFramework)
    .some(
      ({ identifier, version: [major = 0, minor = 0] }) =>
        identifier === ".NETCoreApp" && (major < 2 || (major === 2 && minor < 2)),
    );
}

function doubtOfBrowserLogin({ program, file: { project } }: BoundCode): string | undefined {
  const { graph } = program.workspace;
  const paths = project ? [project.path, ...graph.dependencies(project.path)] : [];
  const own = paths.flatMap((path) => program.sourcesOf({ path }));
  // A library may be set up by a host that is none of its own dependencies.
  const sources = project?.deployable ? own : program.sources;
  const mayHaveOne =
    mentionsOf(sources, [...SET_UP, ...LAX_COOKIES]).length === 0 ||
    mentionsOf(sources, AMBIENT).length > 0 ||
    mentionsOf(sources, ["AuthenticationHandler"], "<").some(({ source }) => BROWSER_LOGIN.test(source.text)) ||
    mentionsOf(sources, ["Cookies"]).some(({ source, offsets }) =>
      // A model of the product's own may have a property of that name.
      offsets.some((at) => source.text[at - 1] === "." && program.file(source.path)?.meaningAt(at)?.kind !== "member"),
    );
  if (mayHaveOne) return undefined;
  if (mentionsOf(sources, LAX_COOKIES).length === 0)
    return "nothing shows that the service signs in by a cookie, or by anything else that a browser sends by itself";
  return mentionsOf(sources, ["SameSite"], NOT_LAX).length === 0
    ? "its cookies are SameSite=Lax by default, so a browser sends them only from sites of the same domain"
    : undefined;
}
