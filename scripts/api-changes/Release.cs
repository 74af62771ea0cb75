using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace ApiChanges;

/// <summary>A type, or one overload of its member. `Accessor` is set where only the getter or the setter is meant.</summary>
record Api(string Type, string? Member = null, string? Parameters = null, string? Accessor = null);

/// <summary>What the compiler says of a use. `IsLastResort` is an overload that it takes only if no other fits.</summary>
record Verdict(string Id, string? Message = null, bool? IsError = null, bool? IsLastResort = null);

/// <summary>The public API of .NET and ASP.NET Core in one SDK's reference assemblies.</summary>
class Release
{
    static readonly string[] Packs = ["Microsoft.NETCore.App.Ref", "Microsoft.AspNetCore.App.Ref"];
    readonly string[] folders;

    public int Major { get; }
    public Dictionary<string, INamedTypeSymbol> Types { get; } = [];
    public Dictionary<Api, Verdict?> Apis { get; } = [];

    public Release(string dotnet)
    {
        folders = [.. Packs.Select(pack => Directory.GetDirectories(Path.Combine(dotnet, "packs", pack)).Single())];
        Major = Version.Parse(Path.GetFileName(folders[0])).Major;
        var assemblies = folders.SelectMany(pack => Directory.EnumerateFiles(Path.Combine(pack, "ref"), "*.dll", SearchOption.AllDirectories));
        var compilation = CSharpCompilation.Create("Empty", references: assemblies.Select(path => MetadataReference.CreateFromFile(path)));
        foreach (var type in TypesIn(compilation.GlobalNamespace)) Add(type);
    }

    /// <summary>The packages that each of the two shared frameworks holds already.</summary>
    public IEnumerable<string[]> Provided => folders.Select(pack => File.ReadLines(Path.Combine(pack, "data", "PackageOverrides.txt"))
        .Select(line => line.Split('|')[0].ToLowerInvariant()).Where(id => id.StartsWith("system.") || id.StartsWith("microsoft.")).ToArray());

    /// <summary>A member that has moved to a base type is still there.</summary>
    public bool HasName(Api api)
    {
        if (!Types.TryGetValue(api.Type, out var type)) return false;
        if (api.Member is null || type.AllInterfaces.Any(parent => type.TypeKind == TypeKind.Interface && parent.MemberNames.Contains(api.Member))) return true;
        for (var each = type; each is not null; each = each.BaseType)
            if (each.GetMembers(api.Member).Any(IsVisible)) return true;
        return false;
    }

    /// <summary>Whether code reaches a member of this name through the name of its type.</summary>
    public bool IsStatic(Api api) => api.Member is not null && Types.GetValueOrDefault(api.Type)?.GetMembers(api.Member) is [_, ..] members
        && members.All(member => member is { IsStatic: true } and not IMethodSymbol { IsExtensionMethod: true });

    void Add(INamedTypeSymbol type)
    {
        var name = FullName(type) + (type.Arity > 0 ? $"`{type.Arity}" : "");
        Types[name] = type;
        Apis[new(name)] = VerdictOn(type);
        foreach (var member in type.GetMembers().Where(member => IsVisible(member) && member is not (INamedTypeSymbol or IPropertySymbol { IsIndexer: true })))
        {
            var method = member as IMethodSymbol;
            if (method is { MethodKind: not (MethodKind.Ordinary or MethodKind.Constructor) }) continue;
            var api = new Api(name, member.Name, method is null ? null : string.Join(", ", method.Parameters.Select(each => Display(each.Type))));
            Apis[api] = VerdictOn(member);
            if (member is not IPropertySymbol property) continue;
            if (property.GetMethod is { } getter) Apis[api with { Accessor = "get" }] = VerdictOn(getter);
            if (property.SetMethod is { } setter) Apis[api with { Accessor = "set" }] = VerdictOn(setter);
        }
    }

    static Verdict? VerdictOn(ISymbol symbol)
    {
        // The compiler judges a use of an override by the member that it overrides.
        while (symbol switch { IMethodSymbol method => method.OverriddenMethod, IPropertySymbol property => (ISymbol?)property.OverriddenProperty, _ => null } is { } parent)
            symbol = parent;
        var obsolete = symbol.GetAttributes().FirstOrDefault(each => each.AttributeClass?.Name == "ObsoleteAttribute");
        if (obsolete is null) return null;
        var message = obsolete.ConstructorArguments.ElementAtOrDefault(0).Value as string;
        var isError = obsolete.ConstructorArguments.ElementAtOrDefault(1).Value is true;
        var id = obsolete.NamedArguments.FirstOrDefault(each => each.Key == "DiagnosticId").Value.Value as string;
        var isLastResort = symbol.GetAttributes().Any(each =>
            each is { AttributeClass.Name: "OverloadResolutionPriorityAttribute", ConstructorArguments: [{ Value: < 0 }] });
        return new(id ?? (isError ? "CS0619" : message is null ? "CS0612" : "CS0618"), message, isError ? true : null, isLastResort ? true : null);
    }

    /// <summary>As `displayType` in packages/program writes it.</summary>
    static string Display(ITypeSymbol type) => type.ToDisplayString(new SymbolDisplayFormat(
        genericsOptions: SymbolDisplayGenericsOptions.IncludeTypeParameters,
        miscellaneousOptions: SymbolDisplayMiscellaneousOptions.UseSpecialTypes)).Replace("UIntPtr", "nuint").Replace("IntPtr", "nint");

    static string FullName(INamedTypeSymbol type) =>
        $"{(type.ContainingType is { } outer ? FullName(outer) : type.ContainingNamespace.ToDisplayString())}.{type.Name}";

    static bool IsVisible(ISymbol symbol) =>
        symbol.DeclaredAccessibility is Accessibility.Public or Accessibility.Protected or Accessibility.ProtectedOrInternal;

    static IEnumerable<INamedTypeSymbol> TypesIn(INamespaceOrTypeSymbol container) =>
        container.GetMembers().OfType<INamespaceOrTypeSymbol>().Where(each => each.IsNamespace || IsVisible(each))
            .SelectMany(each => each is INamedTypeSymbol type ? TypesIn(type).Prepend(type) : TypesIn(each));
}
