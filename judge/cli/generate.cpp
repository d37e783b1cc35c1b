#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/escape.h"
#include "base/text.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/problem_setup.h"
#include "corpus/generation.h"
#include "corpus/hash_list.h"

namespace judge {

int run_generate(const Options& options) {
    CommandContext bench(options);
    std::vector<Problem> problems = named_problems(bench.context(), options);
    Console& console = bench.console();
    int status = 0;
    for (Problem& problem : problems) {
        if (options.update || problem.is_unpacked) require_writable(problem);
        for (const fs::path& answer : write_missing_answers(bench.context(), problem)) {
            console.print(fmt::format("wrote {}\n", printable(shown(answer))));
        }
        const std::string name = printable(problem.name);
        if (!problem.generated_settings) {
            console.print(fmt::format("{}: nothing to generate, as it has no {}\n", name, kPlanFile));
            continue;
        }
        // A first record replaces nothing.
        const fs::path hashes = problem.folder / kHashesFile;
        const Generation generation = generate(
            bench.context(), problem, options.update || !fs::exists(hashes) ? HashPolicy::update : HashPolicy::check);
        for (const std::string& fault : generation.faults)
            console.print(fmt::format("{} {}\n", console.style().bad("error:"), printable(fault)));
        std::string verdict = generation.recorded ? "hashes recorded in " + printable(shown(hashes)) : "hashes match";
        if (!generation.faults.empty()) {
            verdict = console.style().bad("hashes do not match");
            status = 1;
        }
        console.print(fmt::format("{}: {}, {} made now; {}\n", name,
                                  counted(generation.made + generation.kept, "generated case"), generation.made,
                                  verdict));
    }
    return status;
}

}  // namespace judge
