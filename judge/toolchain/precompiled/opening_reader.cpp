// To end the opening early is always right, and only slower. So it ends at anything that is not known to be safe.
#include "toolchain/precompiled/opening_reader.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/encoding.h"
#include "base/paths.h"
#include "source/code_lines.h"
#include "source/source_files.h"

namespace judge {
namespace {

/// Only the compiler knows which branch of a condition it takes. One that ends the opening defines this.
constexpr const char* kEnded = "JUDGE_OPENING_HAS_ENDED";
constexpr std::size_t kMostFiles = 20;

/// Whether it is slow to read even after the whole standard library. Other headers would only keep sources apart.
bool is_large_extension(std::string_view header) {
    const auto is_in = [&](const char* folder) { return header.starts_with(folder); };
    return is_in("ext/") || is_in("bits/extc++") || is_in("tr2/") || is_in("boost/") || header.ends_with("intrin.h");
}

/// Whether a `#pragma GCC optimize` leaves alone how constant expressions are worked out, which "Ofast" does not.
bool is_only_about_speed(const OpeningLine& pragma) {
    const Strings known{"GCC", "optimize", "O2", "O3", "unroll", "loops", "inline", "no", "stack", "protector"};
    return std::ranges::all_of(pragma.names,
                               [&](const std::string& name) { return std::ranges::count(known, name) > 0; });
}

bool depends_on_place(std::string_view name) {
    return name.starts_with("__has_include") || name == "__has_embed" || name == "__LINE__" || name == "__COUNTER__" ||
           name == "__INCLUDE_LEVEL__";
}

class OpeningReader {
public:
    OpeningReader(const std::vector<fs::path>& folders, const std::string& umbrella)
        : folders_(folders), umbrella_(umbrella) {}

    void read(const fs::path& file, const Strings& included_from) {
        files_.insert(file);
        const CodeLines code = leading_code_lines(read_text(file, kLargestSource));
        const std::size_t outer = conditions_.size();
        for (auto at = code.lines.begin(); at != code.lines.end() && !has_ended_; ++at) {
            const OpeningLine line = classify_line(at->text);
            if (skips(line)) continue;
            const bool is_guard = !included_from.empty() && at == code.lines.begin() &&
                                  line.text.starts_with("#ifndef") && at + 1 != code.lines.end() &&
                                  classify_line(at[1].text).subject == line.subject;
            if (line.kind == OpeningLine::include) {
                include(line, file, Strings{fmt::format("{}:{}", file.native(), at->number)} + included_from);
            } else if (line.kind == OpeningLine::opens_condition) {
                conditions_.push_back(is_guard ? Condition::guard : Condition::unknown);
                add_condition(line);
            } else if (line.kind == OpeningLine::turns_condition || line.kind == OpeningLine::closes_condition) {
                conditions_.size() > outer ? leave_branch(line) : end();
            } else {
                add_statement(line);
            }
        }
        if (!code.is_whole || conditions_.size() != outer) end();
    }

    std::vector<OpeningLine> lines() && {
        lines_.resize(worthwhile_.lines);
        lines_.insert(lines_.end(), worthwhile_.open_conditions, {.text = "#endif"});
        return std::move(lines_);
    }

private:
    enum class Condition { guard, unknown };

    bool is_certain() const { return std::ranges::count(conditions_, Condition::unknown) == 0; }

    void end() { has_ended_ = true; }

    /// Ends the opening for a compiler that gets here.
    void end_branch() {
        if (is_certain()) return end();
        lines_.push_back(classify_line(fmt::format("#define {}", kEnded)));
        skipped_depth_ = 1;
        may_have_ended_ = true;
    }

    /// Whether the line is in the rest of a branch that has ended the opening.
    bool skips(const OpeningLine& line) {
        if (skipped_depth_ == 0) return false;
        if (line.kind == OpeningLine::opens_condition) ++skipped_depth_;
        if (line.kind == OpeningLine::closes_condition ||
            (line.kind == OpeningLine::turns_condition && skipped_depth_ == 1))
            --skipped_depth_;
        return skipped_depth_ > 0;
    }

    void add(OpeningLine line) {
        if (may_have_ended_) lines_.push_back({.text = fmt::format("#ifndef {}", kEnded)});
        lines_.push_back(std::move(line));
        if (may_have_ended_) lines_.push_back({.text = "#endif"});
    }

