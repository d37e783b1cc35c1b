#include <set>
#include <string>

#include "base/encoding.h"
#include "base/files.h"
#include "base/paths.h"
#include "jobs/export/latex.h"
#include "jobs/export/parts.h"
#include "toolchain/staging.h"

namespace judge {
namespace {

constexpr Bytes kLargestStatement = mebibytes(16);

/// The language is empty for a file that is no statement.
std::string language_of_statement(const fs::path& file) {
    const std::set<fs::path> types{".md", ".tex", ".pdf"};
    if (!file.native().starts_with("problem.") || file.has_parent_path() || !types.contains(file.extension()))
        return {};
    return file.stem() == "problem" ? "en" : file.stem().native().substr(std::string_view("problem.").size());
}

/// The legacy format knows neither Markdown nor constants, and has the samples at the end.
std::string legacy_statement(const Problem& problem, const fs::path& file, const std::string& language) {
    std::string text = read_text(file, kLargestStatement);
    if (file.extension() == ".md") {
        text = with_constants(with_constants(text, problem.metadata.constants),
                              {{"nextsample", ""}, {"remainingsamples", ""}});
        return latex_from_markdown(text, title_of(problem, language));
    }
    for (const auto& [name, value] : problem.metadata.constants)
        text = replace_all(text, "\\constant{" + name + '}', value);
    return replace_all(text, "\\problemname{}", latex_problem_name(title_of(problem, language)));
}

}  // namespace

Strings export_statements(const Problem& problem, PackageFormat format, const fs::path& package, Observer& observer) {
    const bool legacy = format == PackageFormat::legacy;
    const fs::path& home = problem.origin.folder;
    const fs::path from = home / (fs::exists(home / "statement") ? "statement" : "problem_statement");
    const fs::path to = package / (legacy ? "problem_statement" : "statement");
    const Strings files = list_files_below(from);
    if (files.empty()) observer.note("statement", problem.name + " has no statement, and some judges ask for one");
    std::set<std::string> languages;
    for (const fs::path file : files) {
        const std::string language = language_of_statement(file);
        if (!language.empty()) languages.insert(language);
        fs::path copy = to / (language.empty() ? file.native() : "problem." + language + file.extension().native());
        fs::create_directories(copy.parent_path());
        if (legacy && file.extension() == ".svg")
            observer.note("svg", fmt::format("the legacy format cannot show {}; use a PNG, JPEG or PDF", from / file));
        const bool is_markdown = !language.empty() && file.extension() == ".md";
        const bool is_newer_latex = !language.empty() && file.extension() == ".tex" && !problem.metadata.is_legacy;
        if (!legacy || (!is_markdown && !is_newer_latex)) {
            copy_files(from / file, copy);
        } else if (!is_markdown || !fs::exists(fs::path(from / file).replace_extension(".tex"))) {
            write_atomically(copy.replace_extension(".tex"), legacy_statement(problem, from / file, language));
        }
    }
    return {languages.begin(), languages.end()};
}

}  // namespace judge
