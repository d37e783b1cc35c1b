#include "jobs/export/latex.h"

#include <algorithm>
#include <array>
#include <memory>

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>

#include "base/text.h"

// In some releases, the header that declares this includes one that is not installed.
extern "C" void cmark_gfm_core_extensions_ensure_registered();

namespace judge {
namespace {

using MarkdownTree = std::unique_ptr<cmark_node, void (*)(cmark_node*)>;

/// LaTeX that must stay as it is goes through the library as its index between two of these, a code point that
/// Unicode keeps for such use.
constexpr std::string_view kRawMark = "\uFDD0";

std::string placeholder_for(std::string latex, Strings& kept) {
    kept.push_back(std::move(latex));
    return fmt::format("{0}{1}{0}", kRawMark, kept.size() - 1);
}

std::string with_kept_latex(std::string_view text, const Strings& kept) {
    std::string result;
    for (std::size_t open = text.find(kRawMark); open != std::string_view::npos; open = text.find(kRawMark)) {
        result.append(text.substr(0, open));
        text.remove_prefix(open + kRawMark.size());
        const std::string index(text.substr(0, text.find(kRawMark)));
        result += kept.at(std::stoul(index));
        text.remove_prefix(index.size() + kRawMark.size());
    }
    return result.append(text);
}

/// Lists labels such as "[^1]" in the order of their definitions, which are lines that open with one and a colon.
Strings footnote_labels(std::string_view text) {
    Strings labels;
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t close = line.find(']');
        if (line.starts_with("[^") && close != std::string_view::npos && line.substr(close).starts_with("]:"))
            labels.emplace_back(line.substr(0, close + 1));
    }
    return labels;
}

/// If `text` opens with a label, moves it to `result` as a raised number. A footnote stays where it is defined, since
/// one of LaTeX's own would be lost in a table. The library's footnotes are not used: 0.29 garbles some texts with
/// them.
bool take_footnote_label(std::string_view& text, const Strings& labels, std::string& result, Strings& kept) {
    if (!text.starts_with("[^")) return false;
    const auto label = std::ranges::find_if(labels, [&](const std::string& one) { return text.starts_with(one); });
    if (label == labels.end()) return false;
    text.remove_prefix(label->size());
    if (text.starts_with(':') && (result.empty() || result.ends_with('\n'))) {
        text.remove_prefix(1);
        result += '\n';
    }
    result += placeholder_for(fmt::format("\\textsuperscript{{{}}}", label - labels.begin() + 1), kept);
    return true;
}

/// Formulas are taken out before parsing, since a | or a line in one could pass for a table, a list or a heading.
/// A formula ends within its paragraph, and there is none in `code`. The labels of footnotes go the same way.
std::string without_formulas(std::string_view text, Strings& kept) {
    const Strings labels = footnote_labels(text);
    std::string result;
    while (!text.empty()) {
        if (take_footnote_label(text, labels, result, kept)) continue;
        const std::string_view opener = text.substr(0, text.find_first_not_of(text.front()));
        std::size_t size = text.front() == '\\' ? 2 : opener.size();
        std::size_t close = opener.front() == '`' ? text.find(opener, size) : std::string_view::npos;
        for (std::size_t at = size; opener.front() == '$' && at < text.size() && close > at; ++at) {
            if (text.substr(at).starts_with("\n\n")) break;
            if (text.substr(at).starts_with(opener)) close = at;
            if (text[at] == '\\') ++at;
        }
        if (close != std::string_view::npos) size += close;
        std::string piece(text.substr(0, size));
        text.remove_prefix(piece.size());
        if (opener == "$$" && size > 2) piece = "\\[" + piece.substr(2, size - 4) + "\\]";
        if (opener.front() == '$' && size > opener.size()) piece = placeholder_for(piece, kept);
        result += piece;
    }
    return result;
}

cmark_node* literal_node(cmark_node_type type, const std::string& text) {
    cmark_node* const node = cmark_node_new(type);
    cmark_node_set_literal(node, text.c_str());
    return node;
}

/// Changes a node for which the library's own LaTeX does not suit a statement. Returns what replaces it, or null.
cmark_node* adapt(cmark_node* node, Strings& kept) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HEADING) cmark_node_set_heading_level(node, cmark_node_get_heading_level(node) > 2 ? 2 : 1);
    // The library would drop HTML, and with it text such as "a<b and c>d".
    if (type == CMARK_NODE_HTML_INLINE) return literal_node(CMARK_NODE_TEXT, cmark_node_get_literal(node));
    if (type == CMARK_NODE_HTML_BLOCK) return literal_node(CMARK_NODE_CODE_BLOCK, cmark_node_get_literal(node));
    if (type != CMARK_NODE_IMAGE) return nullptr;
    const std::string file = with_kept_latex(cmark_node_get_url(node), kept);
    return literal_node(CMARK_NODE_TEXT,
                        placeholder_for("\\includegraphics[width=0.6\\textwidth]{" + file + '}', kept));
}

/// In the library's LaTeX, sections are numbered, tables float, a rule does not compile, a list that starts at 3 shows
/// a 4, and quotes need a package.
constexpr std::array<std::pair<const char*, const char*>, 9> kCorrections{{
    {R"(\section{)", R"(\section*{)"},
    {R"(\subsection{)", R"(\subsection*{)"},
    {R"(\begin{table})", R"(\begin{center})"},
    {R"(\end{table})", R"(\end{center})"},
    {R"({\linethickness})", "{0.5pt}"},
    {R"(\setcounter{enumi})", R"(\setcounter{enumi}{-1}\addtocounter{enumi})"},
    {R"(\setcounter{enumii})", R"(\setcounter{enumii}{-1}\addtocounter{enumii})"},
    {R"(\textquotesingle{})", "'"},
    {R"(\textquotedbl{})", "\""},
}};

std::string latex_of(const MarkdownTree& tree) {
    const std::unique_ptr<char, void (*)(void*)> rendered(cmark_render_latex(tree.get(), CMARK_OPT_DEFAULT, 0),
                                                          std::free);
    std::string text = rendered.get();
    for (const auto& [from, to] : kCorrections) text = replace_all(text, from, to);
    return text;
}

}  // namespace

std::string latex_from_markdown(std::string_view markdown, const std::string& title) {
    Strings kept;
    const std::string text = without_formulas(replace_all(markdown, kRawMark, ""), kept);
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                        cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser.get(), text.data(), text.size());
    const MarkdownTree statement(cmark_parser_finish(parser.get()), cmark_node_free);

    // A node may be replaced once the walk has left it. HTML nodes are only ever entered.
    const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(statement.get()), cmark_iter_free);
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node* const node = cmark_iter_get_node(walk.get());
        const bool is_left_later =
            cmark_node_get_type(node) == CMARK_NODE_IMAGE || cmark_node_get_type(node) == CMARK_NODE_HEADING;
        if (is_left_later && cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER) continue;
        cmark_node* const replacement = adapt(node, kept);
        if (replacement != nullptr && cmark_node_replace(node, replacement) != 0) cmark_node_free(node);
    }
    return fmt::format("{}\n\n{}", latex_problem_name(title), with_kept_latex(latex_of(statement), kept));
}

std::string latex_problem_name(const std::string& title) {
    const std::string name(trim(latex_of(MarkdownTree(literal_node(CMARK_NODE_TEXT, title), cmark_node_free))));
    // The legacy format takes the name from here, and asks for it in plain if it has any LaTeX.
    return fmt::format(
        "\\problemname{{{}}}{}", name,
        name == title ? "" : fmt::format("\n%% plainproblemname: {}\n", joined(split_words(title), " ")));
}

}  // namespace judge
