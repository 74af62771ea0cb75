import type { Cases } from "@skillwright/findings";

export const cases: Cases = {
  within: "method",
  valid: [
    "var show = settings.UseDeveloperExceptionPage;",
    "if (env.IsDevelopment()) app.UseDeveloperExceptionPage();",
    "if (!env.IsDevelopment()) A(); else app.UseDeveloperExceptionPage();",
    "var local = env.IsDevelopment(); if (local) { app.UseDeveloperExceptionPage(); }",
    "\n#if DEBUG\napp.UseDeveloperExceptionPage();\n#endif\n",
    "// app.UseDeveloperExceptionPage();\n",
    {
      files: {
        "Web.config":
          '<configuration xmlns:xdt="http://schemas.microsoft.com/XML-Document-Transform">\n<system.web>\n<compilation debug="true" />\n</system.web>\n</configuration>',
        "Web.Release.config":
          '<configuration xmlns:xdt="http://schemas.microsoft.com/XML-Document-Transform">\n<system.web>\n<compilation xdt:Transform="RemoveAttributes(debug)" />\n</system.web>\n</configuration>',
      },
    },
    {
      files: {
        "Web.config":
          '<configuration xmlns:xdt="http://schemas.microsoft.com/XML-Document-Transform">\n<system.web>\n<customErrors mode="Off" />\n</system.web>\n</configuration>',
        "web.Production.config":
          '<configuration xmlns:xdt="http://schemas.microsoft.com/XML-Document-Transform">\n<system.web>\n<customErrors mode="On" xdt:Transform="Replace" />\n</system.web>\n</configuration>',
      },
    },
    {
      files: {
        "Web.config":
          '<configuration xmlns:xdt="http://schemas.microsoft.com/XML-Document-Transform">\n<system.web>\n<trace enabled="true" />\n</system.web>\n</configuration>',
        "Web.Debug.config":
          '<configuration xmlns:xdt="http://schemas.microsoft.com/XML-Document-Transform">\n<system.web>\n<customErrors mode="Off" xdt:Transform="Insert" />\n</system.web>\n</configuration>',
      },
    },
  ],
  invalid: [
    {
      code: "if (ShowVersion) return;\n[|app.UseDeveloperExceptionPage();|]\napp.Run();\n",
      message: "UseDeveloperExceptionPage shows stack traces, source lines and headers to callers outside development.",
      severity: "high",
    },
    {
      code: "\n[|app.UseDeveloperExceptionPage();|]\n",
      message: "UseDeveloperExceptionPage shows stack traces, source lines and headers to callers outside development.",
      severity: "high",
    },
    {
      code: "if (env.IsDevelopment() || settings.ShowErrors)\n[|app.UseDeveloperExceptionPage();|]\n",
      message:
        "UseDeveloperExceptionPage shows stack traces, source lines and headers to callers outside development, but only by choice, when env.IsDevelopment() || settings.ShowErrors is true.",
      severity: "medium",
      confidence: "review",
    },
    {
      files: {
        "Web.config":
          '<configuration xmlns:xdt="http://schemas.microsoft.com/XML-Document-Transform">\n<system.web>\n[|<customErrors mode="Off" />|]\n</system.web>\n</configuration>',
        "Web.Release.config":
          '<configuration xmlns:xdt="http://schemas.microsoft.com/XML-Document-Transform">\n<system.web>\n<!-- <customErrors mode="On" xdt:Transform="Replace" /> -->\n</system.web>\n</configuration>',
      },
      message:
        'customErrors mode="Off" shows the details of errors to every caller, and no release transform changes it.',
      fix: 'Set mode="RemoteOnly" in Web.Release.config, with xdt:Transform="SetAttributes(mode)".',
    },
    {
      files: {
        "Web.config":
          '<configuration xmlns:xdt="http://schemas.microsoft.com/XML-Document-Transform">\n<system.web>\n[|<compilation debug="true" />|]\n</system.web>\n</configuration>',
        "Web.Release.config":
          '<configuration xmlns:xdt="http://schemas.microsoft.com/XML-Document-Transform">\n<system.web>\n<compilation batch="false" xdt:Transform="SetAttributes" />\n</system.web>\n</configuration>',
      },
      message: 'compilation debug="true" switches off time-outs and optimisation, and no release transform changes it.',
    },
    {
      files: {
        "Web.config":
          '<configuration xmlns:xdt="http://schemas.microsoft.com/XML-Document-Transform">\n<system.webServer>\n<httpErrors />\n</system.webServer>\n</configuration>',
        "Web.Release.config":
          '<configuration xmlns:xdt="http://schemas.microsoft.com/XML-Document-Transform">\n<system.webServer>\n[|<httpErrors errorMode="Detailed" xdt:Transform="SetAttributes" />|]\n</system.webServer>\n</configuration>',
      },
      message:
        'httpErrors errorMode="Detailed" shows the details of errors to every caller, and this transform sets it for a release.',
    },
  ],
};
