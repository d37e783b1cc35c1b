#include "base/escape.h"
#include "package/formats/icpc/icpc.h"
#include "report/terminal.h"

namespace judge {
namespace {

std::string state_of_hashes(const Generation& generation, const fs::path& hashes_file, const Style& style) {
    if (!generation.faults.empty()) return style.bad("hashes do not match");
    if (generation.recorded) return "hashes recorded in " + printable(shown(hashes_file));
    return hashes_file.empty() ? "it records no hashes" : "hashes match";
}

}  // namespace

std::string render_next_steps(const std::string& new_problem, StarterKind kind) {
    const bool is_sum = kind == StarterKind::plain || kind == StarterKind::subtasks;
    return fmt::format(
        "\nIt asks for {1}, until you make it your own.\n"
        "  judge verify {0}              checks it\n"
        "  judge generate {0} --update   records the cases after a change\n",
        new_problem, is_sum ? "the sum of a list" : "the place of a largest number");
}

std::string render_generation(const GenerateResult& result, const Style& style) {
    const std::string name = printable(result.problem);
    if (!result.generation) return fmt::format("{}: nothing to generate, as it has no {}\n", name, kPlanFile);
    const Generation& generation = *result.generation;
    std::string text;
    for (const std::string& fault : generation.faults)
        text += fmt::format("{} {}\n", style.bad("error:"), printable(fault));
    const std::size_t count = generation.made + generation.kept;
    text += fmt::format("{}: {}, {} made now; {}\n", name, counted(count, "generated case"), generation.made,
                        state_of_hashes(generation, result.hashes_file, style));
    if (count > 0 && !generation.in_cache.folder.empty())
        text += fmt::format("the generated cases are in {}\n", printable(shown(generation.in_cache.folder)));
    return text;
}

std::string render_checked_input(const CheckedInput& checked) {
    const auto& [file, format, misfit] = checked;
    return printable(misfit ? fmt::format("{} does not fit {}: {}", file, format, *misfit)
                            : fmt::format("{} fits {}", file, format)) +
           '\n';
}

std::string render_export(const ExportResult& result) {
    return fmt::format("wrote {}: {}, {}\n", printable(shown(result.zip)), counted(result.case_count, "case"),
                       describe(result.size));
}

}  // namespace judge
