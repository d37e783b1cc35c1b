#include "corpus/export.h"

#include <string>

#include "base/escape.h"
#include "base/files.h"
#include "base/text.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/problem_setup.h"

namespace judge {

int run_export(const Options& options) {
    CommandContext bench(options);
    Problem problem = std::move(named_problems(bench.context(), options).front());
    const fs::path zip = options.output.empty() ? problem.name + ".zip" : options.output;
    if (fs::exists(zip)) {
        const std::string start = read_start(zip, Bytes{2});
        if (!start.empty() && start != "PK")
            throw Error("{} is no zip, and would be lost; name another file with -o", zip);
        if (fs::exists(options.problems.front()) && fs::equivalent(zip, options.problems.front()))
            throw Error("{} is what is being exported; name another file with -o", zip);
    }
    const std::size_t cases = export_package(bench.context(), std::move(problem), options.package_format, zip);
    bench.console().print(fmt::format("wrote {}: {}, {}\n", printable(shown(zip)), counted(cases, "case"),
                                      describe(Bytes{fs::file_size(zip)})));
    return 0;
}

}  // namespace judge
