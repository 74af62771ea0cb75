import type { Cases } from "@skillwright/findings";

/** Two types of one name, of which a using directive picks one. */
const namesakes = (imported: string) => ({
  "Usings.cs": `global using ${imported};`,
  "Billing/Request.cs": "namespace Billing; public record Request(string CardNumber);",
  "Orders/Request.cs": "namespace Orders; public record Request(string Id);",
});

/** A logging method of the repository's own, which writes some text. */
const wrapper = (written: string) => ({
  "Audit.cs": `static class Audit { public static void LogCreated(this ILogger to, string key) => to.Write(${written}); }`,
});
const CALLS_WRAPPER = "ILogger logger = Make(); string apiKey = settings.ApiKey; logger.[|LogCreated|](apiKey);";

export const cases: Cases = {
  within: "method",
  valid: [
    'log.LogError("{A}", user.ResetPassword); } User user; class User { public bool ResetPassword { get; }',
    'log.LogError("{R}", new R("")); } record R(string Password) { public override string ToString() => "R";',
    'log.LogError("{@R}", new R()); } class R { [NotLogged] public string Password { get; }',
    { code: 'Request r = Read(); log.LogError("{@R}", r);', files: namesakes("Orders") },
    'log.LogInformation("Bad password for {User}", user.Id);',
    'log.LogError("{A} {B}", hasPassword, maskedCardNumber);',
    'log.LogError("{A}", password.Length);',
    'log.LogError("{A}", Errors.InvalidPassword);',
    'CancellationToken token = default; log.LogError("{A}", token);',
    "Login(user, password);",
    'var r = new R(); log.LogError("{R}", r); } class R { public string Password { get; }',
    'var r = new R(""); log.LogError("{@R}", r.Id); } record R(string Password) {',
    "if (env.IsDevelopment()) o.EnableSensitiveDataLogging();",
    "o.EnableSensitiveDataLogging(settings.Verbose);",
    'var code = await users.GeneratePasswordResetTokenAsync(u); var sent = Send(code); log.LogError("{Sent}", sent);',
  ],
  invalid: [
    {
      code: '} void Parse(string apiKey) { try { Split(apiKey); } catch { log.[|LogError|]("No account in {Key}", apiKey); }',
      message: "apiKey is passed to a logger, but nothing shows that it grants access.",
      severity: "medium",
    },
    {
      code: '} void SignIn(string password) { log.[|LogError|]("With {P}", password);',
      message: "password is passed to a logger.",
    },
    {
      code: CALLS_WRAPPER,
      files: wrapper('$"Made {key.Substring(0, 4)}"'),
      message: "apiKey is passed to a logger, but the method that takes it is not seen to write it whole.",
      severity: "medium",
    },
    { code: CALLS_WRAPPER, files: wrapper('$"{key.Length} {key}"'), message: "apiKey is passed to a logger." },
    { code: CALLS_WRAPPER, files: wrapper("key.Trim()"), message: "apiKey is passed to a logger." },
    {
      code: '} static void Main() { if (make) { string password = Make(); Log.[|Information|]($"Use {password}"); return; } Run();',
      message:
        "password is passed to a logger, but the program then exits, so it may be what a command was asked to print.",
      severity: "medium",
    },
    {
      code: '} static void Main() { string password = Read(); Log.[|Information|]($"Using {password}"); Run();',
      message: "password is passed to a logger.",
    },
    {
      code: 'log.[|LogError|]("The key does not match: {@R}", new R("")); } record R(string ApiKey) {',
      message: "R.ApiKey is passed to a logger inside its object, but the message says that it is not valid.",
      severity: "medium",
    },
    {
      code: 'var code = await users.GeneratePasswordResetTokenAsync(u); var link = $"/r?c={code}"; if (!smtp.IsConfigured) log.[|LogError|]("{Link}", link);',
      message:
        "link, which holds the token from GeneratePasswordResetTokenAsync, is passed to a logger, but a condition decides where it goes, so the log may be how it is delivered.",
      severity: "medium",
    },
    {
      code: 'log.[|LogWarning|]("Invalid key {Key}", apiKey);',
      message: "apiKey is passed to a logger, but the message says that it is not valid.",
      severity: "medium",
    },
    { code: 'log.[|LogWarning|]("Invalid password {P}", password);', message: "password is passed to a logger." },
    {
      code: 'var found = new Store().Find(); log.[|LogError|]("{Found}", found.Value);',
      files: {
        "Store.cs":
          "record Login(string Password); record Box<T>(T Value); class Store { public Box<Login> Find() => null; }",
      },
      message: "Login.Password is passed to a logger inside its object.",
    },
    {
      code: 'var token = Read(); log.[|LogError|]("{T}", token); } string Read() { return "";',
      message: "token is passed to a logger, but nothing shows that it grants access.",
      severity: "medium",
    },
    {
      code: 'log.[|LogError|]("{R}", Read()); } R Read() => null; record R(string Id) : Login(""); record Login(string Password) {',
      message: "R.Password is passed to a logger inside its object.",
    },
    {
      code: 'string key = Read(); log.[|LogError|]("{@R}", new { ApiKey = key });',
      message: "ApiKey is passed to a logger inside its object.",
    },
    {
      code: 'Request r = Read(); log.[|LogError|]("{@R}", r);',
      files: namesakes("Billing"),
      message: "Request.CardNumber is passed to a logger inside its object.",
    },
    {
      code: 'string token = Read(); var jwt = "Bearer"; log.[|LogError|]("{T}", token);',
      message: "token is passed to a logger, but nothing shows that it grants access.",
      severity: "medium",
    },
    {
      code: 'string token = answer.AccessToken; log.[|LogError|]("{T}", token);',
      message: "token is passed to a logger.",
    },
    { code: 'log.[|LogInformation|]("{Card}", payment.CardNumber);', message: "CardNumber is passed to a logger." },
    { code: '_logger?.[|LogError|]($"Got {accessToken}");', message: "accessToken is passed to a logger." },
    { code: 'Log.[|Information|]("Key " + settings.ApiKey);', message: "ApiKey is passed to a logger." },
    {
      code: 'string token = handler.WriteToken(made); log.[|LogError|]("{T}", token);',
      message: "token is passed to a logger.",
    },
    {
      code: 'var r = new R(); log.[|LogError|]("{Id} {@R}", 1, r); } class R { public string Password { get; }',
      message: "R.Password is passed to a logger inside its object.",
    },
    {
      code: 'R r = Read(); log.[|LogError|]("{R}", r); } record R(string CardNumber) {',
      message: "R.CardNumber is passed to a logger inside its object.",
    },
    {
      code: 'log.[|LogDebug|]("{Card}", payment.CardNumber);',
      message: "CardNumber is passed to a logger, but at a level that is usually off.",
      severity: "medium",
    },
    {
      code: 'var code = await users.GeneratePasswordResetTokenAsync(u); var link = Url.Action("Reset", new { code }); log.[|LogError|]("{Link}", link);',
      message: "link, which holds the token from GeneratePasswordResetTokenAsync, is passed to a logger.",
    },
    {
      code: 'var url = $"/ships?key={settings.ApiKey}"; log.[|LogError|]("{Url}", url);',
      message: "url, which holds ApiKey, is passed to a logger.",
    },
    {
      code: "o.[|EnableSensitiveDataLogging|]();",
      message: "EnableSensitiveDataLogging lets the values in every query into the log outside development.",
      confidence: "likely",
    },
    {
      code: "IdentityModelEventSource.[|ShowPII|] = true;",
      message: "ShowPII lets the contents of tokens into the log outside development.",
      severity: "medium",
      confidence: "likely",
    },
  ],
};
