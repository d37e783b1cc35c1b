#include "evaluate/named_files.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/encoding.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "source/source_files.h"

namespace judge {
namespace {

constexpr std::size_t kMostNames = 32;
constexpr std::size_t kLongestStem = 40;

bool is_quote(char byte) {
    return byte == '"' || byte == '\'' || byte == '`' || byte == '\0';
}

bool is_stem_part(char byte) {
    return is_digit(byte) || is_letter(byte) || byte == '_' || byte == '-';
}

/// What stands before `ending` in each string literal that ends with it. The end of a format, as in "%s.in" and
/// f"{name}.in", counts as a literal of its own.
std::set<std::string_view> stems_before(std::string_view text, std::string_view ending) {
    std::set<std::string_view> stems;
    // An executable is searched at every start, and dots are far rarer in it than letters.
    const auto next = [&, dot = std::min(ending.find('.'), ending.size())](std::size_t from) {
        std::size_t at = text.find(ending.substr(dot), from + dot);
        while (at != std::string_view::npos && !text.substr(at - dot).starts_with(ending))
            at = text.find(ending.substr(dot), at + 1);
        return std::min(at - dot, text.size());
    };
    for (std::size_t at = next(1); at + ending.size() < text.size(); at = next(at + 1)) {
        if (!is_quote(text[at + ending.size()])) continue;
        std::size_t start = at;
        while (start > 1 && at - start < kLongestStem && is_stem_part(text[start - 1])) --start;
        const char before = text[start - 1];
        if (is_quote(before) || before == '/') stems.insert(text.substr(start, at - start));
        if (before == '%' || before == '}') stems.insert("");
    }
    return stems;
}

}  // namespace

std::vector<NamedFiles> files_named_in(std::string_view program) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kEndings{{{".in", ".out"},
                                                                                     {".inp", ".out"},
                                                                                     {".IN", ".OUT"},
                                                                                     {".INP", ".OUT"},
                                                                                     {"input.txt", "output.txt"},
                                                                                     {"INPUT.TXT", "OUTPUT.TXT"},
                                                                                     {"in.txt", "out.txt"}}};
    std::vector<NamedFiles> found;
    for (const auto& [input, output] : kEndings) {
        std::set<std::string_view> stems = stems_before(program, input);
        if (stems.empty()) continue;
        const std::set<std::string_view> of_outputs = stems_before(program, output);
        std::erase_if(stems, [&](std::string_view stem) { return !of_outputs.contains(stem); });
        if (input.starts_with('.') && stems.contains("") && !contains(program, std::string_view("\0", 1)))
            stems.merge(stems_before(program, ""));
        for (const std::string_view stem : stems) {
            if (found.size() == kMostNames || (stem.empty() && input.starts_with('.'))) continue;
            found.push_back({fmt::format("{}{}", stem, input), fmt::format("{}{}", stem, output)});
        }
    }
    return found;
}

std::vector<NamedFiles> named_files_for(const Task& task, const fs::path& program) {
    if (task.type == TaskType::interactive || task.named_files == NamedFiles()) return {};
    if (task.named_files) return {*task.named_files};
    std::vector<fs::path> files{program};
    for (const std::string& file : list_files_below(program, kMostSourceFiles)) files.push_back(program / file);
    std::string text = " ";
    for (const fs::path& file : files) {
        if (!fs::is_regular_file(file) || text.size() + fs::file_size(file) > kLargestSource.count) continue;
        std::string bytes = read_file(file, kLargestSource);
        if (!is_elf(bytes)) bytes = read_text(file, kLargestSource);
        if (files.size() == 1) return files_named_in(bytes);
        text += bytes;
    }
    return files_named_in(text);
}

Bytes provide_named_inputs(const std::vector<NamedFiles>& names, const std::string& input, const fs::path& scratch) {
    Bytes size;
    fs::path copy;
    for (const NamedFiles& pair : names) {
        if (pair.input.empty()) continue;
        std::error_code no_links;
        if (!copy.empty()) fs::create_hard_link(copy, scratch / pair.input, no_links);
        if (copy.empty() || no_links) copy_files(input, copy = scratch / pair.input);
        size.count += fs::file_size(copy);
    }
    return size;
}

const NamedFiles* named_files_used(const std::vector<NamedFiles>& names, const fs::path& scratch, bool has_printed) {
    const NamedFiles* empty = nullptr;
    for (const NamedFiles& pair : names) {
        if (!fs::is_regular_file(fs::symlink_status(scratch / pair.output))) continue;
        if (!fs::is_empty(scratch / pair.output)) return &pair;
        if (empty == nullptr) empty = &pair;
    }
    return has_printed ? nullptr : empty;
}

}  // namespace judge
