import { type AttributeSyntax, type CodeNode, type Expression, type Invocation, lastNameOf } from "@skillwright/csharp";
import {
  type BoundFile,
  displayType,
  type Local,
  type Member,
  type Program,
  supertypesOfNamed,
  type Type,
} from "@skillwright/program";
import { memberAround, nodesAround, textOf } from "./code-around.ts";
import { usesInProduct } from "./product-mentions.ts";

const REQUEST_TYPE = /^HttpRequest(?:Base|Data|Message)?$/;
const REQUEST_PART =
  /^(?:Query|QueryString|Form|Files|Params|Headers|Cookies|RouteValues|Body|InputStream|Content|Path|RawUrl)$/;
const UPLOAD = /^(?:IFormFile(?:Collection)?|HttpPostedFile(?:Base)?)$/;
const HANDLER_BASE = /^(?:Controller|ControllerBase|ApiController|ODataController|PageModel|Hub|WebService)$/;
const BOUND_FROM = /^From(?:Query|Route|Body|Form|Header|Uri)$/;
const HANDLER_MARK = /^(?:Http(?:Get|Post|Put|Patch|Delete)|WebMethod)$/;
const MAPS = /^Map(?:Get|Post|Put|Patch|Delete|Methods)$/;

/** `Request.Query`, `Request["id"]`, or the text of a Web Forms box. */
export function readsRequest(file: BoundFile, value: Expression): boolean {
  if ((value.kind !== "access" && value.kind !== "index") || !value.left) return false;
  const type = file.typeOf(value.left);
  if (value.kind === "access" && value.name.name === "Text")
    return /\.as[pc]x\.cs$/i.test(file.path) && (type.kind === "unknown" || nameOf(type) === "TextBox");
  const isRequest =
    type.kind === "unknown" ? lastNameOf(value.left)?.name === "Request" : REQUEST_TYPE.test(nameOf(type));
  return isRequest && (value.kind === "index" || REQUEST_PART.test(value.name.name));
}

/** The action or the route for which the framework fills a parameter from the request. */
export function handlerTaking(program: Program, file: BoundFile, local: Local): string | undefined {
  const { member } = local;
  if (!member) {
    const takesIt = ({ value }: Invocation["args"][number]) =>
      value.kind === "lambda" && value.parameters?.some(({ at }) => at === local.at);
    const mapping = nodesAround(file, local.at).find(
      (node): node is Invocation => isMapping(node) && node.args.some(takesIt),
    );
    return mapping?.args[0] && isData(local.type) ? `the route ${textOf(file, mapping.args[0].value)}` : undefined;
  }
  const marks = namesOf(member.parameters.find(({ at }) => at === local.at)?.syntax.attributes);
  if (member.form !== "method" || marks.some((mark) => mark.endsWith("Services"))) return undefined;
  const isFilled =
    (local.type.kind !== "missing" && marks.some((mark) => BOUND_FROM.test(mark))) ||
    (isData(local.type) && (isAction(member) || isMapped(program, member)));
  return isFilled ? `${member.owner.name}.${member.name}` : undefined;
}

/** The action around an offset, if the framework fills a property from the request before it calls that. */
export function handlerBinding(file: BoundFile, property: Member, at: number): string | undefined {
  const member = namesOf(property.syntax.attributes).includes("BindProperty") ? memberAround(file, at) : undefined;
  return member && isAction(member) ? `${member.owner.name}.${member.name}` : undefined;
}

function isAction({ owner, modifiers, isStatic, syntax, parameters, name }: Member): boolean {
  const marks = namesOf(syntax.attributes);
  if (parameters.some((each) => namesOf(each.syntax.attributes).includes("HttpTrigger"))) return true;
  if (!modifiers.includes("public") || isStatic || marks.some((mark) => /^Non(?:Action|Handler)$/.test(mark)))
    return false;
  const base = supertypesOfNamed(owner.self)
    .map(nameOf)
    .find((each) => HANDLER_BASE.test(each));
  if (base === "PageModel") return /^On[A-Z]/.test(name);
  return (base !== undefined && base !== "WebService") || marks.some((mark) => HANDLER_MARK.test(mark));
}

function isMapped(program: Program, member: Member): boolean {
  if (!member.isStatic) return false;
  return usesInProduct(program, member).some(
    ({ file, at, usage }) =>
      usage !== "call" && nodesAround(file, at).some((node) => isMapping(node) && node.start < at && at < node.end),
  );
}

function isMapping(node: CodeNode): node is Invocation {
  return node.kind === "call" && MAPS.test(lastNameOf(node.callee)?.name ?? "");
}

/** Text, an upload, or a model of the repository's own. Anything else is a service that the container gives. */
function isData(type: Type): boolean {
  if (type.kind === "array" || UPLOAD.test(nameOf(type))) return true;
  if (type.kind !== "named") return false;
  const { fullName, places, form, name } = type.symbol;
  if (places.length === 0)
    return fullName === "System.String" || (fullName.startsWith("System.Collections") && type.args.some(isData));
  return form !== "interface" && !/(?:Options|Settings|Config(?:uration)?|Context|Services?)$/.test(name);
}

function nameOf(type: Type): string {
  return type.kind === "named" ? type.symbol.name : type.kind === "missing" ? type.name : displayType(type);
}

function namesOf(attributes: readonly AttributeSyntax[] = []): string[] {
  return attributes.flatMap(({ name }) => lastNameOf(name)?.name.replace(/Attribute$/, "") ?? []);
}
