#include "jobs/listen/listen.h"

#include "base/escape.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct ListenPrinter final : Printer<ListenObserver> {
    using Printer::Printer;

    void listening(int port) override {
        print(fmt::format(
            "listening on port {} until Ctrl-C\nclick Competitive Companion on a problem's or a contest's page\n",
            port));
    }
    void received(const ReceivedProblem& problem) override { print(render_received(problem, style())); }
    void refused(const std::string& reason) override { print_error("refused a post: " + printable(reason)); }
};

}  // namespace

Action define_listen(CLI::App& command) {
    const auto request = std::make_shared<ListenRequest>();
    add_value(command, "--port", "N", request->port,
              "where to listen (default: the first free one that the extension posts to)",
              whole_number_from(0, 65'535));
    add_value(command, "--template", "FILE", request->solution_template,
              "what a solution starts as (default: template.* in ~/.config/judge)");
    command.footer(R"(Each problem becomes a folder with its samples, its limits and a solution to start from.

Examples:
  judge listen
  judge listen --template ~/template.py)");
    return [request]() -> int {
        Console console;
        ListenPrinter printer(console);
        listen_for_problems(*request, printer);
    };
}

}  // namespace judge
