#include "toolchain/precompiled/opening.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/paths.h"
#include "source/directives.h"

// To end the opening early is always right, and only slower. So it ends at anything that is not known to be safe.

namespace judge {
namespace {

struct OpeningLine {
    enum Kind { include, macro, optimize, target, other };

    Kind kind;
    std::string text;
    std::string subject = {};  ///< The header or macro.
    Strings tested = {};       ///< The names that a condition may depend on.
    std::string place = {};    ///< Where the source itself has this include, as FILE:LINE.
};

/// Whether it is slow to read even after the whole standard library. Other headers would only keep sources apart.
bool is_large_extension(std::string_view header) {
    const auto is_in = [&](const char* folder) { return header.starts_with(folder); };
    return is_in("ext/") || is_in("bits/extc++") || is_in("tr2/") || is_in("boost/") || header.ends_with("intrin.h");
}

/// Whether a `#pragma GCC optimize` leaves alone how constant expressions are worked out, which "Ofast" does not.
bool is_only_about_speed(const std::string& pragma) {
    const Code words(pragma, Syntax::plain);
    return std::ranges::all_of(words.names(), [](std::string_view word) {
        return is_one_of(
            word, {"pragma", "GCC", "optimize", "O2", "O3", "unroll", "loops", "inline", "no", "stack", "protector"});
    });
}

/// Pragmas for editors and other compilers have no effect, and a system header gives no warnings to turn off.
bool has_no_effect(const Directive& pragma) {
    return is_one_of(pragma.subject(), {"once", "region", "endregion", "comment", "warning", "optimize", "target"}) ||
           has_at(pragma.tokens, 3, {"diagnostic"}) || has_at(pragma.tokens, 2, {"GCC", "optimization"});
}

bool depends_on_place(std::string_view name) {
    return name.starts_with("__has_include") ||
           is_one_of(name, {"__has_embed", "__LINE__", "__COUNTER__", "__INCLUDE_LEVEL__"});
}

/// The line with one space for whatever parts two tokens. Nothing if a token goes on into another line.
std::optional<std::string> spelling_of(Tokens line) {
    std::string text(line.front().text);
    for (std::size_t i = 1; i < line.size(); ++i) {
        const std::string_view gap(line[i - 1].text.end(), line[i].text.begin());
        if (contains(line[i].text, "\n") || (gap.starts_with('\\') && gap.ends_with('\n'))) return std::nullopt;
        if (!gap.empty() && line[i - 1] != "#") text += ' ';
        text += line[i].text;
    }
    return text;
}

Strings names_among(Tokens tokens) {
    Strings names;
    for (const Token& token : tokens) {
        if (token.is_name()) names.emplace_back(token.text);
    }
    return names;
}

/// Each of its steps returns whether the opening goes on.
class OpeningReader {
public:
    OpeningReader(const std::vector<fs::path>& folders, const std::string& umbrella)
        : folders_(folders), umbrella_(umbrella) {}

    bool read(const fs::path& file) {
        constexpr std::size_t kMostFiles = 20;
        if (!files_read_.insert(fs::canonical(file)).second || files_read_.size() > kMostFiles) return false;
        const bool is_source = files_read_.size() == 1;
        const std::string text = read_text(file, kLargestSource);
        // What a trigraph means depends on the compiler's flags.
        const std::size_t trigraph = std::min(text.find("?\?/"), text.find("?\?="));
        const std::size_t outer = open_conditions_;
        Lexer lexer(text, Syntax::c_like);
        for (Directive line{lexer.next_line()}; !line.tokens.empty(); line = {lexer.next_line()}) {
            const bool leaves_branch = line.turns_condition() || line.name() == "endif";
            if (static_cast<std::size_t>(line.tokens.back().text.end() - text.data()) >= trigraph) return false;
            if ((leaves_branch && open_conditions_ == outer) || !add(line, file, is_source)) return false;
        }
        return open_conditions_ == outer;
    }

    std::vector<OpeningLine> worthwhile_lines() && {
        lines_.resize(worthwhile_.lines);
        lines_.insert(lines_.end(), worthwhile_.open_conditions, {OpeningLine::other, "#endif"});
        return std::move(lines_);
    }

private:
    bool add(const Directive& line, const fs::path& file, bool is_source) {
        const std::optional<std::string> text = spelling_of(line.tokens);
        if (!text) return false;
        if (!line.tokens.front().is_in_directive) {
            // This is the one statement that may be made twice, and it often stands among includes.
            lines_.push_back({OpeningLine::other, *text});
            return line.tokens.size() == 4 && has_at(line.tokens, 0, {"using", "namespace"}) && line.tokens[3] == ";";
        }
        if (line.includes_header()) return line.tokens.size() == 3 && add_include(line.tokens[2], file, is_source);
        if (line.name() == "pragma") return has_no_effect(line) || add_pragma(line, *text);
        if (!line.sets_macro()) return add_condition(line, *text);
        lines_.push_back({OpeningLine::macro, *text, std::string(line.subject())});
        names_in_macros_ = names_in_macros_ + names_among(line.arguments().subspan(1));
        // <cassert> has no guard, so it must find NDEBUG the same at each include, whichever of them reach it.
        return line.subject() != "NDEBUG" || !has_header();
    }

