import { expect, test } from "vitest";
import { Renamer } from "./renamer.ts";
import { nameFor } from "./service.ts";

const renamer = (name, stem, foreign = []) =>
  new Renamer({ from: { name, stem }, to: { name: "OrderTracking.API", stem: "OrderTracking" }, foreign });

test.each([
  ["Webhooks.API.dll", "OrderTracking.API.dll"],
  ["Projects.Webhooks_API", "Projects.OrderTracking_API"],
  ["webhooks-api", "order-tracking-api"],
  ["webhooksdb WebHooksDB", "ordertrackingdb OrderTrackingDB"],
  ["WEBHOOKS_DB webhooks_db", "ORDER_TRACKING_DB order_tracking_db"],
  ["Web Hooks, a webhook", "Order Tracking, a order-tracking"],
  ["webHooksApi", "orderTrackingApi"],
  ["../WebhookClient/ Microsoft.AspNet.WebHooks", "../WebhookClient/ Microsoft.AspNet.WebHooks"],
])("%s becomes %s", (text, renamed) => {
  expect(renamer("Webhooks.API", "Webhooks", ["WebhookClient"]).text(text)).toBe(renamed);
});

test("a plural's letter is not taken from the next word", () => {
  expect(renamer("Orders.API", "Orders").identifier("OrderStore")).toBe("OrderTrackingStore");
  expect(renamer("Orders.API", "Orders").identifier("OrderIngest")).toBe("OrderTrackingIngest");
});

test("a word starts after an interface's I, and a new name that holds the old one is left alone", () => {
  expect(renamer("Ordering.API", "Ordering").identifier("IOrderingQueries")).toBe("IOrderTrackingQueries");
  expect(renamer("Orders.API", "Orders").text("/order-tracking/orders")).toBe("/order-tracking/order-tracking");
});

test("other words that hold the name stay", () => {
  expect(renamer("Billing.API", "Billing").text("Billion rebilling")).toBe("Billion rebilling");
  expect(renamer("Web", "Web").text("Json Web Token")).toBe("Json Web Token");
  expect(renamer("Service", "Service").text("Azure Service Bus")).toBe("Azure Service Bus");
  expect(renamer("Api", "Api").text("/api/v1 OpenApi src/Api")).toBe("/api/v1 OpenApi src/OrderTracking.API");
});

test.each([
  ["Shipping", "Acme.Shipping.API"],
  ["shipping.api", "Acme.Shipping.API"],
  ["ShippingApi", "Acme.Shipping.API"],
  ["Acme.Shipping.API", "Acme.Shipping.API"],
  ["order-tracking", "Acme.OrderTracking.API"],
  ["Shipping.Worker", "Acme.Shipping.Worker"],
])("%s is called %s", (typed, name) => {
  expect(nameFor(typed, { prefix: "Acme.", suffix: ".API" }).name).toBe(name);
});

test.each(["", "../Up", "a/b", "1st", "A..B", "class", "NUL", "System", "A<B>"])("%j is refused", (typed) => {
  expect(() => nameFor(typed, { prefix: "", suffix: "" })).toThrow(/cannot name|Choose another/);
});
