#include "toolchain/precompiled/opening.h"

#include <algorithm>

#include "source/source_files.h"

namespace judge {
namespace {

constexpr const char* kPush = "#pragma GCC push_options";
constexpr const char* kPop = "#pragma GCC pop_options";

/// The lines around an opening that leave nothing of it but what its headers declare and define.
struct Frame {
    Strings before;
    Strings after;
};

Frame frame_for(const std::vector<OpeningLine>& lines) {
    Frame frame;
    std::set<std::string> macros;
    for (const OpeningLine& line : lines) {
        if (line.kind == OpeningLine::macro && macros.insert(line.subject).second) {
            frame.before.push_back(fmt::format("#pragma push_macro(\"{}\")", line.subject));
            frame.after.push_back(fmt::format("#pragma pop_macro(\"{}\")", line.subject));
        }
    }
    const auto sets_options = [](const OpeningLine& line) {
        return line.kind == OpeningLine::optimize || line.kind == OpeningLine::target;
    };
    if (std::ranges::none_of(lines, sets_options)) return frame;
    frame.before.emplace_back(kPush);
    frame.after.emplace_back(kPop);
    // GCC takes back macros such as __FAST_MATH__ only if no function lies between the pragma and the pop.
    for (const OpeningLine& line : lines) {
        if (line.kind == OpeningLine::optimize) frame.after.insert(frame.after.end(), {kPush, line.text, kPop});
    }
    return frame;
}

std::string stand_in_for(const std::string& header, std::size_t number) {
    return fmt::format(
        "#pragma GCC system_header\n"
        "#include_next <{0}>\n"
        "#ifndef JUDGE_STAND_IN_{1}\n"
        "#define JUDGE_STAND_IN_{1}\n"
        "extern \"C++\" {{ template <class> void judge_stand_in_{1}() {{}} }}\n"
        "#endif\n",
        header, number);
}

}  // namespace

Opening opening_of(const std::vector<OpeningLine>& lines) {
    Opening opening;
    auto [text, after] = frame_for(lines);
    bool is_optimized = false;
    for (const OpeningLine& line : lines) {
        text.push_back(line.text);
        is_optimized = is_optimized || line.kind == OpeningLine::optimize;
        if (line.kind == OpeningLine::macro) opening.macros.insert(line.subject);
        if (line.kind == OpeningLine::opens_condition || line.kind == OpeningLine::turns_condition)
            opening.macros.insert(line.names.begin(), line.names.end());
        if (line.kind != OpeningLine::include) continue;
        opening.places[text.size()] = line.places;
        if (is_optimized) opening.stand_ins.emplace(line.subject, stand_in_for(line.subject, text.size()));
    }
    opening.header = joined(text + after, "\n") + '\n';
    return opening;
}

bool sets_any_of(std::string_view text, const std::set<std::string>& macros) {
    return std::ranges::any_of(split(text, '\n'), [&](std::string_view line) {
        if (!trim(line).starts_with('#')) return false;
        const std::vector<std::string_view> tokens = names_and_signs(line);
        return tokens.size() > 2 && (tokens[1] == "define" || tokens[1] == "undef") &&
               macros.contains(std::string(tokens[2]));
    });
}

}  // namespace judge
