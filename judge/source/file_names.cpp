#include "source/file_names.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"

namespace judge {
namespace {

constexpr std::size_t kLongestPath = 300;
constexpr std::size_t kLongestStem = 40;
constexpr std::size_t kMostNames = 32;
constexpr std::array kStreamNames{"stdin", "stdout", "stderr"};

bool is_stem_part(char byte) {
    return is_digit(byte) || is_letter(byte) || byte == '_' || byte == '-';
}

/// The longest end of the text that could be a stem.
std::string_view stem_at_end(std::string_view text) {
    const std::string_view tail = text.substr(text.size() - std::min(text.size(), kLongestStem));
    return {std::find_if_not(tail.rbegin(), tail.rend(), is_stem_part).base(), tail.end()};
}

/// What stands before `ending` in each literal that ends with it, less any folder. Where the stem is filled in, as in
/// "%s.in" and f"{name}.in", it counts as empty.
std::set<std::string> stems_before(const std::set<std::string>& literals, std::string_view ending) {
    std::set<std::string> stems;
    for (std::string_view literal : literals) {
        if (!literal.ends_with(ending)) continue;
        literal.remove_suffix(ending.size());
        const std::string_view stem = stem_at_end(literal);
        literal.remove_suffix(stem.size());
        if (literal.empty() || literal.ends_with('/')) stems.emplace(stem);
        if (literal.ends_with('%') || literal.ends_with('}') || literal.ends_with('$')) stems.insert("");
    }
    return stems;
}

/// The name of the stream that the call at `at` reopens. Empty if it reopens none.
std::string_view stream_reopened_at(const Code& code, std::size_t at) {
    if (code[at + 1] != "(" || !code[at + 2].is_literal()) return {};
    if (code[at] == "freopen" && code[at + 3] == ",") return code[at + 6].text;
    return code[at] == "open" && code[at - 1] == "=" ? code[at - 2].text : "";
}

std::string_view without_dot_folder(std::string_view path) {
    return path.substr(path.starts_with("./") ? 2 : 0);
}

}  // namespace

std::set<std::string> short_literals_in(const std::vector<Code>& files) {
    std::set<std::string> literals;
    for (const Code& code : files) {
        for (const Token& token : code.tokens()) {
            if (!token.is_literal()) continue;
            if (token.text.size() <= kLongestPath) literals.emplace(token.inside());
            literals.merge(short_literals_in(code_inside(token, code.syntax())));
        }
    }
    return literals;
}

std::set<std::string> file_names_in_executable(std::string_view bytes) {
    std::set<std::string> names;
    // This is done at every start, and dots are far rarer in an executable than letters.
    for (std::size_t dot = bytes.find('.'); dot != std::string_view::npos; dot = bytes.find('.', dot + 1)) {
        const std::string_view extension = bytes.substr(dot, std::min(bytes.substr(dot, 5).find('\0'), std::size_t{5}));
        if (extension.size() < 3 || extension.size() > 4 || !is_letter(extension[1])) continue;
        if (const std::string_view stem = stem_at_end(bytes.substr(0, dot)); !stem.empty())
            names.insert(std::string(stem).append(extension));
    }
    return names;
}

std::vector<NamedFiles> pairs_of_files_among(const std::set<std::string>& literals) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kEndings{{{".in", ".out"},
                                                                                     {".inp", ".out"},
                                                                                     {".IN", ".OUT"},
                                                                                     {".INP", ".OUT"},
                                                                                     {"input.txt", "output.txt"},
                                                                                     {"INPUT.TXT", "OUTPUT.TXT"},
                                                                                     {"in.txt", "out.txt"}}};
    std::vector<NamedFiles> pairs;
    for (const auto& [input, output] : kEndings) {
        std::set<std::string> stems = stems_before(literals, input);
        const std::set<std::string> of_outputs = stems_before(literals, output);
        std::erase_if(stems, [&](const std::string& stem) { return !of_outputs.contains(stem); });
        if (input.starts_with('.') && stems.contains("")) {
            stems.merge(stems_before(literals, ""));
            stems.erase("");
        }
        for (const std::string& stem : stems) {
            if (pairs.size() < kMostNames) pairs.push_back({stem + std::string(input), stem + std::string(output)});
        }
    }
    return pairs;
}

const char* ReopenedStream::name() const {
    return kStreamNames.at(static_cast<std::size_t>(descriptor));
}

std::vector<ReopenedStream> streams_reopened_in(const std::vector<Code>& files) {
    std::vector<ReopenedStream> streams;
    for (const Code& code : files) {
        for (std::size_t at = 0; at < code.size() && streams.size() < kMostNames; ++at) {
            const auto* const stream = std::ranges::find(kStreamNames, stream_reopened_at(code, at));
            if (stream == kStreamNames.end()) continue;
            const std::string path(without_dot_folder(code[at + 2].inside()));
            if (!path.empty() && std::ranges::count(streams, path, &ReopenedStream::path) == 0)
                streams.push_back({static_cast<int>(stream - kStreamNames.begin()), path, false});
        }
    }
    for (ReopenedStream& stream : streams) {
        std::ptrdiff_t mentions = 0;
        for (const Code& code : files) {
            mentions += std::ranges::count_if(code.tokens(), [&](const Token& token) {
                return token.is_literal() && without_dot_folder(token.inside()) == stream.path;
            });
        }
        stream.is_guarded = mentions > 1;
    }
    std::ranges::sort(streams, {}, &ReopenedStream::descriptor);
    return streams;
}

}  // namespace judge
