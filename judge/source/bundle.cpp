#include "source/bundle.h"

#include <algorithm>
#include <map>
#include <optional>

#include "base/encoding.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "source/directives.h"

namespace judge {
namespace {

/// Whether any of the source's code stands before the first of these directives, or after the last.
bool has_code_around(std::string_view source, const std::vector<Directive>& directives) {
    const char* const begin = directives.front().tokens.front().text.data();
    const char* const end = directives.back().tokens.back().text.data();
    Lexer lexer(source, Syntax::c_like);
    while (const std::optional<Token> token = lexer.next()) {
        const bool is_code = token->kind != Token::Kind::comment && !token->is_in_directive;
        if (is_code && (token->text.data() < begin || token->text.data() > end)) return true;
    }
    return false;
}

/// The macro of an #ifndef, #define ... #endif around all of a header.
std::optional<std::string> guard_of(std::string_view source, std::vector<Directive> directives) {
    std::erase_if(directives, [](const Directive& directive) { return directive.is_pragma_once(); });
    if (directives.size() < 3 || directives[1].name() != "define") return std::nullopt;
    const std::string macro(directives[1].subject());
    std::string test;
    for (const Token& token : directives.front().tokens) test += token.text;
    if (!is_one_of(test, {"#ifndef" + macro, "#if!defined" + macro, "#if!defined(" + macro + ')'})) return std::nullopt;
    int depth = 0;
    for (const Directive& directive : directives) {
        depth += static_cast<int>(directive.opens_condition()) - static_cast<int>(directive.name() == "endif");
        if ((depth == 0) != (&directive == &directives.back()) || (depth == 1 && directive.turns_condition()))
            return std::nullopt;
    }
    return has_code_around(source, directives) ? std::nullopt : std::optional(macro);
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

    bool is_surely_defined(std::string_view macro) const {
        return std::ranges::any_of(
            branches_, [&](const std::set<std::string>& macros) { return macros.contains(std::string(macro)); });
    }

    std::optional<fs::path> find(const Token& header, const fs::path& from) const {
        const std::string_view name = header.inside();
        std::vector<fs::path> folders = include_folders_;
        if (is_quoted(header)) folders.insert(folders.begin(), from.parent_path());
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
        const std::vector<Directive> directives = directives_in(text);
        const std::optional<std::string> guard = guard_of(text, directives);
        // #pragma once means nothing in one file, so a macro stands in for it.
        const auto pragma = std::ranges::find_if(directives, &Directive::is_pragma_once);
        const bool once = pragma != directives.end();
        const std::string stand_in = once ? macro_for(file) : "";
        if ((guard && is_surely_defined(*guard)) || (once && is_surely_defined(stand_in))) return;
        // A looser guard, with more lines or an #else, is at least heeded where a header leads back to itself.
        const bool is_open = std::ranges::count(open_files_, fs::canonical(file)) > 0;
        if (is_open && directives.front().name() == "ifndef" && is_surely_defined(directives.front().subject()) &&
            directives.back().name() == "endif")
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
        const char* copied = text.begin();
        const auto leave_out = [&](const Token& first, const Token& last) {
            result_.text.append(copied, first.text.begin());
            copied = last.text.end();
        };
        int nesting = 0;
        for (const Directive& directive : directives) {
            const std::vector<Token>& tokens = directive.tokens;
            if (directive.name() == "endif") --nesting;
            const bool is_guard =
                guard_is_open && nesting == 0 && (directive.opens_condition() || directive.name() == "endif");
            if (directive.opens_condition()) ++nesting;
            if (!is_guard) follow(directive);

            // A local header is there now, and will not be where the bundle is compiled.
            for (std::size_t i = 2; is_one_of(directive.name(), {"if", "elif"}) && i + 3 < tokens.size(); ++i) {
                if (!tokens[i].text.starts_with("__has_include") || !tokens[i + 2].is_literal()) continue;
                if (const std::optional<fs::path> header = find(tokens[i + 2], file)) {
                    result_.headers.insert(header->lexically_normal());
                    leave_out(tokens[i], tokens[i + 3]);
                    result_.text += '1';
                }
            }

            const std::optional<fs::path> header = directive.includes_header() ? find(tokens[2], file) : std::nullopt;
            if (directive.includes_header() && !header && is_quoted(tokens[2]) && branches_.size() == 1)
                result_.unresolved.push_back(fmt::format("{}:{}: {}", file, tokens[0].line, directive.subject()));
            if (!header && !directive.is_pragma_once()) continue;
            leave_out(tokens.front(), tokens.back());
            if (copied != text.end() && *copied == '\n') ++copied;
            if (header) {
                result_.headers.insert(header->lexically_normal());
                put(*header);
            } else {
                result_.text += for_pragma;
            }
        }
        result_.text.append(copied, text.end());
    }

    void follow(const Directive& directive) {
        const std::string macro(directive.subject());
        if (directive.opens_condition()) branches_.emplace_back();
        if (directive.turns_condition() && branches_.size() > 1) branches_.back().clear();
        if (directive.name() == "endif" && branches_.size() > 1) branches_.pop_back();
        if (directive.name() == "define") {
            branches_.back().insert(macro);
            possibly_defined_.insert(macro);
        }
        if (directive.name() != "undef") return;
        undefined_.insert(macro);
        for (std::set<std::string>& macros : branches_) macros.erase(macro);
    }

    std::string macro_for(const fs::path& file) {
        return fmt::format("BUNDLED_HEADER_{}",
                           numbers_.try_emplace(fs::canonical(file), numbers_.size() + 1).first->second);
    }

    const std::vector<fs::path>& include_folders_;
    Bundle result_;
    /// The top level and each open condition have an entry, with the macros that are defined whenever it is read.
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
