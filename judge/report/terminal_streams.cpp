#include "base/escape.h"
#include "base/files.h"
#include "report/terminal.h"

namespace judge {
namespace {

void write_stream(const fs::path& path, std::string_view label, const Style& style, const Sink& sink) {
    sink(style.faint(fmt::format("--- {}{}", label, fs::is_empty(path) ? " (empty)" : "")) + '\n');
    std::string rest;
    read_in_pieces(path, [&](std::string_view bytes) {
        // The last character may go on in the next piece.
        std::size_t end = rest.append(bytes).size() - 1;
        for (int more = 3; more > 0 && end > 0 && (rest[end] & 0xC0) == 0x80; --more) --end;
        sink(printable_lines(std::string_view(rest).substr(0, end)));
        rest.erase(0, end);
    });
    if (!rest.empty()) sink(printable_lines(rest) + (rest.ends_with('\n') ? "" : "\n"));
}

}  // namespace

void write_case_streams(const CaseStreams& streams, const Style& style, const Sink& sink) {
    const CaseResult& result = streams.result;
    sink(fmt::format("{}  {}   {}   {}\n", style.as(result.verdict, name_of(result.verdict)),
                     style.bold(printable(result.name)), describe(result.cpu), describe(result.memory)));
    write_stream(streams.output, streams.is_dialogue ? "dialogue" : "output", style, sink);
    if (!fs::is_empty(streams.errors)) write_stream(streams.errors, "stderr", style, sink);
    sink("\n");
}

std::string render_prompt(Prompt prompt, const Style& style) {
    if (prompt == Prompt::input) return style.faint("type the input; Ctrl-D ends it") + '\n';
    if (prompt == Prompt::judges_lines)
        return style.faint("you are the judge: type its lines; Ctrl-D ends them") + '\n';
    if (prompt == Prompt::rest_of_input) return style.faint("type the rest of the input, if any, and Ctrl-D") + '\n';
    const char* const or_output = prompt == Prompt::answer_or_output ? "= to take the output, " : "";
    return style.bold("its answer?") + style.faint(fmt::format(" type it and Ctrl-D, {}or Enter for none", or_output)) +
           '\n';
}

}  // namespace judge
