import type { Cases } from "@skillwright/findings";

export const cases: Cases = {
  within: "method",
  valid: [
    "builder.AddSigningCredential(key);",
    "if (env.IsDevelopment()) { builder.AddDeveloperSigningCredential(); }",
    'if (env.EnvironmentName == "Development") b.AddDevelopmentSigningCertificate();',
  ],
  invalid: [
    {
      code: "new Builder().[|AddDeveloperSigningCredential|]();",
      files: { "Builder.cs": "class Builder { public void AddDeveloperSigningCredential() { } }" },
      message:
        "AddDeveloperSigningCredential suggests a throwaway signing key outside development, but it is the repository's own method, and where it keeps the key was not checked.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "services.AddIdentityServer().[|AddDeveloperSigningCredential|]();",
      message: "AddDeveloperSigningCredential signs tokens outside development with a key in a plain file.",
    },
    {
      code: "if (key == null) b.[|AddDeveloperSigningCredential|]();",
      message:
        "AddDeveloperSigningCredential signs tokens outside development with a key in a plain file, but only when key == null is true.",
      severity: "high",
      confidence: "review",
    },
    {
      code: "options.[|AddEphemeralSigningKey|]();",
      message: "AddEphemeralSigningKey signs tokens outside development with a key that is lost at each restart.",
      severity: "medium",
    },
    {
      code: "options.[|AddDevelopmentSigningCertificate|]();",
      message:
        "AddDevelopmentSigningCertificate signs tokens outside development with a key that each machine makes for itself.",
      severity: "medium",
    },
  ],
};
