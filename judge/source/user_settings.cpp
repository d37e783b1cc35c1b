#include "source/user_settings.h"

#include <algorithm>
#include <map>
#include <variant>

#include "base/paths.h"
#include "base/text.h"
#include "model/limits.h"
#include "source/source_type.h"

namespace judge {
namespace {

void check_placeholders(const ConfigValue& command) {
    const Strings known{"{tool}",   "{tool_folder}", "{flags}",    "{sources}",   "{main}",      "{program}",
                        "{folder}", "{class}",       "{heap_mib}", "{young_mib}", "{stack_kib}", "{prelude}"};
    for (const std::string& word : command.words()) {
        const std::size_t open = word.find('{');
        const std::size_t close = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", open + 1);
        if (open == std::string::npos || close == std::string::npos || word[close] != '}' || close == open + 1)
            continue;
        const std::string name = word.substr(open, close - open + 1);
        if (std::ranges::find(known, name) != known.end()) continue;
        command.fail(fmt::format("unknown placeholder {}; there are {}", name, fmt::join(known, " ")));
    }
}

/// Whether `word` can only be the rest of `flag`, as in -fsanitize=address,undefined or -Wl,-z,now.
bool continues_flag(const std::string& flag, const std::string& word) {
    if (is_one_of(flag, {"-Wl", "-Wa", "-Wp"})) return true;
    if (word.starts_with('-') || word.starts_with('{')) return false;
    const bool takes_list = is_one_of(flag.substr(0, 2), {"-f", "-D"}) && contains(flag, "=");
    return is_one_of(flag.substr(0, 4), {"-Wl,", "-Wa,", "-Wp,"}) ||
           (takes_list && word.find_first_of("./") == std::string::npos);
}

Strings words_of_setting(const ConfigValue& setting) {
    // In a list between brackets, YAML parts a flag at its commas, unless that is in quotes.
    const bool may_be_parted = setting.is_list() && (setting.key().ends_with("flags") || setting.key() == "compile");
    const auto is_bare = [&](std::size_t index) { return !setting.items()[index].is_quoted(); };
    Strings words;
    for (std::size_t index = 0; const std::string& word : setting.words()) {
        if (may_be_parted && index > 0 && is_bare(index - 1) && is_bare(index) && continues_flag(words.back(), word)) {
            words.back() += ',' + with_home_folder(word);
        } else {
            words.push_back(with_home_folder(word));
        }
        ++index;
    }
    return words;
}

/// Whether it is a whole definition of a language that an earlier release left to the user. It was then written for an
/// empty language, and takes nothing from the built-in one.
bool replaces_built_in(const ConfigValue& entry) {
    const Strings names{"go", "kotlin", "csharp", "pascal", "haskell", "pypy3", "python2"};
    return std::ranges::count(names, entry.key()) > 0 && entry["extensions"] && entry["tools"] &&
           (entry["compile"] || entry["run"]);
}

Syntax syntax_of_new(const ConfigValue& entry) {
    if (entry.key().starts_with("python")) return Syntax::python;
    for (const std::string& extension : entry["extensions"].words()) {
        const Syntax known = source_type_of("a." + extension).syntax;
        if (known != Syntax::plain) return known;
    }
    return Syntax::c_like;
}

void apply(const ConfigValue& entry, Language& language) {
    const std::map<std::string, std::variant<Strings*, std::string*, bool*>> fields{
        {"extensions", &language.extensions},
        {"tools", &language.tools},
        {"probe", &language.probe},
        {"compile", &language.compile},
        {"flags", &language.flags},
        {"static_flags", &language.static_flags},
        {"debug_flags", &language.debug_flags},
        {"gdb_flags", &language.gdb_flags},
        {"local_flags", &language.local_flags},
        {"warning_flags", &language.warning_flags},
        {"include_flag", &language.include_flag},
        {"include_variable", &language.include_variable},
        {"caches", &language.caches},
        {"run", &language.run},
        {"prelude", &language.prelude},
        {"environment", &language.environment},
        {"out_of_memory", &language.out_of_memory},
        {"lists_dependencies", &language.reads_in_place},
        {"import_words", &language.import_words},
        {"named_after_class", &language.named_after_class},
        {"precompiled_header", &language.precompiled_header}};
    Strings keys{"extra_flags", "syntax"};
    for (const auto& [key, field] : fields) keys.push_back(key);
    entry.allow_only(keys);
    for (const char* key : {"compile", "run"}) {
        const ConfigValue& command = entry[key];
        if (command.is_map() || (command.is_list() && std::ranges::any_of(command.items(), &ConfigValue::is_map))) {
            command.fail("YAML takes braces for a map; put them in quotes, as in \"{tool} {main}\"");
        }
        check_placeholders(command);
    }
    for (const auto& [key, field] : fields) {
        if (!entry[key]) continue;
        if (const auto* list = std::get_if<Strings*>(&field)) **list = words_of_setting(entry[key]);
        if (const auto* text = std::get_if<std::string*>(&field)) **text = entry[key].text();
        if (const auto* is_on = std::get_if<bool*>(&field)) **is_on = entry[key].boolean();
    }
    if (entry["flags"]) language.has_users_flags = true;
    language.flags = language.flags + words_of_setting(entry["extra_flags"]);
    if (const ConfigValue& syntax = entry["syntax"]) {
        if (syntax.text() != "c" && syntax.text() != "python") syntax.fail("syntax should be c or python");
        language.syntax = syntax.text() == "c" ? Syntax::c_like : Syntax::python;
    }
    for (std::string& extension : language.extensions) {
        if (!extension.starts_with('.')) extension.insert(0, 1, '.');
    }
    if (language.extensions.empty() || language.tools.empty() || language.run.empty() ||
        (language.compile.empty() && language.run == Language().run)) {
        entry.fail(fmt::format("the language {} needs extensions, tools, and a compile or run command", entry.key()));
    }
}

}  // namespace

fs::path settings_file() {
    const fs::path folder = user_folder("XDG_CONFIG_HOME", ".config");
    return folder.empty() ? folder : folder / "settings.yaml";
}

UserSettings read_user_settings(const ConfigValue& file) {
    file.require_format(1);
    file.allow_only({"format", "cache_mib", "languages"});
    UserSettings settings;
    if (file["cache_mib"]) settings.cache_capacity = mebibytes(file["cache_mib"].number(1, kMostMebibytes));
    for (const ConfigValue& entry : file["languages"].entries()) {
        if (replaces_built_in(entry))
            std::erase_if(settings.languages, [&](const Language& known) { return known.name == entry.key(); });
        auto language = std::ranges::find(settings.languages, entry.key(), &Language::name);
        if (language == settings.languages.end()) {
            Strings names;
            for (const Language& known : settings.languages) names.push_back(known.name);
            if (!entry["extensions"]) {
                entry.fail(fmt::format("{} is not one of {}, and a new language needs extensions", entry.key(),
                                       fmt::join(names, ", ")));
            }
            language = settings.languages.insert(language, {.name = entry.key(), .syntax = syntax_of_new(entry)});
        }
        apply(entry, *language);
    }
    return settings;
}

UserSettings load_user_settings() {
    const fs::path file = settings_file();
    return is_there(file) ? read_user_settings(ConfigValue::load(file)) : UserSettings();
}

}  // namespace judge
