import type { Cases } from "@skillwright/findings";
import { controller, SHOP } from "../../access/shop.cases.ts";

const RENAME = "db.Ships.First(ship => ship.Name == from).Name = body; db.SaveChanges();";
const hook = (code: string, marks = "AllowAnonymous, HttpPost") =>
  `[${marks}] public void Reply(string from, string body) { ${code} }`;

export const cases: Cases = {
  within: "file",
  files: SHOP,
  valid: [
    controller(hook(RENAME, "Authorize, HttpPost")),
    controller(hook(`if (Request.Headers["X-Signature"] != "a") return; ${RENAME}`)),
    controller(hook("db.Add(new Ship { Name = body }); db.SaveChanges();")),
    controller(hook("db.Orders.First(order => order.BuyerId == from).Views++; db.SaveChanges();")),
  ],
  invalid: [
    {
      code: controller(`[|${hook(RENAME)}|]`),
      message:
        "POST /desk is declared anonymous, and changes Ship rows (C.cs:3) with no check of who sent the request.",
      fix: "If another service calls it, verify that service's signature or a shared key first. If users do, take away AllowAnonymous on the action.",
    },
  ],
};
