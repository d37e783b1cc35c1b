#include <unistd.h>

#include <algorithm>
#include <string>

#include "base/escape.h"
#include "base/files.h"
#include "base/text.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/problem_setup.h"
#include "report/failure.h"

namespace judge {

int run_bundle(const Options& options) {
    const fs::path solution = existing_program(options.solution, "solution");
    if (fs::is_directory(solution))
        throw Error("{} is a folder; name the source that has main(), and includes the rest", solution);
    CommandContext bench(options);
    Toolchain& toolchain = bench.context().toolchain;
    const Bundle whole = toolchain.bundled(solution).value_or(Bundle{read_file(solution)});
    // In quotes there may also be a header of the system's, and only the compiler knows those.
    if (!whole.unresolved.empty()) {
        const Build build = toolchain.build({.source = solution});
        for (const std::string& include : whole.unresolved) {
            const std::string name = include.substr(include.rfind(": ") + 2);
            if (contains(build.diagnostics, name + ": No such file") ||
                contains(build.diagnostics, name + "' file not found")) {
                throw Error("{} is neither beside that file nor on the include path", include);
            }
        }
    }
    if (options.output.empty() || options.output == "-") {
        write_all(STDOUT_FILENO, whole.text, "stdout");
        return 0;
    }
    const auto is_output = [&](const fs::path& file) {
        return fs::exists(options.output) && fs::equivalent(file, options.output);
    };
    if (is_output(solution) || std::ranges::any_of(whole.headers, is_output))
        throw Error("-o {}: that is one of the sources, and would be lost; name another file", options.output);
    if (fs::exists(options.output) && !fs::is_regular_file(options.output)) {
        write_file(options.output, whole.text);
    } else {
        write_atomically(options.output, whole.text);
    }
    return 0;
}

}  // namespace judge
