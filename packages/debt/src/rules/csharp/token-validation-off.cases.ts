import type { Cases } from "@skillwright/findings";

export const cases: Cases = {
  within: "method",
  valid: [
    "p.ValidateAudience = true;",
    "p.ValidateAudience = options.Check;",
    "if (p.ValidateIssuer == false) Warn();",
    "if (env.IsDevelopment()) p.ValidateIssuer = false;",
    "if (!env.IsDevelopment()) return; p.ValidateIssuer = false;",
    "if (env.IsProduction()) A(); else p.ValidateIssuer = false;",
    "var local = env.IsDevelopment(); if (local && x) p.ValidateIssuer = false;",
    "\n#if DEBUG\np.ValidateIssuer = false;\n#endif\n",
    "var p = new P { ValidateIssuer = false, IssuerValidator = Check };",
    "// p.ValidateAudience = false;\n",
    "p.SignatureValidator = (t, _) => { Verify(t); return new JsonWebToken(t); };",
  ],
  invalid: [
    {
      code: "o.Authority = url; o.Audience = name; o.Parameters.[|ValidateAudience|] = false;",
      fix: "Check the audience, with this service's name in ValidAudience.",
      message: "ValidateAudience is false, so a token for another service is accepted.",
    },
    {
      code: "o.Authority = url; o.Parameters.[|ValidateAudience|] = false;",
      message: "ValidateAudience is false, so a token for another service is accepted.",
      severity: "high",
    },
    {
      code: "o.Authority = url; p.[|ValidateAudience|] = false; p.ValidTypes = types;",
      message:
        "ValidateAudience is false, so a token for another service is accepted, but it is set up to go by the token's type.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "o.Authority = url; p.[|ValidateAudience|] = false;",
      files: { "Gate.cs": 'class Gate { bool Lets(User user) => user.HasClaim("scope", "cargo"); }' },
      message:
        "ValidateAudience is false, so a token for another service is accepted, but the issuer is checked and the service goes by scopes, so check that every policy demands one.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "o.Authority = url; o.ClientId = id; p.[|ValidateAudience|] = false;",
      message:
        "ValidateAudience is false, so a token for another service is accepted, but a sign-in fetches its token from the authority, and takes none from a caller.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "o.Authority = url; o.P = new() { [|ValidateIssuer|] = false, ValidateAudience = false };",
      message: "ValidateAudience and ValidateIssuer are false, so a token for another service is accepted.",
    },
    {
      code: "var key = new SymmetricSecurityKey(own); P p = new() { IssuerSigningKey = key, [|ValidateAudience|] = false };",
      message:
        "ValidateAudience is false, so a token for another service is accepted, but only if it is signed with the service's own symmetric key.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "P p = new() { IssuerSigningKey = key, [|ValidateLifetime|] = false };",
      message: "ValidateLifetime is false, so an expired token is accepted.",
      severity: "high",
    },
    {
      code: "P p = new() { [|ValidateLifetime|] = false }; handler.ValidateToken(old, p, out _);",
      message:
        "ValidateLifetime is false, so an expired token is accepted, but this code reads a token by hand, as a refresh does.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: 'o.Authority = "https://login.example/common"; p.[|ValidateIssuer|] = false;',
      message:
        "ValidateIssuer is false, so a token from another issuer is accepted, but the sign-in is for several tenants.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "if (env.IsDevelopment() || x) p.[|ValidateIssuer|] = false;",
      message:
        "ValidateIssuer is false, so a token from another issuer is accepted, but only if it is signed with a trusted key.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "\n#if !DEBUG\np.[|ValidateIssuer|] = false;\n#endif\n",
      message:
        "ValidateIssuer is false, so a token from another issuer is accepted, but only if it is signed with a trusted key.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "if (legacy) p.[|RequireSignedTokens|] = false;",
      message: "RequireSignedTokens is false, so anyone can forge a token, but only when legacy is true.",
      severity: "high",
      confidence: "review",
    },
    {
      code: "if (env.IsDevelopment()) A(); else p.[|RequireSignedTokens|] = false;",
      message: "RequireSignedTokens is false, so anyone can forge a token.",
    },
    {
      code: "p.[|SignatureValidator|] = (t, _) => { var jwt = new JwtSecurityToken(t); return jwt; };",
      message: "SignatureValidator accepts every token, so anyone can forge a token.",
    },
    {
      code: "\n#if OPEN_DOOR\np.[|SignatureValidator|] = (t, _) => new JsonWebToken(t);\n#endif\n",
      message:
        "SignatureValidator accepts every token, so anyone can forge a token, but only in a build that defines OPEN_DOOR.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "p.[|AudienceValidator|] = (a, b, c) => true;",
      message: "AudienceValidator accepts every token, so a token for another service is accepted.",
      severity: "high",
    },
  ],
};
