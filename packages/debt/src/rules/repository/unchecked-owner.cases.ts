import type { Cases } from "@skillwright/findings";
import { controller, SHOP } from "../../access/shop.cases.ts";

const MINE =
  '[Authorize, HttpGet("orders")] public object Mine() => db.Orders.Where(order => order.BuyerId == User.Identity.Name);';
const one = (body: string, guard = "Authorize") =>
  `[${guard}, HttpGet("orders/{id}")] public object One(int id) => ${body};`;
const FIND = "db.Orders.Find(id)";
const MESSAGE =
  "GET /desk/orders/{id} loads any Order by its id (C.cs:3), with no regard to who asks, although GET /desk/orders reads them for the caller.";

export const cases: Cases = {
  within: "file",
  files: SHOP,
  valid: [
    controller(one("db.Orders.First(order => order.Id == id && order.BuyerId == User.Identity.Name)"), MINE),
    controller(one(FIND, 'Authorize(Roles = "Staff")'), MINE),
    controller(one(FIND)),
    controller(one(FIND), MINE, '[HttpGet("orders/all")] public object All() => db.Orders.ToList();'),
    controller('[Authorize, HttpGet("ships/{id}")] public object One(int id) => db.Ships.Find(id);', MINE),
    controller(
      one("Load(new Query(User.Identity.Name, id))"),
      "object Load(Query query) => db.Orders.Find(query.Id, query.Who); record Query(string Who, int Id);",
      MINE,
    ),
    controller(one(FIND), MINE, "void Set(ModelBuilder b) => b.Entity<Order>().HasQueryFilter(o => o.BuyerId == me);"),
  ],
  invalid: [
    {
      code: controller(
        '[|[Authorize, HttpGet("show")] public object Show(int number) => db.Orders.First(each => each.Id == number);|]',
        MINE,
      ),
      message:
        "GET /desk/show loads any Order by its number (C.cs:3), with no regard to who asks, although GET /desk/orders reads them for the caller.",
    },
    {
      code: controller(`[|${one(FIND)}|]`, MINE),
      message: MESSAGE,
      fix: "In `DeskController.One`, answer 404 unless `Order.BuyerId` is the signed-in user's.",
    },
    {
      code: controller(
        "object Load(Query query) => db.Orders.Find(query.Id); record Query(string Who, int Id);",
        `[|${one("Load(new Query(User.Identity.Name, id))")}|]`,
        MINE,
      ),
      message: MESSAGE,
    },
    {
      code: controller(
        '[|[Authorize, HttpDelete("{accountId}")] public void Drop(int accountId) => db.Remove(db.Find<Account>(accountId));|]',
      ),
      message: "DELETE /desk/{accountId} changes any Account by its accountId (C.cs:3), with no regard to who asks.",
      severity: "medium",
    },
  ],
};
