using Microsoft.CodeAnalysis;

namespace Bindings;

/// <summary>One error of a compilation. <c>Project</c> is its assembly's name.</summary>
sealed record Error(string Project, string Path, int Line, string Id, string Message)
{
    /// <summary>Those in the bodies of methods too, which a build stops short of once a declaration has one.</summary>
    public static IEnumerable<Error> In(Compilation compilation) =>
        compilation.GetDiagnostics()
            .Where(each => each.Severity == DiagnosticSeverity.Error && each.Location.IsInSource)
            .Select(each => (each, span: each.Location.GetLineSpan()))
            .Select(found => new Error(
                compilation.AssemblyName!, found.span.Path, found.span.StartLinePosition.Line + 1, found.each.Id, found.each.GetMessage()));
}