    bool add_pragma(const Directive& line, const std::string& text) {
        const bool is_target = has_at(line.tokens, 2, {"GCC", "target"});
        lines_.push_back({is_target ? OpeningLine::target : OpeningLine::optimize, text});
        // Below an include, no later header is sure to define a function: see Opening::stand_ins.
        return is_target ||
               (has_at(line.tokens, 2, {"GCC", "optimize"}) && (!has_header() || is_only_about_speed(text)));
    }

    bool add_condition(const Directive& line, const std::string& text) {
        if (line.opens_condition()) ++open_conditions_;
        if (line.name() == "endif") --open_conditions_;
        // An expression may reach any name through the macros above it.
        const bool is_expression = is_one_of(line.name(), {"if", "elif"});
        const Strings tested = names_among(line.arguments()) + (is_expression ? names_in_macros_ : Strings());
        lines_.push_back({.kind = OpeningLine::other, .text = text, .tested = tested});
        const bool is_condition = line.opens_condition() || line.turns_condition() || line.name() == "endif";
        return is_condition && std::ranges::none_of(tested, depends_on_place);
    }

    /// The local files that the compiler might take for an include.
    std::set<fs::path> local_files_for(const Token& header, const fs::path& includer) const {
        const fs::path beside = includer.parent_path() / header.inside();
        if (is_quoted(header) && is_there(beside)) return {beside};
        std::set<fs::path> found;
        for (const fs::path& folder : folders_) {
            if (is_there(folder / header.inside())) found.insert(folder / header.inside());
        }
        return found;
    }

    bool add_include(const Token& header, const fs::path& includer, bool is_source) {
        if (const std::set<fs::path> local = local_files_for(header, includer); !local.empty()) {
            const fs::path& file = *local.begin();
            // The compiler's own folders may come before one below /usr, whatever the flags say.
            const bool is_sure = local.size() == 1 && !is_within(file, "/usr/include") &&
                                 !is_within(file, "/usr/local/include") && fs::is_regular_file(file);
            return is_sure && !has_umbrella_ && read(file);
        }
        const std::string name(header.inside());
        if (name.starts_with('/') || contains(name, "..") || contains(name, ">")) return false;
        lines_.push_back({.kind = OpeningLine::include,
                          .text = fmt::format("#include <{}>", name),
                          .subject = name,
                          .place = is_source ? fmt::format("{}:{}", includer.native(), header.line) : ""});
        if (!has_umbrella_ || is_large_extension(name)) worthwhile_ = {lines_.size(), open_conditions_};
        has_umbrella_ = has_umbrella_ || name == umbrella_;
        return true;
    }

    bool has_header() const { return worthwhile_.lines > 0; }

    const std::vector<fs::path>& folders_;
    const std::string& umbrella_;
    std::set<fs::path> files_read_;
    std::vector<OpeningLine> lines_;
    std::size_t open_conditions_ = 0;
    Strings names_in_macros_;
    bool has_umbrella_ = false;
    /// How things stood after the last include that is worth precompiling.
    struct {
        std::size_t lines = 0;
        std::size_t open_conditions = 0;
    } worthwhile_;
};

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

/// The precompiled lines define this where they have read the umbrella, and the umbrella's stand-in undefines it.
constexpr const char* kHasUmbrella = "JUDGE_HAS_UMBRELLA";

std::string stand_in_for(const std::string& header, bool is_umbrella) {
    const std::string real = fmt::format("#include_next <{}>\n", header);
    return "#pragma GCC system_header\n" +
           (is_umbrella ? fmt::format("#ifdef {0}\n#undef {0}\n#else\n{1}#endif\n", kHasUmbrella, real) : real);
}

std::string function_for_stand_in(std::size_t number) {
    return fmt::format(
        "#ifndef JUDGE_STAND_IN_{0}\n"
        "#define JUDGE_STAND_IN_{0}\n"
        "extern \"C++\" {{ template <class> void judge_stand_in_{0}() {{}} }}\n"
        "#endif\n",
        number);
}

}  // namespace

std::optional<Opening> opening_of(const fs::path& source, const std::vector<fs::path>& folders,
                                  const std::string& umbrella) {
    OpeningReader reader(folders, umbrella);
    try {
        reader.read(source);
    } catch (const std::runtime_error&) {
        return std::nullopt;  // The compiler will say what is wrong with the file, if it needs it.
    }
    const std::vector<OpeningLine> lines = std::move(reader).worthwhile_lines();
    if (lines.empty()) return std::nullopt;

    Opening opening;
    auto [text, after] = frame_for(lines);
    bool is_optimized = false;
    for (const OpeningLine& line : lines) {
        text.push_back(line.text);
        is_optimized = is_optimized || line.kind == OpeningLine::optimize;
        opening.macros.insert(line.tested.begin(), line.tested.end());
        if (line.kind == OpeningLine::macro) opening.macros.insert(line.subject);
        if (!line.place.empty()) opening.places[text.size()] = line.place;
        const bool is_umbrella = line.kind == OpeningLine::include && line.subject == umbrella;
        if (is_umbrella) text.push_back(fmt::format("#define {}", kHasUmbrella));
        if (line.kind == OpeningLine::include && (is_optimized || is_umbrella)) {
            opening.stand_ins.emplace(line.subject, stand_in_for(line.subject, is_umbrella) +
                                                        (is_optimized ? function_for_stand_in(text.size()) : ""));
        }
    }
    opening.header = joined(text + after, "\n") + '\n';
    return opening;
}

}  // namespace judge
