#include <map>

#include "base/escape.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "jobs/listen/companion.h"
#include "jobs/listen/listener.h"

namespace judge {
namespace {

struct ListenOptions {
    std::optional<int> port;
    std::string solution_template;
};

int run_listen(const ListenOptions& options) {
    // The extension posts to all of these without being set up.
    const std::vector<int> usual_ports{27121, 10045, 10043, 10042, 6174, 4244, 1327};
    const SolutionTemplate solution = load_template(options.solution_template);
    const fs::path top = fs::current_path();
    Console console;
    std::map<std::string, std::size_t> received;
    const auto take = [&](const std::string& body) {
        const PostedProblem problem = read_posted_problem(body);
        const SavedProblem saved = save_problem(problem, solution, top);
        const std::string place =
            problem.batch_size > 1 ? fmt::format(" ({} of {})", ++received[problem.batch], problem.batch_size) : "";
        std::string text =
            fmt::format("{}{}: {}{}\n", console.style().bold(keep_start(problem.name, 80)), place,
                        counted(problem.samples.size(), "sample"), problem.interactive ? ", interactive" : "");
        for (const fs::path& sample : saved.kept)
            text += fmt::format("  kept your {}, which differs from the page's\n", printable(shown(sample)));
        console.print(text + fmt::format("  judge test {}\n", shell_quoted(shown(saved.solution))));
    };
    const Listener listener(
        options.port ? std::vector{*options.port} : usual_ports,
        {take, [](const std::string& reason) { print_error("refused a post: " + printable(reason)); }});
    console.print(fmt::format(
        "listening on port {} until Ctrl-C\nclick Competitive Companion on a problem's or a contest's page\n",
        listener.port()));
    for (;;) sleep_for(std::chrono::hours(1));
}

}  // namespace

Action define_listen(CLI::App& command) {
    const auto options = std::make_shared<ListenOptions>();
    add_value(command, "--port", "N", options->port,
              "where to listen (default: the first free one that the extension posts to)",
              whole_number_from(0, 65'535));
    add_value(command, "--template", "FILE", options->solution_template,
              "what a solution starts as (default: template.* in ~/.config/judge)");
    command.footer(R"(Each problem becomes a folder with its samples, its limits and a solution to start from.

Examples:
  judge listen
  judge listen --template ~/template.py)");
    return [options] { return run_listen(*options); };
}

}  // namespace judge