    void add_condition(OpeningLine line) {
        // An expression may reach any name through the macros above it.
        if (line.text.starts_with("#if ") || line.text.starts_with("#elif ")) line.names = line.names + in_macros_;
        if (std::ranges::any_of(line.names, depends_on_place)) end();
        lines_.push_back(std::move(line));
    }

    void leave_branch(const OpeningLine& line) {
        if (line.kind == OpeningLine::closes_condition) conditions_.pop_back();
        add_condition(line);
    }

    void add_statement(const OpeningLine& line) {
        if (line.kind == OpeningLine::no_effect) return;
        // <cassert> has no guard, so it must find NDEBUG the same at each include, whichever of them reach it.
        if (line.kind == OpeningLine::other || (line.subject == "NDEBUG" && has_header_)) return end_branch();
        if (line.kind == OpeningLine::macro)
            in_macros_.insert(in_macros_.end(), line.names.begin() + 1, line.names.end());
        if (line.kind == OpeningLine::optimize && has_header_ && !is_only_about_speed(line)) needs_function_ = true;
        add(line);
    }

    /// The local files that the compiler might take for an include.
    std::set<fs::path> candidates(const OpeningLine& line, const fs::path& includer) const {
        const fs::path beside = includer.parent_path() / line.subject;
        if (line.is_quoted && is_there(beside)) return {beside};
        std::set<fs::path> found;
        for (const fs::path& folder : folders_) {
            if (is_there(folder / line.subject)) found.insert(folder / line.subject);
        }
        return found;
    }

    void include(OpeningLine line, const fs::path& includer, const Strings& places) {
        if (const std::set<fs::path> local = candidates(line, includer); !local.empty()) {
            const fs::path& file = *local.begin();
            const auto is_same = [&](const fs::path& other) { return fs::equivalent(file, other); };
            // The compiler's own folders may come before one below /usr, whatever the flags say.
            const bool is_unsure = local.size() > 1 || file.native().starts_with("/usr/include/") ||
                                   file.native().starts_with("/usr/local/include/") || !fs::is_regular_file(file) ||
                                   std::ranges::any_of(files_, is_same);
            return is_unsure || has_umbrella_ || files_.size() > kMostFiles ? end_branch() : read(file, places);
        }
        if (line.subject.starts_with('/') || contains(line.subject, "..")) return end_branch();
        line.places = places;
        add_system_header(line);
    }

    void add_system_header(const OpeningLine& line) {
        const bool is_extension = is_large_extension(line.subject);
        const bool is_umbrella = line.subject == umbrella_;
        const bool is_first = (is_extension && !std::exchange(names_extension_, true)) ||
                              (is_umbrella && !std::exchange(names_umbrella_, true) && !names_extension_);
        if (is_first && is_certain() && !may_have_ended_) needs_function_ = false;
        add(line);
        if ((!has_umbrella_ || is_extension) && !needs_function_) worthwhile_ = {lines_.size(), conditions_.size()};
        has_header_ = true;
        has_umbrella_ = has_umbrella_ || (is_umbrella && is_certain());
    }

    const std::vector<fs::path>& folders_;
    const std::string& umbrella_;
    std::set<fs::path> files_;
    std::vector<OpeningLine> lines_;
    std::vector<Condition> conditions_;
    Strings in_macros_;
    /// How things stood after the last include that is worth precompiling.
    struct {
        std::size_t lines = 0;
        std::size_t open_conditions = 0;
    } worthwhile_;
    std::size_t skipped_depth_ = 0;
    bool has_header_ = false;
    bool has_umbrella_ = false;
    bool names_umbrella_ = false;
    bool names_extension_ = false;
    /// A pragma stands among the includes, and none after it is sure to define a function: see Opening::stand_ins.
    bool needs_function_ = false;
    bool may_have_ended_ = false;
    bool has_ended_ = false;
};

}  // namespace

std::vector<OpeningLine> read_opening_lines(const fs::path& source, const std::vector<fs::path>& folders,
                                            const std::string& umbrella) {
    OpeningReader reader(folders, umbrella);
    try {
        reader.read(source, {});
    } catch (const std::runtime_error&) {
        return {};  // The compiler will say what is wrong with the file, if it needs it.
    }
    return std::move(reader).lines();
}

}  // namespace judge
