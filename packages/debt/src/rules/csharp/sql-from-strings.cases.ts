import type { Cases } from "@skillwright/findings";

export const cases: Cases = {
  within: "method",
  valid: [
    '} } class ShipsController : ControllerBase { public void Get(string name) { db.Query(new CommandDefinition("SELECT * FROM S WHERE N LIKE @n", $"%{name}%"));',
    '} record struct ShipId(int Value); public void Find(ShipId id) { db.Query($"SELECT * FROM S WHERE Id = {id}");',
    'c.CommandText = $"DELETE FROM S WHERE Id = {ship.Id} AND K = {ship.Kind}"; } Ship ship; enum Kind { A } record Ship(int? Id, Kind Kind) {',
    'c.CommandText = $"SELECT * FROM S WHERE {whereClause}";',
    'db.Ships.FromSql($"SELECT * FROM S WHERE N = {name}");',
    'db.Ships.FromSqlRaw("SELECT * FROM S WHERE N = {0}", name);',
    'const string t = "S"; c.CommandText = $"SELECT * FROM {t}" + " WHERE 1 = 1";',
    'int id = Read(); c.CommandText = "DELETE FROM S WHERE Id = " + id;',
    'c.CommandText = $"DROP TABLE {Quote(name)}";',
    'c.CommandText = $"SELECT * FROM {Tables.Ships}";',
    'var id = reader.GetInt32(0); c.CommandText = $"DELETE FROM S WHERE Id = {id}";',
    'c.CommandText = $"SELECT {outerSelect} FROM S";',
    'shell.Execute($"open {name}");',
    "c.CommandText = sql;",
    'var order = kind switch { 1 => "A", _ => nameof(M) }; c.CommandText = $"SELECT * FROM S ORDER BY {order}";',
    'Drop("A"); Drop("B"); } void Drop(string name) { c.CommandText = $"DELETE FROM S WHERE N = \'{name}\'";',
    '} public void Find(int[] ids) { c.CommandText = $"SELECT * FROM S WHERE Id IN ({string.Join(",", ids)})";',
    '} public void Find(string name) { c.CommandText = "SELECT * FROM S WHERE N = \'" + name.Replace("\'", "\'\'") + "\'";',
    '} public void Find(string name) { db.Database.SqlQuery<int>($"SELECT Id FROM S WHERE N = {name}");',
  ],
  invalid: [
    {
      code: `} } class ShipsController : ControllerBase {
public void Get(string name) { db.Ado.GetInt([|$"SELECT COUNT(1) FROM sys.tables WHERE name = '{name}'"|]);`,
      message: "SQL is built from the value of name, which comes from a request to ShipsController.Get.",
      severity: "critical",
    },
    {
      code: `} } class ShipsController : ControllerBase { static bool Plain(string text) => text.All(c => char.IsLetterOrDigit(c));
public void Get(string name) { if (name != null && !Plain(name)) throw new Exception(); db.Query([|$"SELECT * FROM S ORDER BY {name}"|]);`,
      message: "SQL is built from the value of name, but the code tests it first.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: `} } class ShipsController : ControllerBase { static bool Short(string text) => text.Length < 90;
public void Get(string name) { if (!Short(name)) return; db.Query([|$"SELECT * FROM S ORDER BY {name}"|]);`,
      message: "SQL is built from the value of name, which comes from a request to ShipsController.Get.",
      severity: "critical",
    },
    {
      code: '} } class ShipsController : ControllerBase { public void Get(string name) { db.Query([|"SELECT * FROM S WHERE N = \'#\'".Replace("#", name)|]);',
      message: "SQL is built from the value of name, which comes from a request to ShipsController.Get.",
      severity: "critical",
    },
    {
      code: "} public static void Fill(string sql) { new SqlDataAdapter([|sql|], link);",
      files: {
        "Api.cs":
          'class ShipsController : ControllerBase { public void Get(string name) => C.Fill("SELECT * FROM S WHERE N = " + name); }',
      },
      message: "SQL is built from the value of name, which comes from a request to ShipsController.Get.",
      severity: "critical",
    },
    {
      code: '} } class ShipsController : ControllerBase { public void Get(string name) { if (name is not ("A" or "B")) return; db.Query([|$"SELECT * FROM S ORDER BY {name}"|]);',
      message: "SQL is built from the value of name, but the code tests it first.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: '} } class ShipsController : ControllerBase { public void Get(string name) { name = name == "a" ? "A" : "B"; db.Query([|$"SELECT * FROM S ORDER BY {name}"|]);',
      message: "SQL is built from the value of name, but the code tests it first.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: 'c.CommandText = [|$"DELETE FROM S WHERE Id = {ship.Id} AND N = {ship.Name}"|]; } Ship ship; record Ship(int Id, string Name) {',
      message: "SQL is built from the value of Name, but it is not seen to come from a user.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: 'var id = reader.GetString(0); c.CommandText = [|$"DELETE FROM S WHERE Id = {id}"|];',
      message: "SQL is built from the value of id, but it is not seen to come from a user.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "} public void Find(string name) { db.Ships.FromSqlRaw([|$\"SELECT * FROM S WHERE N = '{name}'\"|]);",
      fix: "Pass name as a parameter of the command, and put only its placeholder in the text.",
      message: "SQL is built from the value of name, which a caller gives.",
    },
    {
      code: '} public void Find(Query query) { var draft = "SELECT * FROM S WHERE N = \'" + query.Name.Trim(); var sql = draft; c.CommandText = [|sql|];',
      message: "SQL is built from the value of Name, which a caller gives.",
    },
    {
      code: '} public void Find(string name) { var sql = string.Format("DELETE FROM S WHERE N = {0}", name); new SqlCommand([|sql|], db);',
      message: "SQL is built from the value of name, which a caller gives.",
    },
    {
      code: '} public void Find(string name) { var sql = new System.Text.StringBuilder("SELECT * FROM S"); sql.Append(" WHERE N = \'").Append(name); db.Query([|sql.ToString()|]);',
      message: "SQL is built from the value of name, which a caller gives.",
    },
    {
      code: "} public void Find(string name) { Run(Text(name)); } string Text(string n) => $\"SELECT * FROM S WHERE N = '{n}'\"; void Run(string sql) { db.Execute([|sql|]);",
      message: "SQL is built from the value of n, which a caller gives.",
    },
    {
      code: "} public void Find(string name) { db.Database.SqlQuery<int>([|$\"SELECT Id FROM S WHERE N = '{name}'\"|]);",
      files: {
        "App.csproj":
          '<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>net48</TargetFramework></PropertyGroup></Project>',
        "tests/T.csproj": "<Project />",
      },
      message: "SQL is built from the value of name, which a caller gives.",
    },
    {
      code: 'var sql = "SELECT * FROM S"; sql += " ORDER BY " + column; db.QueryAsync<S>([|sql|]);',
      message: "SQL is built from the value of column, but it is not seen to come from a user.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: 'c.CommandText = [|"SELECT * FROM S WHERE N = " + Request.Query["n"]|];',
      message: "SQL is built from the value of Query, which comes from a request.",
      severity: "critical",
    },
    {
      code: 'app.MapGet("/ships", (string sort) => db.Query([|$"SELECT * FROM S ORDER BY {sort}"|]));',
      message: 'SQL is built from the value of sort, which comes from a request to the route "/ships".',
      severity: "critical",
    },
    {
      code: 'app.MapGet("/ships", (string sort) => Columns.Contains(sort) ? db.Query([|$"SELECT * FROM S ORDER BY {sort}"|]) : null);',
      message: "SQL is built from the value of sort, but the code tests it first.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "} } class Ships : IShips { public void Find(string name) { db.Query([|$\"SELECT * FROM S WHERE N = '{name}'\"|]);",
      files: {
        "Api.cs":
          "interface IShips { void Find(string name); } record Search(string Text); class ShipsController(IShips ships) : ControllerBase { public void Get(Search search) => ships.Find(search.Text); }",
      },
      message: "SQL is built from the value of name, which comes from a request to ShipsController.Get.",
      severity: "critical",
    },
  ],
};
