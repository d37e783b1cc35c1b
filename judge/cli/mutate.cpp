#include "mutate/mutate.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/ranges.h>

#include "base/escape.h"
#include "base/installation.h"
#include "base/text.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/problem_setup.h"
#include "report/failure.h"
#include "stress/regression.h"

namespace judge {
namespace {

std::string summary_of(const Mutation& mutation) {
    const std::string before = keep_start(printable(mutation.before.substr(0, mutation.before.find('\n'))), 60);
    return mutation.after == ";" || mutation.after == "pass" ? "dropped " + before
                                                             : fmt::format("{} -> {}", before, mutation.after);
}

std::string line_around(const std::string& source, std::size_t offset) {
    const std::size_t start = source.rfind('\n', offset) + 1;
    return printable(trim(std::string_view(source).substr(start, source.find('\n', offset) - start)));
}

/// Holes that one input shows.
using Holes = std::vector<const Mutant*>;

std::vector<Holes> holes_by_input(const std::vector<Mutant>& mutants) {
    std::vector<Holes> groups;
    for (const Mutant& mutant : mutants) {
        if (!mutant.proof) continue;
        const auto same = std::ranges::find(groups, mutant.proof->text_case.input,
                                            [](const Holes& holes) { return holes.front()->proof->text_case.input; });
        (same == groups.end() ? groups.emplace_back() : *same).push_back(&mutant);
    }
    return groups;
}

std::string render_holes(const Holes& holes, const std::string& source, const std::string& file, const Style& style) {
    const std::size_t room = std::max<std::size_t>(style.width, 50) - 13;
    std::string text;
    std::size_t line = 0;
    for (const Mutant* hole : holes) {
        const Mutation& change = hole->mutation;
        if (std::exchange(line, change.line) != change.line) {
            text += fmt::format("{}  {}\n", style.bad("HOLE"), style.bold(fmt::format("{}:{}", file, line)));
            text += render_row("line", {keep_start(line_around(source, change.offset), room)}, style);
        }
        const CaseResult& result = hole->proof->result;
        text += render_row(
            "change",
            {keep_start(fmt::format("{}   {}: {}", summary_of(change), name_of(result.verdict), result.message), room)},
            style);
    }
    StreamStart input;
    input.add(holes.front()->proof->text_case.input);
    return text + render_row("input", first_lines(input, 4, style), style) + '\n';
}

std::string render_survivors(const std::vector<Mutant>& mutants, const std::string& file, const Style& style) {
    std::map<std::size_t, Words> by_line;
    for (const Mutant& mutant : mutants) {
        if (mutant.status == MutantStatus::survived)
            by_line[mutant.mutation.line].push_back(summary_of(mutant.mutation));
    }
    if (by_line.empty()) return {};
    std::string text = fmt::format("These survive in {}, but no valid input was found on which they differ:\n", file);
    for (const auto& [line, changes] : by_line)
        text += style.faint(fmt::format("  line {:<4} {}", line, fmt::join(changes, ",  "))) + '\n';
    return text + '\n';
}

void offer_cases(const Options& options, const Problem& problem, const std::vector<Holes>& holes, Console& console) {
    if (holes.empty() || problem.is_unpacked || is_installed(problem.folder)) return;
    const std::string cases = counted(holes.size(), "case");
    if (!options.save && !(console.can_ask() && console.ask(fmt::format("Add {} to the corpus?", cases)))) {
        return console.print(fmt::format("--save adds {} to the corpus, which would catch them\n", cases));
    }
    for (const Holes& group : holes) {
        const Mutant* const hole = group.front();
        const std::string about = fmt::format("Catches a slip in line {} of the reference: {}", hole->mutation.line,
                                              summary_of(hole->mutation));
        console.print(
            fmt::format("wrote {}\n", printable(shown(add_regression_case(problem, hole->proof->text_case, about)))));
    }
}

}  // namespace

int run_mutate(const Options& options) {
    CommandContext bench(options);
    Docket docket = prepare_docket(bench.context(), options, fs::current_path());
    Problem& problem = docket.problem;
    if (options.save) require_writable(problem);
    if (!options.reference.empty()) problem.reference = existing_program(options.reference, "reference");
    const fs::path generator = options.generator.empty() ? "" : existing_program(options.generator, "generator");
    const MutationReport report =
        mutate(bench.context(), problem, docket.jury,
               {generator, options.seed.value_or(1), from_seconds(options.seconds.value_or(5))});

    Console& console = bench.console();
    const Style& style = console.style();
    const std::string file = printable(shown(problem.reference));
    console.print(render_survivors(report.mutants, file, style));
    std::map<MutantStatus, std::size_t> tally;
    for (const Mutant& mutant : report.mutants) ++tally[mutant.status];
    const std::vector<Holes> groups = holes_by_input(report.mutants);
    for (const Holes& group : groups) console.print(render_holes(group, report.source, file, style));
    if (tally[MutantStatus::survived] > 0 && report.questions == 0) {
        console.note("no inputs",
                     "the survivors could not be tried on any new input; that needs a generator or a validator");
    }
    if (report.fewest_tried < report.questions)
        console.note(
            "time", fmt::format("time ran out for some survivors before all {} inputs were tried; --seconds gives more",
                                report.questions));
    const std::string holes = counted(tally[MutantStatus::hole], "hole");
    console.print(fmt::format("{} against {}: {} caught, {} with no difference on {}, {}   ({} more did not compile)\n",
                              counted(report.mutants.size() - tally[MutantStatus::uncounted], "mutant"),
                              counted(problem.cases.size(), "case"), tally[MutantStatus::caught],
                              tally[MutantStatus::survived], counted(report.fewest_tried, "new input"),
                              tally[MutantStatus::hole] > 0 ? style.bad(holes) : style.good(holes),
                              tally[MutantStatus::uncounted]));
    offer_cases(options, problem, groups, console);
    return tally[MutantStatus::hole] > 0 ? 1 : 0;
}

}  // namespace judge
