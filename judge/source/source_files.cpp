#include "source/source_files.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/encoding.h"
#include "base/paths.h"
#include "source/declared_modules.h"
#include "source/main_file.h"

namespace judge {
namespace {

std::set<std::string> names_imported_by(const fs::path& file, const Language& language) {
    const std::string text = read_text(file, kLargestSource);
    std::set<std::string> names =
        declares_modules(language) ? modules_used_in(text, language) : std::set<std::string>();
    for (const std::string_view line : split(text, '\n')) {
        const auto on_line = [&](const std::string& word) { return contains(line, word); };
        if (std::ranges::none_of(language.import_words, on_line)) continue;
        for (const std::string_view name : names_and_signs(line)) {
            if (is_name_part(name.front()) && name.size() < 200) names.emplace(name);
        }
        for (const char quote : {'"', '\''}) {
            for (const std::string_view piece : split(line, quote)) {
                if (piece.starts_with("./") && piece.size() < 200) names.insert(fs::path(piece).stem());
            }
        }
    }
    return names;
}

void add_companions(SourceFiles& sources) {
    const Language& language = *sources.language;
    Strings all = sources.files;
    for (std::size_t i = 0; i < all.size() && i < kMostSourceFiles; ++i) {
        for (const std::string& name : names_imported_by(sources.folder / all[i], language)) {
            for (const std::string& file : files_of_module(sources.folder, name, language)) {
                if (std::ranges::count(all, file) > 0) continue;
                all.push_back(file);
                sources.companions.push_back(file);
            }
        }
    }
}

const Language* language_of_folder(const fs::path& folder, const std::vector<Language>& languages) {
    std::map<const Language*, std::size_t> weights;
    for (const std::string& file : list_files_below(folder, kMostSourceFiles)) {
        if (const Language* language = language_of(file, languages))
            weights[language] += is_named_main(file) && !contains(file, "/") ? kMostSourceFiles : 1;
    }
    const auto most = std::ranges::max_element(weights, {}, [](const auto& entry) { return entry.second; });
    return most == weights.end() ? nullptr : most->first;
}

/// Where the literal that opens at `at` ends, less its last quote.
std::size_t end_of_literal(std::string_view source, std::size_t at) {
    if (const std::size_t open = source.substr(at, 18).find('(');
        source.substr(0, at + 1).ends_with("R\"") && open != std::string_view::npos) {
        const std::string closer = fmt::format("){}\"", source.substr(at + 1, open - 1));
        if (const std::size_t close = source.find(closer, at); close != std::string_view::npos)
            return close + closer.size() - 1;
    }
    std::size_t end = at + 1;
    while (end < source.size() && source[end] != source[at] && source[end] != '\n')
        end += source[end] == '\\' ? 2U : 1U;
    return end;
}

}  // namespace

const Language* language_of_program(const fs::path& path, const std::vector<Language>& languages) {
    return fs::is_directory(path) ? language_of_folder(path, languages) : language_of(path, languages);
}

Strings files_of_module(const fs::path& folder, const std::string& name, const Language& language, std::size_t limit) {
    Strings files;
    for (const std::string& extension : language.extensions) files.push_back(name + extension);
    for (const std::string& file : list_files_below(folder / name, limit)) {
        if (std::ranges::count(language.extensions, fs::path(file).extension().native()) > 0)
            files.push_back(fs::path(name) / file);
    }
    std::erase_if(files, [&](const std::string& file) { return !fs::is_regular_file(folder / file); });
    return files;
}

SourceFiles gather_sources(const fs::path& path, const Language& language) {
    if (!fs::is_directory(path)) {
        SourceFiles sources{&language, path.parent_path(), {path.filename()}, {}};
        if (!language.import_words.empty()) add_companions(sources);
        return sources;
    }
    SourceFiles sources{&language, path, list_files_below(path, kMostSourceFiles), {}};
    const std::vector<Language> only{language};
    std::erase_if(sources.files, [&](const std::string& file) {
        const bool is_made_by_dotnet = language.name == "csharp" && contains('/' + file, "/obj/");
        return language_of(file, only) == nullptr || is_made_by_dotnet;
    });
    if (sources.files.empty()) throw Error("{} holds no {} source", path, language.name);
    std::ranges::sort(sources.files);
    choose_main_file(sources);
    return sources;
}

std::vector<std::string_view> names_and_signs(std::string_view text) {
    std::vector<std::string_view> tokens;
    for (text = trim(text); !text.empty(); text = trim(text.substr(tokens.back().size()))) {
        tokens.emplace_back(text.begin(), std::max(text.begin() + 1, std::ranges::find_if_not(text, is_name_part)));
    }
    return tokens;
}

std::size_t end_of_logical_line(std::string_view source, std::size_t at) {
    std::size_t end = source.find('\n', at);
    while (end != std::string_view::npos && end > at && source[end - 1] == '\\') end = source.find('\n', end + 1);
    return std::min(end, source.size());
}

std::string code_only(std::string_view source) {
    std::string code(source);
    const auto blank = [&](std::size_t from, std::size_t to) {
        for (std::size_t i = from; i < std::min(to, code.size()); ++i) code[i] = code[i] == '\n' ? '\n' : ' ';
    };
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view opener = source.substr(at, 2);
        std::size_t end = at + 1;
        if (opener == "//") {
            end = end_of_logical_line(source, at);
            blank(at, end);
        } else if (opener == "/*") {
            end = std::min(source.find("*/", at + 2), source.size()) + 2;
            blank(at, end);
        } else if (source[at] == '"' || source[at] == '\'') {
            end = end_of_literal(source, at);
            blank(at + 1, end);
            ++end;
        } else if (is_name_part(source[at])) {
            // In a number, as in 1'000, an apostrophe opens no literal.
            while (end < source.size() && (is_name_part(source[end]) || (source[end] == '\'' && is_digit(source[at]))))
                ++end;
        }
        at = end;
    }
    return code;
}

JavaNames java_names(std::string_view source, const std::string& stem) {
    const std::string code = code_only(source);
    const std::vector<std::string_view> tokens = names_and_signs(code);
    JavaNames names{stem, ""};
    std::string package;
    std::string outer_class;
    Strings startable;
    int depth = 0;
    bool is_public = false;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const std::string_view token = tokens[i];
        depth += static_cast<int>(token == "{") - static_cast<int>(token == "}");
        if (depth == 1 && token == "void" && tokens[i + 1] == "main") startable.push_back(outer_class);
        if (depth != 0) continue;
        if (token == "package") {
            while (++i < tokens.size() && tokens[i] != ";") package += tokens[i];
            package += '.';
        }
        is_public = is_public || token == "public";
        if (token == "class" || token == "interface" || token == "enum" || token == "record") {
            outer_class = tokens[i + 1];
            if (std::exchange(is_public, false)) names.file = outer_class;
        }
    }
    // A pasted helper class may have a main() of its own, to test it.

    const auto rank = [&](const std::string& name) {
        return std::tuple(name != names.file, name != "Main", name != "Solution");
    };
    names.main_class = package + (startable.empty() ? names.file : std::ranges::min(startable, {}, rank));
    return names;
}

}  // namespace judge
