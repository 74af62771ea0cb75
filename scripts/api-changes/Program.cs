// Writes the table that plan_upgrade reads: what each release of .NET and ASP.NET Core removed or made obsolete, from
// the reference assemblies of the SDKs, and which packages the newest one holds already.
using System.Text.Json;
using System.Text.Json.Serialization;
using ApiChanges;

if (args is not [var output, _, _, ..])
{
    Console.Error.WriteLine("usage: api-changes <json file> <the dotnet folder of each SDK>...");
    return 2;
}

var releases = args[1..].Select(folder => new Release(folder)).OrderBy(release => release.Major).ToList();
var removed = new Verdict("removed");
List<Verdict> verdicts = [];

var changes = releases.SelectMany(release => release.Apis.Keys).Distinct()
    .GroupBy(api => api with { Parameters = null })
    .SelectMany(overloads =>
    {
        var histories = overloads.Select(api => (api, history: HistoryOf(api))).ToList();
        // Where all overloads agree, a call need not be resolved to one of them.
        var agree = histories.All(each => each.history.SequenceEqual(histories[0].history));
        var first = releases.First(release => overloads.Any(release.Apis.ContainsKey)).Major;
        return (agree ? [(overloads.Key, histories[0].history)] : histories)
            .Where(each => each.history.Any(step => step.Verdict is not null && step.Major > first));
    })
    .OrderBy(each => each.api.ToString(), StringComparer.Ordinal)
    .Select(each => new
    {
        each.api.Type, each.api.Member, each.api.Parameters, each.api.Accessor,
        IsStatic = releases.Any(release => release.IsStatic(each.api)) ? true : (bool?)null,
        History = each.history.Select(step => new[] { step.Major, IndexOf(step.Verdict) }).ToList(),
    }).ToList();

var options = new JsonSerializerOptions(JsonSerializerDefaults.Web)
{
    DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
    Encoder = System.Text.Encodings.Web.JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
};
string Lines<T>(IEnumerable<T> items) => $"[\n{string.Join(",\n", items.Select(item => JsonSerializer.Serialize(item, options)))}\n]";
File.WriteAllText(output, $$"""
    {
    "releases": {{JsonSerializer.Serialize(releases.Select(release => release.Major))}},
    "provided": {{Lines(releases[^1].Provided)}},
    "verdicts": {{Lines(verdicts)}},
    "apis": {{Lines(changes)}}
    }

    """);
return 0;

// Each release in which the verdict changes.
List<(int Major, Verdict? Verdict)> HistoryOf(Api api)
{
    List<(int, Verdict?)> history = [];
    Verdict? last = null;
    foreach (var release in releases.SkipWhile(each => !each.Apis.ContainsKey(api)))
    {
        // The loss of a type or of a property is told once, and that of one overload among several is not told.
        var isGone = !release.Apis.ContainsKey(api) && !release.HasName(api)
            && api.Accessor is null && (api.Member is null || release.Types.ContainsKey(api.Type));
        var verdict = isGone ? removed : release.Apis.GetValueOrDefault(api);
        if (verdict?.Id != last?.Id || verdict?.IsError != last?.IsError) history.Add((release.Major, verdict));
        last = verdict;
    }
    return history;
}

int IndexOf(Verdict? verdict)
{
    if (verdict is not null && !verdicts.Contains(verdict)) verdicts.Add(verdict);
    return verdict is null ? -1 : verdicts.IndexOf(verdict);
}
