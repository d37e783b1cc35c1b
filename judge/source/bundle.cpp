#include "source/bundle.h"

#include <algorithm>
#include <map>
#include <optional>

#include "base/encoding.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "source/directives.h"
#include "source/source_files.h"

namespace judge {
namespace {

/// The macro of an #ifndef, #define ... #endif around all of a header.
std::optional<std::string> guard_of(std::string_view code, std::vector<Directive> directives) {
    std::string rest(code);
    std::erase_if(directives, [&](const Directive& directive) {
        if (directive.is_pragma_once())
            rest.replace(directive.begin, directive.end - directive.begin, directive.end - directive.begin, ' ');
        return directive.is_pragma_once();
    });
    if (directives.size() < 3) return std::nullopt;
    const Directive& first = directives.front();
    const std::string& macro = directives[1].subject;
    const std::string test = first.name + joined(split_words(first.argument), "");
    const bool opens = test == "ifndef" + macro || test == "if!defined" + macro || test == "if!defined(" + macro + ')';
    if (!opens || directives[1].name != "define" || !trim(rest.substr(0, first.begin)).empty() ||
        !trim(rest.substr(directives.back().end)).empty())
        return std::nullopt;
    int depth = 0;
    for (const Directive& directive : directives) {
        depth += static_cast<int>(directive.opens_condition()) - static_cast<int>(directive.name == "endif");
        if ((depth == 0) != (&directive == &directives.back()) || (depth == 1 && directive.turns_condition()))
            return std::nullopt;
    }
    return macro;
}

class Bundler {
public:
    explicit Bundler(const std::vector<fs::path>& include_folders) : include_folders_(include_folders) {}

    Bundle run(const fs::path& source) {
        put(source);
        if (result_.headers.empty() && !needs_decoding(source)) result_.text = read_file(source, kLargestSource);
        return std::move(result_);
    }

private:
    static constexpr std::size_t kDeepest = 200;
    static constexpr std::size_t kMostInclusions = 20'000;

    bool is_surely_defined(const std::string& macro) const {
        return std::ranges::any_of(branches_,
                                   [&](const std::set<std::string>& macros) { return macros.contains(macro); });
    }

    std::optional<fs::path> find(char quote, std::string_view name, const fs::path& from) const {
        std::vector<fs::path> folders = include_folders_;
        if (quote == '"') folders.insert(folders.begin(), from.parent_path());
        for (const fs::path& folder : folders) {
            std::error_code missing;
            if (fs::is_regular_file(folder / name, missing)) return folder / name;
        }
        return std::nullopt;
    }

    void put(const fs::path& file) {
        throw_if_interrupted();
        if (open_files_.size() > kDeepest)
            throw Error("{} includes itself, and has neither an include guard nor #pragma once", file);
        if (++inclusions_ > kMostInclusions || result_.text.size() > kLargestSource.count) {
            throw Error("the bundle grows past the limit of {} includes or {} at {}; give the headers include guards",
                        kMostInclusions, describe(kLargestSource), file);
        }
        const std::string text = read_text(file, kLargestSource);
        const std::string code = code_only(text);
        const std::vector<Directive> directives = directives_in(text, code);
        const std::optional<std::string> guard = guard_of(code, directives);
        // #pragma once means nothing in one file, so a macro stands in for it.
        const auto pragma = std::ranges::find_if(directives, &Directive::is_pragma_once);
        const bool once = pragma != directives.end();
        const std::string stand_in = once ? macro_for(file) : "";
        if ((guard && is_surely_defined(*guard)) || (once && is_surely_defined(stand_in))) return;
        // A looser guard, with more lines or an #else, is at least heeded where a header leads back to itself.
        const bool is_open = std::ranges::count(open_files_, fs::canonical(file)) > 0;
        if (is_open && directives.front().name == "ifndef" && is_surely_defined(directives.front().subject) &&
            directives.back().name == "endif")
            return;

        // Under no condition, and for the first time, a header is sure to be read, and needs no stand-in.
        const bool seen = once && !possibly_defined_.insert(stand_in).second;
        const bool is_sure =
            once && std::ranges::count_if(directives.begin(), pragma, &Directive::opens_condition) <= (guard ? 1 : 0);
        const bool wrapped = once && (seen || !is_sure || branches_.size() > 1);
        if (wrapped) result_.text += fmt::format("#ifndef {}\n", stand_in);
        if (wrapped && is_sure) result_.text += fmt::format("#define {}\n", stand_in);
        if (is_sure) branches_.back().insert(stand_in);
        open_files_.push_back(fs::canonical(file));
        put_lines(file, text, directives, guard && !possibly_defined_.contains(*guard),
                  is_sure ? "" : fmt::format("#define {}\n", stand_in));
        open_files_.pop_back();
        if (guard && !undefined_.contains(*guard)) branches_.back().insert(*guard);
        if (!result_.text.empty() && !result_.text.ends_with('\n')) result_.text += '\n';
        if (wrapped) result_.text += "#endif\n";
    }

