#include <unistd.h>

#include <algorithm>

#include "cli/command_context.h"
#include "cli/commands.h"

namespace judge {
namespace {

struct BundleOptions {
    std::string solution;
    std::string output = "-";
};

/// In quotes there may also be a header of the system's, and only the compiler knows those.
void refuse_missing_headers(Toolchain& toolchain, const fs::path& solution, const Bundle& whole) {
    if (whole.unresolved.empty()) return;
    const std::string said = toolchain.build({.source = solution}).diagnostics;
    for (const std::string& include : whole.unresolved) {
        const std::string name = include.substr(include.rfind(": ") + 2);
        if (contains(said, name + ": No such file") || contains(said, name + "' file not found"))
            throw Error("{} is neither beside that file nor on the include path", include);
    }
}

int run_bundle(const BundleOptions& options) {
    const fs::path solution = existing_program(options.solution, "solution");
    if (fs::is_directory(solution))
        throw Error("{} is a folder; name the source that has main(), and includes the rest", solution);
    CommandContext context({});
    const Bundle whole = context.toolchain.bundled(solution).value_or(Bundle{read_file(solution)});
    refuse_missing_headers(context.toolchain, solution, whole);
    const auto is_output = [&](const fs::path& file) {
        return fs::exists(options.output) && fs::equivalent(file, options.output);
    };
    if (is_output(solution) || std::ranges::any_of(whole.headers, is_output))
        throw Error("-o {}: that is one of the sources, and would be lost; name another file", options.output);
    write_output(options.output, [&](const Sink& sink) { sink(whole.text); });
    return 0;
}

}  // namespace

Action define_bundle(CLI::App& command) {
    const auto options = std::make_shared<BundleOptions>();
    command.add_option("SOLUTION", options->solution, "the source that has main()")->required();
    add_value(command, "-o,--output", "FILE", options->output, "where to write it (default: stdout)");
    command.footer(R"(A file with no local header comes out unchanged. `judge submit` bundles by itself.

Examples:
  judge bundle a.cpp -o whole.cpp)");
    return [options] { return run_bundle(*options); };
}

}  // namespace judge
