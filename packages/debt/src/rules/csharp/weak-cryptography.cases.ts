import type { Cases } from "@skillwright/findings";

export const cases: Cases = {
  within: "class",
  valid: [
    "void Sign() => SHA256.Create();",
    "object Sign() => HashType.MD5;",
    "void Checksum(CancellationToken cancellationToken) => MD5.Create();",
    "string Of(string text) => MD5.HashData(text); void Save(string password, string file) => Of(file);",
  ],
  invalid: [
    {
      code: "static MD5 shared = [|MD5|].Create(); public static string Of(string text) => shared.ComputeHash(text);",
      files: {
        "Clerk.cs": "class Clerk { void Change(User user, string password) { user.Password = C.Of(password); } }",
      },
      message: "MD5 hashes password, which Clerk.Change passes. The hash is stored as the password.",
      severity: "high",
    },
    {
      code: "public static string Of(string text) => [|MD5|].HashData(text);",
      files: {
        "Clerk.cs":
          "class Clerk { void Change(User user, string password) { user.Password = Salted(password, user.Salt); } string Salted(string password, string salt) { var once = C.Of(password); return C.Of(once + salt); } }",
      },
      message: "MD5 hashes password, which Clerk.Change passes. The hash is stored as the password.",
      severity: "high",
    },
    { code: "void Hash(string password) => [|MD5|].HashData(password);", message: "MD5 hashes password." },
    {
      code: "void Store(User user) => [|SHA256|].HashData(Encoding.UTF8.GetBytes(user.Password));",
      message: "SHA256 hashes Password.",
    },
    {
      code: "public static string Of(string text) => Sum(text); static string Sum(string text) => [|SHA1|].HashData(text);",
      files: { "Clerk.cs": "class Clerk { void Change(string newPassword) => C.Of(newPassword); }" },
      message: "SHA1 hashes newPassword, which Clerk.Change passes.",
    },
    { code: "void M() => [|TripleDES|].Create();", message: "TripleDES is used for security." },
    { code: "void Sign() => new [|SHA1Managed|]();", message: "SHA1 is used for security." },
  ],
};
