import type { Cases } from "@skillwright/findings";
import { app, SHOP } from "../../access/shop.cases.ts";

const FORM = "public class Form { public string Role { get; set; } public string Password { get; set; } }";
const grant = (role: string) => `users.AddToRoleAsync(new IdentityUser(), ${role});`;
const action = (guard: string, line: string) =>
  app(
    `${FORM} public class JoinController(UserManager<IdentityUser> users) : Controller {`,
    `[${guard}, HttpPost("join")] public void Join(Form form) {`,
    line,
    "} }",
  );
const setUp = (first: string, role: string) =>
  `${first} var result = users.CreateAsync(new IdentityUser(), form.Password).Result; if (result.Succeeded) ${grant(role)}`;
const MESSAGE = "POST /join is open to anyone, and grants the role that its caller sends in Role.";

export const cases: Cases = {
  within: "file",
  files: SHOP,
  valid: [
    action("AllowAnonymous", `users.CreateAsync(new IdentityUser(), form.Role); ${grant('"Customer"')}`),
    action("AllowAnonymous", grant('form.Role == "Seller" ? "Seller" : "Customer"')),
    action('Authorize(Roles = "Admin")', grant("form.Role")),
    action("AllowAnonymous", setUp("", '"Customer"')),
    action("AllowAnonymous", setUp("if (users.Users.Any()) return;", '"Admin"')),
    action(
      "AllowAnonymous",
      setUp('var first = users.FindByNameAsync("root").Result; if (first != null) return;', '"Admin"'),
    ),
  ],
  invalid: [
    ...[
      "if (!ModelState.IsValid) return;",
      "var taken = users.FindByNameAsync(form.Role).Result; if (taken != null) return;",
    ].map((first) => ({
      code: action("AllowAnonymous", `[|${setUp(first, '"Administrator"')}|]`),
      message:
        "POST /join is open to anyone, and makes an administrator with the password that its caller sends in Password.",
    })),
    { code: action("AllowAnonymous", `[|if (form.Role != null) ${grant("form.Role")}|]`), message: MESSAGE },
    {
      code: app(
        `${FORM} public class JoinController(UserManager<IdentityUser> users) : Controller {`,
        '[BindProperty] public Form Input { get; set; } [HttpPost("join")] public void Join() {',
        `[|${grant("Input.Role")}|]`,
        "} }",
      ),
      message: MESSAGE,
    },
    {
      code: app(
        `[|app.MapPost("/join", (Form form, UserManager<IdentityUser> users) => { ${grant("form.Role")} });|]`,
        FORM,
      ),
      message: MESSAGE,
    },
    ...['form.Role != "Admin"', 'User.IsInRole("Admin")'].map((test) => ({
      code: action("AllowAnonymous", `[|if (${test}) ${grant("form.Role")}|]`),
      message: `${MESSAGE} It is graded lower because a test on the way may limit that.`,
      severity: "medium" as const,
      confidence: "review" as const,
    })),
  ],
};
