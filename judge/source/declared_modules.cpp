#include "source/declared_modules.h"

#include <algorithm>

#include "source/source_files.h"

namespace judge {
namespace {

bool is_pascal(const Language& language) {
    return language.name == "pascal";
}

/// The names and signs outside comments and Pascal's strings.
Strings words_of_code(std::string_view text, const Language& language) {
    using Marks = std::vector<std::pair<std::string_view, std::string_view>>;
    const Marks skipped = is_pascal(language) ? Marks{{"{", "}"}, {"(*", "*)"}, {"//", "\n"}, {"'", "'"}}
                                              : Marks{{"{-", "-}"}, {"--", "\n"}};
    std::string code;
    while (!text.empty()) {
        const auto mark = std::ranges::find_if(skipped, [&](const auto& pair) { return text.starts_with(pair.first); });
        const std::size_t end = mark == skipped.end() ? 0 : text.find(mark->second, mark->first.size());
        if (end == std::string_view::npos) break;
        code += end == 0 ? text.front() : ' ';
        text.remove_prefix(end == 0 ? 1 : end + mark->second.size());
    }
    if (is_pascal(language)) code = to_lower(code);
    const std::vector<std::string_view> words = names_and_signs(code);
    return {words.begin(), words.end()};
}

}  // namespace

bool declares_modules(const Language& language) {
    return (is_pascal(language) || language.name == "haskell") && !language.import_words.empty();
}

std::string module_declared_in(std::string_view text, const Language& language) {
    const Strings words = words_of_code(text, language);
    const bool is_declared = words.size() > 1 && words[0] == (is_pascal(language) ? "unit" : "module");
    return is_declared && words[1] != "Main" && is_name_part(words[1].front()) ? words[1] : "";
}

std::set<std::string> modules_used_in(std::string_view text, const Language& language) {
    std::set<std::string> modules;
    bool is_next = false;
    bool is_in_list = false;
    for (const std::string& word : words_of_code(text, language)) {
        if (is_next && word == "qualified") continue;
        if (is_next && is_name_part(word.front()) && word.size() < 200) modules.insert(word);
        is_in_list = is_pascal(language) && (word == "uses" || (is_in_list && word != ";"));
        is_next = is_pascal(language) ? word == "uses" || (is_in_list && word == ",") : word == "import";
    }
    return modules;
}

}  // namespace judge
