#include "jobs/bundle/bundle.h"

#include "cli/command_context.h"
#include "cli/commands.h"

namespace judge {

Action define_bundle(CLI::App& command) {
    const auto request = std::make_shared<BundleRequest>();
    command.add_option("SOLUTION", request->solution, "the source that has main()")->required();
    add_value(command, "-o,--output", "FILE", request->output, "where to write it (default: stdout)");
    command.footer(R"(A file with no local header comes out unchanged. `judge submit` bundles by itself.

Examples:
  judge bundle a.cpp -o whole.cpp)");
    return [request] {
        CommandContext context({});
        const std::string whole = bundle_solution(context.toolchain, *request);
        write_output(request->output, [&](const Sink& sink) { sink(whole); });
        return 0;
    };
}

}  // namespace judge
