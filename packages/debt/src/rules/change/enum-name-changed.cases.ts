import type { Cases } from "@skillwright/findings";

const status = (first: string) => `namespace Shop;\npublic enum OrderStatus {\n  ${first}\n  Paid\n}`;
const RENAMED = status("Placed,");
const mapping = (chain: string) => ({
  "Mapping.cs": `using Microsoft.EntityFrameworkCore.Metadata.Builders; namespace Shop;
class Order { public OrderStatus Status { get; set; } public OrderStatus? Former { get; set; } public System.DayOfWeek Day { get; set; } }
class Mapping {
  void Configure(EntityTypeBuilder<Order> builder) {
    builder.${chain};
  }
}`,
});
const SQL = { "late.sql": "SELECT Id FROM orders\nWHERE OrderStatus = 'Submitted';" };
const change = (code: string, files: Record<string, string>) => ({
  before: { code: status("Submitted,") },
  code,
  files,
});
const BY_NAME = mapping("Property(o => o.Status).HasConversion<string>()");
const STORED = "OrderStatus.Submitted is gone, but rows hold it by name (Mapping.cs:5).";

export const cases: Cases = {
  within: "file",
  valid: [
    change(RENAMED, mapping("Property(o => o.Status).HasConversion<int>()")),
    change(RENAMED, mapping("Property(o => o.Day).HasConversion<string>()")),
    change(RENAMED, { "forms.sql": "SELECT Id FROM forms WHERE State = 'Submitted';" }),
    change(RENAMED, { "Migrations/first.sql": SQL["late.sql"] }),
    {
      before: { code: status("Submitted,"), files: { "Migrations/rename.sql": "" } },
      code: RENAMED,
      files: { ...BY_NAME, "Migrations/rename.sql": "UPDATE orders SET Status = 'Placed' WHERE Status = 'Submitted';" },
    },
    change(status("Submitted, Held,"), { ...BY_NAME, ...SQL }),
  ],
  invalid: [
    { ...change(status("[|Placed,|]"), BY_NAME), message: STORED },
    {
      ...change(status("[|Placed,|]"), mapping("Property(o => o.Former).HasConversion(v => v.ToString(), Parse)")),
      message: STORED,
    },
    {
      ...change(status("[|Placed,|]"), mapping("Properties<OrderStatus>().HaveConversion<string>()")),
      message: STORED,
    },
    {
      ...change(status("[|Placed,|]"), SQL),
      message: "OrderStatus.Submitted is gone, but it is still spelled in late.sql:2.",
    },
  ],
};