    /// With `guard_is_open`, the condition around the whole file is known to hold.
    void put_lines(const fs::path& file, std::string_view text, const std::vector<Directive>& directives,
                   bool guard_is_open, const std::string& for_pragma) {
        std::size_t copied = 0;
        int nesting = 0;
        for (const Directive& directive : directives) {
            if (directive.name == "endif") --nesting;
            const bool is_guard =
                guard_is_open && nesting == 0 && (directive.opens_condition() || directive.name == "endif");
            if (directive.opens_condition()) ++nesting;
            if (!is_guard) follow(directive);
            if (directive.name == "if" || directive.name == "elif") {
                result_.text += text.substr(copied, directive.begin - copied);
                put_condition(file, text.substr(directive.begin, directive.end - directive.begin));
                copied = directive.end;
            }
            const bool is_include = directive.name == "include" && !directive.subject.empty();
            const std::optional<fs::path> header =
                is_include ? find(directive.argument.front(), directive.subject, file) : std::nullopt;
            if (is_include && !header && directive.argument.starts_with('"') && branches_.size() == 1) {
                result_.unresolved.push_back(fmt::format("{}:{}: {}", file,
                                                         std::ranges::count(text.substr(0, directive.begin), '\n') + 1,
                                                         directive.subject));
            }
            if (!header && !directive.is_pragma_once()) continue;
            result_.text += text.substr(copied, directive.begin - copied);
            copied = directive.end + (text.substr(directive.end).starts_with('\n') ? 1 : 0);
            if (header) {
                result_.headers.insert(header->lexically_normal());
                put(*header);
            } else {
                result_.text += for_pragma;
            }
        }
        result_.text += text.substr(copied);
    }

    /// A local header is there now, and will not be where the bundle is compiled.
    void put_condition(const fs::path& file, std::string_view line) {
        for (std::size_t at = line.find("__has_include"); at != std::string_view::npos;
             at = line.find("__has_include")) {
            const std::size_t open = line.find_first_of("\"<", at);
            const std::size_t close = open == std::string_view::npos ? open : line.find_first_of("\">", open + 1);
            const std::size_t end = line.find(')', close);
            if (end == std::string_view::npos) break;
            const std::optional<fs::path> header = find(line[open], line.substr(open + 1, close - open - 1), file);
            if (header) result_.headers.insert(header->lexically_normal());
            result_.text.append(line.substr(0, header ? at : end + 1)).append(header ? "1" : "");
            line.remove_prefix(end + 1);
        }
        result_.text += line;
    }

    void follow(const Directive& directive) {
        if (directive.opens_condition()) branches_.emplace_back();
        if (directive.turns_condition() && branches_.size() > 1) branches_.back().clear();
        if (directive.name == "endif" && branches_.size() > 1) branches_.pop_back();
        if (directive.name == "define") {
            branches_.back().insert(directive.subject);
            possibly_defined_.insert(directive.subject);
        }
        if (directive.name != "undef") return;
        undefined_.insert(directive.subject);
        for (std::set<std::string>& macros : branches_) macros.erase(directive.subject);
    }

    std::string macro_for(const fs::path& file) {
        return fmt::format("BUNDLED_HEADER_{}",
                           numbers_.try_emplace(fs::canonical(file), numbers_.size() + 1).first->second);
    }

    const std::vector<fs::path>& include_folders_;
    Bundle result_;
    /// For the file's top level and each open condition, the macros that are defined whenever it is read.
    std::vector<std::set<std::string>> branches_{1};
    std::set<std::string> possibly_defined_;
    std::set<std::string> undefined_;
    std::vector<fs::path> open_files_;
    std::map<fs::path, std::size_t> numbers_;
    std::size_t inclusions_ = 0;
};

}  // namespace

Bundle bundle(const fs::path& source, const std::vector<fs::path>& include_folders) {
    return Bundler(include_folders).run(source);
}

}  // namespace judge
