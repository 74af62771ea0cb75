import type { Cases } from "@skillwright/findings";

export const cases: Cases = {
  within: "method",
  valid: [
    "h.ServerCertificateCustomValidationCallback = (m, c, ch, e) => e == SslPolicyErrors.None;",
    "h.ServerCertificateValidationCallback = (a, b, c, d) => { if (b == pinned) return true; return false; };",
    "\n#if DEBUG\nh.ServerCertificateCustomValidationCallback = (a, b, c, d) => true;\n#endif\n",
    "ServicePointManager.ServerCertificateValidationCallback -= delegate { return true; };",
    "https.ClientCertificateValidation = (c, chain, e) => true;",
    "Retry(certificate, (a, b, c, d) => true);",
    "o.RemoteCertificateValidationCallback = (a, b, c, d) => { if (b != pinned) throw new E(); return true; };",
  ],
  invalid: [
    {
      code: "mail.[|ServerCertificateValidationCallback|] = (a, b, c, d) => true; } void Open() { mail.Authenticate(user, password);",
      message: "ServerCertificateValidationCallback accepts every certificate. Its file also signs in to a server.",
    },
    {
      code: "if (pfx != null) h.[|ServerCertificateValidationCallback|] = (a, b, c, d) => true; h.Credentials = new NetworkCredential(user, password);",
      message: "ServerCertificateValidationCallback accepts every certificate, but only when pfx != null is true.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: `// Get it with CreateClient(Lax).
services.AddHttpClient(Lax).ConfigurePrimaryHttpMessageHandler(() => new HttpClientHandler { [|ServerCertificateCustomValidationCallback|] = (a, b) => true });
} const string Lax = "lax"; void Send() { if (hook.IgnoreErrors) factory.CreateClient(Lax);`,
      message:
        "ServerCertificateCustomValidationCallback accepts every certificate, but only by choice, when hook.IgnoreErrors is true.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "} public void Open(string host) { mail.[|ServerCertificateValidationCallback|] = (a, b, c, d) => true; mail.Connect(host, 993);",
      message:
        "ServerCertificateValidationCallback accepts every certificate, but it is a general client: Open takes any server, and the product names none.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "Open(settings.Host); } public void Open(string host) { mail.[|ServerCertificateValidationCallback|] = (a, b, c, d) => true; mail.Connect(host, 993);",
      message: "ServerCertificateValidationCallback accepts every certificate.",
      severity: "high",
    },
    {
      code: "var ssl = new SslStream(inner, false, [|(a, b, c, d) => true|]); Note(ssl.RemoteCertificate);",
      message: "A callback accepts every certificate, but the code looks at the certificate itself.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "switch (mode) { case Tls.IgnoreErrors: o.[|RemoteCertificateValidationCallback|] = (a, b) => true; break; }",
      message:
        "RemoteCertificateValidationCallback accepts every certificate, but only by choice, when Tls.IgnoreErrors is true.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "var h = new H { [|ServerCertificateCustomValidationCallback|] = (_, _, _, _) => true };",
      message: "ServerCertificateCustomValidationCallback accepts every certificate.",
      severity: "high",
    },
    {
      code: "ServicePointManager.[|ServerCertificateValidationCallback|] += delegate { Note(); return true; }; h.ServerCertificateCustomValidationCallback = (_, _, _, _) => true;",
      message: "ServerCertificateValidationCallback accepts every certificate.",
      severity: "high",
    },
    {
      code: "h.[|ServerCertificateCustomValidationCallback|] = HttpClientHandler.DangerousAcceptAnyServerCertificateValidator;",
      message: "ServerCertificateCustomValidationCallback accepts every certificate.",
      severity: "high",
    },
    {
      code: "o.[|RemoteCertificateValidationCallback|] = Accept; } bool Accept(object s, X509Certificate c, X509Chain h, SslPolicyErrors e) { return true;",
      message: "RemoteCertificateValidationCallback accepts every certificate.",
      severity: "high",
    },
    {
      code: "o.[|RemoteCertificateValidationCallback|] = new Callback((a, b) => true);",
      message: "RemoteCertificateValidationCallback accepts every certificate.",
      severity: "high",
    },
    {
      code: "redis.[|CertificateValidation|] += (_, _, _, _) => true;",
      message: "CertificateValidation accepts every certificate.",
      severity: "high",
    },
    {
      code: "new SslStream(inner, false, [|(a, b, c, d) => true|]);",
      message: "A callback accepts every certificate.",
      severity: "high",
    },
    {
      code: "Connect(userCertificateValidationCallback: [|delegate { return true; }|]);",
      message: "A callback accepts every certificate.",
      severity: "high",
    },
    {
      code: "Connect(HttpClientHandler.[|DangerousAcceptAnyServerCertificateValidator|]);",
      message: "DangerousAcceptAnyServerCertificateValidator accepts every certificate.",
      severity: "high",
    },
    {
      code: "} public static bool [|Accept|](object s, X509Certificate c, X509Chain h, SslPolicyErrors e) { return true;",
      files: { "Link.cs": "class Link { object Open() => new SslStream(inner, false, C.Accept); }" },
      message: "Accept accepts every certificate.",
      severity: "high",
    },
    {
      code: "if (lax) o.[|RemoteCertificateValidationCallback|] = (a, b) => true;",
      message: "RemoteCertificateValidationCallback accepts every certificate, but only when lax is true.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "if (!settings.VerifyTls) o.[|RemoteCertificateValidationCallback|] = (a, b) => true;",
      message:
        "RemoteCertificateValidationCallback accepts every certificate, but only by choice, when settings.VerifyTls is false.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "h.ServerCertificateCustomValidationCallback = skipCheck ? [|(a, b, c, d) => true|] : null;",
      message:
        "ServerCertificateCustomValidationCallback accepts every certificate, but only by choice, when skipCheck is true.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "if (!to.IsLoopback) return; o.[|RemoteCertificateValidationCallback|] = (a, b) => true;",
      message: "RemoteCertificateValidationCallback accepts every certificate, but only for loopback addresses.",
      severity: "low",
      confidence: "review",
    },
    {
      code: "if (!to.IsLoopback) o.[|RemoteCertificateValidationCallback|] = (a, b) => true;",
      message: "RemoteCertificateValidationCallback accepts every certificate, but only when to.IsLoopback is false.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "if (env.IsDevelopment()) Relax(); } void Relax() { o.[|RemoteCertificateValidationCallback|] = (a, b) => true;",
      message: "RemoteCertificateValidationCallback accepts every certificate, but only development code uses it.",
      severity: "low",
      confidence: "review",
    },
    {
      code: "\n// The printer's certificate is self-signed.\no.[|RemoteCertificateValidationCallback|] = (a, b) => true;",
      message:
        "RemoteCertificateValidationCallback accepts every certificate, but a comment says that it is for a local or self-signed server.",
      severity: "medium",
      confidence: "review",
    },
  ],
};
