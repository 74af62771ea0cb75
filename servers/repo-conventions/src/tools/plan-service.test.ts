import { expect, test } from "vitest";
import { projectFile, referenceTo } from "../../../../test/support/conventions.ts";
import { folderWith } from "../../../../test/support/files.ts";
import { callTool } from "../../../../test/support/tools.ts";
import { planService } from "./plan-service.ts";

const program = (services, pipeline = "") =>
  `var builder = WebApplication.CreateBuilder(args);\n${services}\nvar app = builder.Build();\n${pipeline}\napp.Run();\n`;

async function planned(files) {
  const root = folderWith({
    "Orders.API/Orders.API.csproj": projectFile(".Web"),
    "Users.API/Users.API.csproj": projectFile(".Web"),
    ...files,
  });
  const { created, nextSteps } = (await callTool(planService, root, { name: "Pilots", like: "Orders.API" })).data;
  const texts = Object.fromEntries(created.map(({ path, text }) => [path.replace("Pilots.API/", ""), text]));
  return { texts, steps: nextSteps.map(({ text }) => text).join("\n") };
}

test("authentication and a probe that siblings share are kept, and a key in code is not", async () => {
  const probe = 'public class InfoController { [HttpGet("~/alive")] public int Get() => 1; }';
  const { texts, steps } = await planned({
    "Orders.API/Program.cs": program(
      'builder.Services.AddAuthentication().AddScheme<Options, ByHeader>("Key", null);\n' +
        'builder.Services.AddSingleton(builder.Configuration["Jwt:Secret"] ?? "hunter2");',
      "app.MapControllers();",
    ),
    "Orders.API/Auth/ByHeader.cs": "class ByHeader : AuthenticationHandler<Options> { }",
    "Orders.API/Controllers/InfoController.cs": probe,
    "Orders.API/Controllers/OrdersController.cs": '[ApiController, Route("api/orders")] class OrdersController { }',
    "Users.API/Controllers/InfoController.cs": probe,
  });
  expect(Object.keys(texts)).toEqual(expect.arrayContaining(["Auth/ByHeader.cs", "Controllers/InfoController.cs"]));
  expect(texts["Controllers/PilotsController.cs"]).toContain('"api/pilots"');
  expect(texts["Program.cs"]).toContain('?? "")');
  expect(steps).toContain("A secret that stood in this code was left empty.");
});

test("the domain at the foot of Program.cs is dropped", async () => {
  const { texts } = await planned({
    "Orders.API/Program.cs": `${program("builder.Services.AddSingleton<OrderStore>();")}record Order(int Id);\nclass OrderStore { }\n`,
  });
  expect(texts["Program.cs"]).not.toMatch(/Store|record/);
});

test("of two namesakes, the one that peers call is added, and a library's outlives the exemplar's own", async () => {
  const setUp = (namespace) =>
    `using Microsoft.Extensions.DependencyInjection; namespace ${namespace}; public class Clock; public static class Setup { public static void AddTracing(this IServiceCollection s) { } }`;
  const service = projectFile(".Web", referenceTo("../Shared/Shared.csproj"));
  const peer = `using Shared.New;\n${program("builder.Services.AddTracing();")}`;
  const { texts } = await planned({
    "Shared/Shared.csproj": projectFile(""),
    "Shared/A.cs": setUp("Shared.Old"),
    "Shared/B.cs": setUp("Shared.New"),
    "Orders.API/Orders.API.csproj": service,
    "Orders.API/Program.cs": program(
      "builder.Services.AddSingleton<Shared.Old.Clock>();\nbuilder.Services.AddSingleton<Sales.Clock>();",
    ),
    "Orders.API/Sales/Clock.cs": "namespace Sales; class Clock;",
    "Users.API/Users.API.csproj": service,
    "Users.API/Program.cs": peer,
    "Bills.API/Bills.API.csproj": service,
    "Bills.API/Program.cs": peer,
  });
  expect(texts["Program.cs"].match(/using Shared.*|builder\.Services.*/g)).toEqual([
    "using Shared.New;",
    "builder.Services.AddSingleton<Shared.Old.Clock>();",
    "builder.Services.AddTracing();",
  ]);
});

test("the text names the projects that a solution gains, and the data has its diff", async () => {
  const guid = "{11111111-1111-1111-1111-111111111111}";
  const root = folderWith({
    "Orders.API/Orders.API.csproj": projectFile(".Web"),
    "Orders.API/Program.cs": program(""),
    "All.sln": `Microsoft Visual Studio Solution File, Format Version 12.00\nProject("${guid}") = "Orders.API", "Orders.API\\Orders.API.csproj", "${guid}"\nEndProject\nGlobal\nEndGlobal\n`,
  });
  const { data, text } = await callTool(planService, root, { name: "Pilots", like: "Orders.API" });
  expect(text).toContain("It gains Pilots.API, Pilots.API.Tests.");
  expect(text).not.toContain("EndProject");
  expect(data.edited).toEqual([{ path: "All.sln", diff: expect.stringContaining("+EndProject") }]);
});
