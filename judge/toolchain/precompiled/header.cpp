#include "toolchain/precompiled/header.h"

#include <algorithm>

#include "base/paths.h"
#include "base/sha256.h"
#include "source/directives.h"
#include "source/source_files.h"
#include "store/hashing.h"

namespace judge {
namespace {

constexpr const char* kHeader = "opening.h";
constexpr const char* kStandIns = "stand-ins";

// These files lie in built().
constexpr const char* kCompiled = "opening.h.gch";  ///< Both compilers take it for an `-include opening.h`.
constexpr const char* kApproved = "approved";

/// <cstdio> reads about 30 headers, and <iostream> about 200.
constexpr int kFewestFiles = 50;

/// GCC leaves the templates that a precompiled header uses to be instantiated by every compilation, unless a constant
/// expression has needed them. Those of the five kinds of string take a tenth of a compilation. A program gets the same
/// functions, though perhaps in another order. The assertion holds whether or not the expression can be worked out.
constexpr const char* kUseOfStrings = R"(
#if defined _GLIBCXX_STRING && defined __cpp_lib_constexpr_string && __cplusplus >= 202002L && !defined __clang__
static_assert(1 + __builtin_constant_p([]<class... Chars>(Chars...) {
    return ([] {
        const Chars text[40]{};
        using String = std::basic_string<Chars>;
        String one(text, 30), copy(one), range(text, text + 3), whole(text), none{std::allocator<Chars>()};
        one.append(text).append(copy).assign(3, Chars()).insert(0, text).insert(0, range).resize(90);
        one.push_back(one.front());
        one.reserve(200);
        (one += one.back()).swap(range);
        copy = range.substr(1);
        whole.assign(copy).clear();
        return String(std::move(none)).empty() && *range.c_str() == range[0];
    }() && ...);
}('a', L'a', u8'a', u'a', U'a')) > 0);
#endif
)";

/// Whether a file below `folder` could be found in the place of one that was `read`. It is not known by what name a
/// header was asked for, so any ending of its path counts.
bool could_shadow(const fs::path& folder, const Strings& read) {
    // One listing takes the place of thousands of paths to try.
    std::set<std::string, std::less<>> names;
    for (const fs::path& entry : sorted_entries(folder)) names.insert(entry.filename());
    for (const std::string_view file : read) {
        for (std::size_t at = file.find('/'); at != std::string_view::npos; at = file.find('/', at + 1)) {
            const std::string_view ending = file.substr(at + 1);
            if (names.contains(ending.substr(0, ending.find('/'))) && is_there(folder / ending)) return true;
        }
    }
    return false;
}

std::string key_of_header(const Tool& tool, const Opening& opening, const PrecompiledSettings& settings) {
    Sha256 hash;
    hash.add_field("opening").add_field(tool.identity).add_field(opening.header + kUseOfStrings);
    for (const std::string& word : settings.command) hash.add_field(word);
    return hash.add(settings.access.key()).finish();
}

/// The opening's text must stay where it is, since Clang looks for it again.
std::map<std::string, std::string> sources_of(const Opening& opening) {
    std::map<std::string, std::string> sources{{kHeader, opening.header + kUseOfStrings}};
    for (const auto& [name, text] : opening.stand_ins) sources.emplace(fs::path(kStandIns) / name, text);
    return sources;
}

}  // namespace

PrecompiledHeader::PrecompiledHeader(Cache& cache, const Tool& tool, Opening opening, PrecompiledSettings settings)
    : Precompiled(cache, {key_of_header(tool, opening, settings), sources_of(opening), settings.access, kCompiled}),
      opening_(std::move(opening)),
      settings_(std::move(settings)) {
    try {
        if (is_ready() && !can_serve()) pass_over();
    } catch (const std::runtime_error&) {
        discard();
    }
}

bool PrecompiledHeader::can_serve() const {
    if (!is_there(built() / kApproved)) {
        if (!can_be_repeated()) {
            fs::remove(built() / kCompiled);
            return false;
        }
        write_file(built() / kApproved, "");
    }
    const auto shadows = [&](const fs::path& folder) { return could_shadow(folder, reads().files()); };
    return std::ranges::none_of(settings_.more_folders, shadows);
}

bool PrecompiledHeader::is_worth_building(const Strings& read) const {
    const auto is_header = [](const std::string& file) { return contains(file, "/include/"); };
    return std::ranges::count_if(read, is_header) >= kFewestFiles;
}

bool PrecompiledHeader::can_be_repeated() const {
    const Strings files = reads().files();
    // The stand-ins are right only if the headers do define a function, as any with templates do.
    const auto has_templates = [](const std::string& file) { return file.ends_with("/type_traits"); };
    if (!opening_.stand_ins.empty() && std::ranges::none_of(files, has_templates)) return false;
    const auto sets_macro = [&](const std::string& file) {
        if (is_elf_file(file) || fs::file_size(file) > kLargestSource.count) return false;
        const std::string text = read_file(file);
        return std::ranges::any_of(directives_in(text), [&](const Directive& line) {
            return line.sets_macro() && opening_.macros.contains(line.subject());
        });
    };
    return opening_.macros.empty() || std::ranges::none_of(files, sets_macro);
}

Strings PrecompiledHeader::flags_to_use() const {
    const Strings flags{"-Winvalid-pch", "-include", built() / kHeader};
    return opening_.stand_ins.empty() ? flags : flags + Strings{"-I" + (folder() / kStandIns).native()};
}

bool PrecompiledHeader::is_suspect(bool succeeded, std::string_view diagnostics, const fs::path& sources) const {
    const auto says = [&](std::string_view phrase) { return contains(diagnostics, phrase); };
    if (says(".gch") || says("PCH")) return true;
    if (succeeded) return false;
    const bool blames_source = says(sources.native()) && says(": error: ");
    // A system header that has no guard is read twice.
    const auto is_repetition = [](std::string_view line) {
        return contains(line, ": error: ") &&
               (contains(line, "redefinition") || contains(line, "redeclar") || contains(line, "conflict"));
    };
    const bool may_be_repetition = says(key()) && std::ranges::any_of(split(diagnostics, '\n'), is_repetition);
    return !blames_source || may_be_repetition || says("internal compiler error");
}

bool PrecompiledHeader::restore_places(Outcome& outcome) const {
    for (const auto& [line, place] : opening_.places) {
        const std::string link = fmt::format("from {}:{}:\n", (folder() / kHeader).native(), line);
        for (std::string* text : {&outcome.error_start, &outcome.error_output})
            *text = replace_all(*text, link, "from " + place + ":\n");
    }
    return !contains(outcome.error_start.empty() ? outcome.error_output : outcome.error_start, key());
}

Strings PrecompiledHeader::arguments() const {
    // A warning from these lines would never be shown again, so they are then left to every compilation.
    const Strings strictness{"-Werror", "-Wno-unused-command-line-argument"};
    return settings_.command + strictness + Strings{"-c", "-x", "c++-header", folder() / kHeader, "-o", kCompiled};
}

}  // namespace judge
