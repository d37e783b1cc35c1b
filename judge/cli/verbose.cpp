#include "cli/verbose.h"

#include <memory>

#include "base/escape.h"

namespace judge {
namespace {

/// Cases end in any order, and their streams may be large, so those wait in files for their turn.
class CaseStreams {
public:
    CaseStreams(bool is_interactive, Console& console) : is_interactive_(is_interactive), console_(console) {}

    CopiedStreams open(const Case& test) const {
        CopiedStreams streams;
        streams.output = sink_for(test, "output");
        streams.errors = sink_for(test, "stderr");
        return streams;
    }

    void show(const Case& test, const CaseResult& result) const {
        const Style& style = console_.style();
        console_.print(fmt::format("{}  {}   {}   {}\n", style.as(result.verdict, name_of(result.verdict)),
                                   style.bold(printable(result.name)), describe(result.cpu), describe(result.memory)));
        show_stream(path_for(test, "output"), is_interactive_ ? "dialogue" : "output");
        if (const fs::path errors = path_for(test, "stderr"); !fs::is_empty(errors)) show_stream(errors, "stderr");
        fs::remove(path_for(test, "stderr"));
        fs::remove(path_for(test, "output"));
        console_.print("\n");
    }

private:
    fs::path path_for(const Case& test, const char* stream) const {
        return folder_.path() / fmt::format("{}-{}", fmt::ptr(&test), stream);
    }

    Sink sink_for(const Case& test, const char* stream) const {
        const fs::path path = path_for(test, stream);
        return [path, file = std::make_shared<Descriptor>(open_to_write(path))](std::string_view bytes) {
            write_all(file->get(), bytes, path);
        };
    }

    void show_stream(const fs::path& path, std::string_view label) const {
        console_.print(console_.style().faint(fmt::format("--- {}{}", label, fs::is_empty(path) ? " (empty)" : "")) +
                       '\n');
        std::string rest;
        read_in_pieces(path, [&](std::string_view bytes) {
            // The last character may go on in the next piece.
            std::size_t end = rest.append(bytes).size() - 1;
            for (int more = 3; more > 0 && end > 0 && (rest[end] & 0xC0) == 0x80; --more) --end;
            console_.print(printable_lines(std::string_view(rest).substr(0, end)));
            rest.erase(0, end);
        });
        if (!rest.empty()) console_.print(printable_lines(rest) + (rest.ends_with('\n') ? "" : "\n"));
    }

    bool is_interactive_;
    Console& console_;
    TemporaryFolder folder_;
};

}  // namespace

void show_every_case(EvaluationOptions& options, bool is_interactive, Console& console) {
    const auto streams = std::make_shared<const CaseStreams>(is_interactive, console);
    options.each_case.copy_streams = [streams](const Case& test) { return streams->open(test); };
    options.show = [streams](const Case& test, const CaseResult& result) { streams->show(test, result); };
}

}  // namespace judge
