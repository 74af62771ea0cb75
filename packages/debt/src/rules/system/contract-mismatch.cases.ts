import type { Cases } from "@skillwright/findings";
import { callerOf, PROJECTS, SERVICES } from "../../system/services.cases.ts";

const consumer = (fields: string, body: string, [open, close] = ["", ""]) => ({
  "Stock/A.cs": `using MassTransit; record Paid(${fields});
${open}class Taker : IConsumer<Paid> { public async Task Consume(ConsumeContext<Paid> context) { ${body} } }${close}`,
});
const marked = (fields: string, body: string) => consumer(fields, body, ["[|", "|]"]);

const calling = (host: string) => ({
  ...SERVICES,
  "Stock/Program.cs": `var app = WebApplication.Create(); app.MapGet("/items/{id}", () => new Item(1)); record Item(int Id);`,
  "Orders/Caller.cs": `${callerOf(host, '[|client.GetFromJsonAsync<Item>($"items/{id}");|]')} record Item(Guid Id);`,
});
const WRONG_ID = "Orders takes the answer of GET /items/{id} from Stock, and expects Id as guid but gets int.";

export const cases: Cases = {
  within: "file",
  files: {
    ...PROJECTS,
    "Orders/A.cs": `using MassTransit; record Paid(int OrderId, decimal Total);
      class Payer(IPublishEndpoint bus) { Task Pay() => bus.Publish(new Paid(1, 2)); }`,
  },
  valid: [
    { files: consumer("long orderId", "Use(context.Message);") },
    { files: consumer("int order_id", "Use(context.Message);") },
    { files: consumer("int OrderId, string Unread", "Use(context.Message.OrderId);") },
  ],
  invalid: [
    {
      files: {
        ...calling("localhost:5100"),
        "Stock/Program.cs": `var app = WebApplication.Create(); app.MapGet(Outside.Prefix() + "items/{id}", () => new Item(1)); record Item(int Id);`,
      },
      severity: "medium",
      message: `${WRONG_ID.replace("/items", "/{?}items")} The link between the two is not certain.`,
    },
    { files: calling("localhost:5100"), message: WRONG_ID },
    {
      files: calling("stock-api"),
      severity: "medium",
      message: `${WRONG_ID} The link between the two is not certain.`,
    },
    {
      files: marked("decimal Amount", "Use(context.Message.Amount);"),
      message: "Stock takes Paid from Orders, and expects Amount, which is not sent.",
    },
    {
      files: marked("Guid OrderId", ""),
      message: "Stock takes Paid from Orders, and expects OrderId as guid but gets int.",
    },
    {
      files: marked("decimal Amount", "Use(context.Message);"),
      severity: "medium",
      message: "Stock takes Paid from Orders, and expects Amount, which is not sent.",
    },
  ],
};
