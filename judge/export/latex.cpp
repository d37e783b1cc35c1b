#include "export/latex.h"

#include <memory>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include "base/text.h"

namespace judge {
namespace {

using MarkdownTree = std::unique_ptr<cmark_node, void (*)(cmark_node*)>;

/// The library escapes all text, and its table cells can hold little else. So LaTeX that is to stay as it is goes
/// through it as a number between two of these, a code point that Unicode keeps for such use.
constexpr std::string_view kRawMark = "\uFDD0";

cmark_node* literal_node(cmark_node_type type, const char* text) {
    cmark_node* const node = cmark_node_new(type);
    cmark_node_set_literal(node, text);
    return node;
}

cmark_node* raw_latex(std::string latex, Strings& kept) {
    kept.push_back(std::move(latex));
    return literal_node(CMARK_NODE_TEXT, fmt::format("{0}{1}{0}", kRawMark, kept.size() - 1).c_str());
}

std::string with_raw_latex(std::string_view text, const Strings& kept) {
    std::string result;
    for (std::size_t open = text.find(kRawMark); open != std::string_view::npos; open = text.find(kRawMark)) {
        const std::size_t close = text.find(kRawMark, open + 1);
        result.append(text.substr(0, open)).append(kept.at(std::stoul(&text[open + kRawMark.size()])));
        text.remove_prefix(close + kRawMark.size());
    }
    return result.append(text);
}

/// The parser calls this at each $ outside code. Null leaves it as text.
cmark_node* match_formula(cmark_syntax_extension* extension, cmark_parser* /*unused*/, cmark_node* /*unused*/,
                          unsigned char first, cmark_inline_parser* text) {
    if (first != '$') return nullptr;
    int offset = cmark_inline_parser_get_offset(text);
    const auto byte_at = [&](int at) { return static_cast<char>(cmark_inline_parser_peek_at(text, at)); };
    const int signs = byte_at(offset + 1) == '$' ? 2 : 1;
    std::string formula;
    for (offset += signs; byte_at(offset) != '$' || byte_at(offset + signs - 1) != '$'; ++offset) {
        if (byte_at(offset) == '\\') formula += byte_at(offset++);
        if (byte_at(offset) == '\0') return nullptr;
        formula += byte_at(offset);
    }
    cmark_inline_parser_set_offset(text, offset + signs);
    return raw_latex(signs == 2 ? "\\[" + formula + "\\]" : '$' + formula + '$',
                     *static_cast<Strings*>(cmark_syntax_extension_get_private(extension)));
}

MarkdownTree parse_markdown(std::string_view markdown, Strings& kept) {
    cmark_mem* const memory = cmark_get_default_mem_allocator();
    cmark_syntax_extension* const formulas = cmark_syntax_extension_new("formulas");
    cmark_syntax_extension_set_match_inline_func(formulas, match_formula);
    cmark_syntax_extension_set_private(formulas, &kept, nullptr);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the library keeps characters in a list of pointers.
    cmark_syntax_extension_set_special_inline_chars(formulas,
                                                    cmark_llist_append(memory, nullptr, reinterpret_cast<void*>('$')));
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser* const parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, formulas);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, markdown.data(), markdown.size());
    MarkdownTree tree(cmark_parser_finish(parser), cmark_node_free);
    cmark_parser_free(parser);
    cmark_syntax_extension_free(memory, formulas);
    return tree;
}

/// Changes a node for which the library's own LaTeX does not suit a statement. Returns what replaces it, or null.
cmark_node* adapt(cmark_node* node, Strings& kept) {
    switch (cmark_node_get_type(node)) {
        case CMARK_NODE_HEADING:
            cmark_node_set_heading_level(node, cmark_node_get_heading_level(node) > 2 ? 2 : 1);
            return nullptr;
        case CMARK_NODE_IMAGE:
            return raw_latex(fmt::format("\\includegraphics[width=0.6\\textwidth]{{{}}}", cmark_node_get_url(node)),
                             kept);
        // The library would drop HTML, and with it text such as "a<b and c>d".
        case CMARK_NODE_HTML_INLINE:
            return literal_node(CMARK_NODE_TEXT, cmark_node_get_literal(node));
        case CMARK_NODE_HTML_BLOCK:
            return literal_node(CMARK_NODE_CODE_BLOCK, cmark_node_get_literal(node));
        default:
            return nullptr;
    }
}

std::string latex_of(const MarkdownTree& tree) {
    const std::unique_ptr<char, void (*)(void*)> text(cmark_render_latex(tree.get(), CMARK_OPT_DEFAULT, 0), std::free);
    return text.get();
}

}  // namespace

std::string latex_from_markdown(std::string_view markdown, const std::string& title) {
    Strings kept;
    const MarkdownTree statement = parse_markdown(replace_all(markdown, kRawMark, ""), kept);
    std::vector<cmark_node*> nodes{statement.get()};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (cmark_node* child = cmark_node_first_child(nodes[i]); child != nullptr; child = cmark_node_next(child))
            nodes.push_back(child);
    }
    // Children go first, since replacing a node frees them.
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        cmark_node* const replacement = adapt(*node, kept);
        if (replacement != nullptr && cmark_node_replace(*node, replacement) != 0) cmark_node_free(*node);
    }
    // Sections have no numbers, and a table stays where it was written.
    std::string body = latex_of(statement);
    for (const auto& [from, to] : {std::pair("\\section{", "\\section*{"),
                                   {"\\subsection{", "\\subsection*{"},
                                   {"\\begin{table}", "\\begin{center}"},
                                   {"\\end{table}", "\\end{center}"}})
        body = replace_all(body, from, to);
    const MarkdownTree name(literal_node(CMARK_NODE_TEXT, title.c_str()), cmark_node_free);
    return fmt::format("\\problemname{{{}}}\n\n{}", trim(latex_of(name)), with_raw_latex(body, kept));
}

}  // namespace judge
