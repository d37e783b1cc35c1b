#include "toolchain/flags.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "base/paths.h"
#include "base/text.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

struct PreprocessorOption {
    std::string_view name;
    bool adds_folder = false;
};

/// Each takes a value, in the same word or the next. A name comes before any that it starts with.
constexpr auto kPreprocessorOptions = std::to_array<PreprocessorOption>({
    {"-D"},
    {"--define-macro"},
    {"-U"},
    {"--undefine-macro"},
    {"-I", true},
    {"-iquote", true},
    {"-isystem-after", true},
    {"-isystem", true},
    {"-cxx-isystem", true},
    {"-idirafter", true},
    {"--include-directory-after", true},
    {"--include-directory", true},
    {"-iprefix"},
    {"-iwithprefixbefore"},
    {"-iwithprefix"},
    {"-include-pch"},
    {"-include"},
    {"--include"},
    {"-imacros"},
    {"--imacros"},
    {"-Xpreprocessor"},
    {"-Wp,"},
});

/// A word, or an option and its value.
struct CompilerFlag {
    Strings words;
    const PreprocessorOption* option = nullptr;
    std::string value = {};
};

std::vector<CompilerFlag> read_flags(const Strings& words) {
    std::vector<CompilerFlag> flags;
    for (auto word = words.begin(); word != words.end(); ++word) {
        CompilerFlag& flag = flags.emplace_back(CompilerFlag{{*word}});
        const auto* const option = std::ranges::find_if(
            kPreprocessorOptions, [&](const PreprocessorOption& known) { return word->starts_with(known.name); });
        if (option == kPreprocessorOptions.end()) continue;
        flag.option = option;
        flag.value = word->substr(option->name.size());
        if (flag.value.empty() && word + 1 != words.end()) flag.value = flag.words.emplace_back(*++word);
        if (option->name.starts_with("--") && flag.value.starts_with('=')) flag.value.erase(0, 1);
    }
    return flags;
}

/// A local build is for no judge, and templates tell that by ONLINE_JUDGE.
Strings macros_for(const BuildRequest& request, std::string_view of_judge) {
    Strings macros = split_words(of_judge);
    if (request.mode.local)
        std::erase_if(macros, [](const std::string& flag) { return contains(flag, "ONLINE_JUDGE"); });
    return macros;
}

Strings flags_of_judge(const BuildRequest& request, const Language& language) {
    const KnownJudge known = request.known_judge.with_standards_of(kSomeJudge);
    Strings macros = language.macros != nullptr ? macros_for(request, known.macros.*language.macros) : Strings();
    // Only a check for a judge goes without the user's own macros, and so needs the usual ones.
    if (language.has_users_flags && !known.is_known()) return request.alone ? macros : Strings();
    // rustc refuses a second edition.
    const bool names_edition = contains(joined(language.flags, " "), "--edition");
    if (language.standard == nullptr || names_edition) return macros;
    return split_words(known.standards.*language.standard) + macros;
}

Strings flags_of_mode(BuildMode mode, const Language& language) {
    return (mode.local ? language.local_flags : Strings()) + (mode.sanitized ? language.debug_flags : Strings()) +
           (mode.for_gdb ? language.gdb_flags : Strings());
}

}  // namespace

PartedFlags part_flags(const Strings& words) {
    PartedFlags parted;
    for (const CompilerFlag& flag : read_flags(words)) {
        // A value that is a placeholder is about the build itself.
        const bool is_own = flag.option != nullptr && !flag.value.starts_with('{');
        Strings& part = is_own ? parted.own : parted.common;
        part.insert(part.end(), flag.words.begin(), flag.words.end());
    }
    return parted;
}

std::vector<fs::path> header_folders(const Strings& words, const Strings& variables) {
    std::vector<fs::path> folders;
    for (const CompilerFlag& flag : read_flags(words)) {
        if (flag.option != nullptr && flag.option->adds_folder) folders.push_back(fs::current_path() / flag.value);
    }
    for (const std::string& variable : variables) {
        for (const fs::path& folder : folders_in_variable(variable)) folders.push_back(folder);
    }
    return folders;
}

std::vector<fs::path> include_path_of(const Language& language) {
    std::vector<fs::path> path = header_folders(language.flags, {"CPATH", language.include_variable});
    // A judge has the system's headers too.
    std::erase_if(path, [](const fs::path& folder) {
        return is_within(folder, "/usr/include") || is_within(folder, "/usr/lib");
    });
    return path;
}

bool BuildFlags::take_older_standard() {
    // Compilers that were made before a standard know it by a letter.
    for (const auto& [newer, older] : {std::pair("++2b", "++2a"), {"++20", "++2a"}, {"++2a", "++17"}}) {
        if (!standard.ends_with(newer)) continue;
        const auto place = std::ranges::find(flags, standard);
        *place = standard = replace_all(standard, newer, older);
        return true;
    }
    return false;
}

BuildFlags flags_for(const BuildRequest& request, const Language& language, const fs::path& main_file) {
    const bool has_preprocessor = language.is_c_family();
    const auto parted = [&](const Strings& words) {
        return request.alone && has_preprocessor ? part_flags(words) : PartedFlags{words, {}};
    };
    const PartedFlags command = parted(language.compile);
    const PartedFlags flags = parted(language.flags);
    const Strings variables{"CPATH", language.include_variable};
    Strings first = flags_of_judge(request, language);
    if (const auto own = language.flags_by_extension.find(to_lower(main_file.extension().native()));
        own != language.flags_by_extension.end())
        first = first + own->second;
    BuildFlags build{.command = command.common,
                     .flags = first + flags.common + request.extra_flags + flags_of_mode(request.mode, language),
                     .properties = macros_for(request, request.known_judge.macros.jvm),
                     .left_out_flags = flags.own + command.own,
                     .left_out_variables = request.alone ? variables : Strings()};
    std::erase_if(build.left_out_flags, [&](const std::string& flag) { return std::ranges::count(first, flag) > 0; });
    // More warnings must not make an error.
    if (!contains(joined(build.flags + build.command, " "), "-Werror")) build.warning_flags = language.warning_flags;
    if (!has_preprocessor) return build;

    if (!first.empty() && first.front().starts_with("-std=")) build.standard = first.front();
    build.configured_folders = header_folders(build.flags + build.command, request.alone ? Strings() : variables);
    build.configured_folders.emplace_back("/usr/local/include");
    for (const fs::path& folder : request.include_folders)
        build.include_flags.push_back(language.include_flag + folder.native());
    return build;
}

}  // namespace judge
