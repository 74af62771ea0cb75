import type { Cases } from "@skillwright/findings";

const guard = (body: string, more = "") => `using System.Security.Claims;
static class Access {
  public static bool May(ClaimsPrincipal user, int owner, int caller) {
    ${body}
  }
  ${more}
}`;
const change = (before: string, after: string, more = "") => ({
  before: { code: guard(before) },
  code: guard(after, more),
});
const STRICT = 'if (owner != caller && !user.IsInRole("Admin")) return false;\nreturn true;';
const BY_LOCAL = 'var isAdmin = user.IsInRole("Admin");\nif (owner != caller && !isAdmin) return false;\nreturn true;';
const ROLES = 'const string Admin = "Admin", Guest = "Guest";';
const ALTERS = "Access.May alters its test of the caller's rights.";

export const cases: Cases = {
  within: "file",
  valid: [
    change(STRICT, BY_LOCAL),
    change(BY_LOCAL, BY_LOCAL.replaceAll("isAdmin", "manages")),
    change(STRICT, STRICT.replace(" && ", " /* or an administrator */\n && ")),
    change(STRICT, `if (owner < 0) return false;\n${STRICT}`),
    change("return owner == caller;", STRICT),
    change(
      STRICT,
      "return Decide(user, owner, caller);",
      `static bool Decide(ClaimsPrincipal user, int owner, int caller) { ${STRICT} }`,
    ),
    {
      before: {
        code: `class Desk { System.Security.Claims.ClaimsPrincipal _user; bool May() => _user.IsInRole("Admin"); }`,
      },
      code: `class Desk(System.Security.Claims.ClaimsPrincipal user) { bool May() => user.IsInRole("Admin"); }`,
    },
    { before: { code: guard(STRICT) }, code: "static class Access { }" },
    {
      before: { code: 'class Cast { bool IsInRole(string part) => true; bool Plays() { return IsInRole("Lear"); } }' },
      code: 'class Cast { bool IsInRole(string part) => true; bool Plays() { return IsInRole("Fool"); } }',
    },
  ],
  invalid: [
    {
      before: { code: guard("return user.IsInRole(Admin);", ROLES) },
      code: guard("[|return user.IsInRole(Guest);|]", ROLES),
      message: ALTERS,
    },
    {
      ...change(
        BY_LOCAL,
        'var isAdmin = user.IsInRole("Admin") || user.IsInRole("User");\n[|if (owner != caller && !isAdmin) return false;|]\nreturn true;',
      ),
      message: ALTERS,
    },
    {
      ...change(STRICT, '[|if (!(owner != caller && user.IsInRole("Admin"))) return false;|]\nreturn true;'),
      message: ALTERS,
    },
    {
      ...change('return user.HasClaim(c => c.Type == "scope");', '[|return user.HasClaim(c => c.Type == "name");|]'),
      message: ALTERS,
    },
    {
      ...change(STRICT, "[|if (owner < 0) return false;|]\nreturn true;"),
      message: "Access.May no longer makes a test of the caller's rights.",
    },
  ],
};
