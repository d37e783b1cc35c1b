#include "base/escape.h"
#include "base/paths.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/inferred_format.h"
#include "corpus/findings.h"
#include "jobs/stress/input_generator.h"
#include "jobs/stress/samples.h"
#include "package/formats/formats.h"
#include "package/lookup.h"
#include "package/new_case.h"
#include "prepare/prepare.h"

namespace judge {
namespace {

struct FormatOptions {
    std::string cases;
    Strings ranges;
    bool save = false;
    std::optional<std::uint64_t> example;
    bool large = false;
    std::string check;
    Overrides overrides;
    WorkerOptions workers;
};

/// For --example and --check.
int use_format(const input::FormatFile& file, const FormatOptions& options, Console& console) {
    if (options.example) {
        const input::Generator generator(file, options.ranges + (options.large ? Strings{"--large"} : Strings()));
        console.print(generator.make(*options.example));
        return 0;
    }
    const std::optional<std::string> misfit =
        file.narrowed(options.ranges).misfit_of(read_file(options.check, Bytes{input::kLargestInput}));
    console.print(printable(misfit ? fmt::format("{} does not fit {}: {}", options.check, file.name(), *misfit)
                                   : fmt::format("{} fits {}", options.check, file.name())) +
                  '\n');
    return misfit ? 1 : 0;
}

/// Says on stderr how the cases fit, so that stdout has only the format.
int check_all_cases(CommandContext& context, const Problem& problem,
                    const std::function<const input::FormatFile&(const Case&)>& format_for) {
    std::vector<const Case*> cases = problem.cases();
    std::erase_if(cases, [](const Case* test) { return test->input.empty(); });
    Findings misfits;
    context.job.for_each("checking", cases.size(), [&](std::size_t index, Worker&) {
        const std::string& file = cases[index]->input;
        const Bytes most{input::kLargestInput};
        const std::optional<std::string> misfit =
            format_for(*cases[index])
                .misfit_of(problem.is_package() ? read_file(file, most) : read_text(file, most),
                           {spacing_of_inputs(problem)});
        if (misfit)
            misfits.add("cases that do not fit", index,
                        printable(fmt::format("{} does not fit: {}", fs::path(file), *misfit)));
        return true;
    });
    Strings lines;
    misfits.append_to(lines);
    for (const std::string& line : lines) print_error(line);
    if (lines.empty() && !cases.empty())
        context.console.note("fit",
                             cases.size() == 1 ? "the one case fits" : fmt::format("all {} cases fit", cases.size()));
    return lines.empty() ? 0 : 1;
}

input::FormatFile inferred_for(CommandContext& context, const Problem& problem, const FormatOptions& options) {
    Strings skipped;
    const Validators validators(context.toolchain, problem, skipped);
    for (const std::string& warning : skipped) context.console.note(warning, warning);
    const auto is_valid = [&](const std::string& text) {
        Worker& worker = context.workers.first();
        write_file(worker.private_folder() / "new.in", text);
        return validators.validate(worker, worker.private_folder() / "new.in", *problem.cases().back()->settings)
                   .verdict == Verdict::AC;
    };
    const Strings samples = samples_to_infer_from(problem, kRoomForAllCases, context.console);
    if (samples.empty()) throw Error("{} has no {}, and no case to infer one from", problem.origin.folder, kFormatFile);
    const input::Draft draft =
        infer_format(samples, validators.empty() ? InputTest() : is_valid, {}, context.console).draft;
    if (!draft.is_understood)
        context.console.note("layout", "not all of the layout was recognised; correct it by the statement");
    if (options.large)
        context.console.note("bounds", "the format is only inferred, and large inputs need the true bounds");
    return {"the inferred format", fmt::format("format 1\n# Inferred from {}. Correct each guess by the statement.\n{}",
                                               counted(samples.size(), "case"), draft.text())};
}

Problem problem_at(const std::string& cases, Cache& cache) {
    // A folder may have a format before it has any case.
    const fs::path folder = cases.empty() ? fs::current_path() : resolved(cases);
    if (cases.empty() || (fs::is_directory(folder) && is_there(folder / kFormatFile)))
        return find_problem_for(folder / kFormatFile, "", "", cache).problem;
    return find_cases(cases, cache).problem;
}

int run_format(FormatOptions options) {
    if (options.large && !options.example) throw Error("--large goes with --example SEED");
    if ((options.save ? 1 : 0) + (options.example ? 1 : 0) + (options.check.empty() ? 0 : 1) > 1)
        throw Error("--save, --example and --check each do a job of their own; give one");
    const bool uses_format = options.example || !options.check.empty();
    CommandContext context(options.workers);
    if (const GeneratorCall named = generator_named(options.cases, fs::current_path());
        input::is_format_file(named.generator)) {
        if (options.save)
            throw Error("{} is a format already; --save writes one that is inferred from cases", named.generator);
        options.ranges = named.arguments + options.ranges;
        const input::FormatFile file = load_format({}, named.generator);
        if (uses_format) return use_format(file, options, context.console);
        context.console.print(printable_lines(file.narrowed(options.ranges).text()));
        return 0;
    }
    Problem problem = as_asked_for(problem_at(options.cases, context.toolchain.cache()), options.overrides);
    if (const fs::path stored = stored_format(problem); !stored.empty()) {
        if (options.save) throw Error("{} is there already, and stays as it is", stored);
        if (uses_format) return use_format(load_format(problem, stored), options, context.console);
        const FormatValidator format(problem, stored);
        context.console.print(printable_lines(format.for_case({}).text()));
        if (problem.recipe) problem = with_all_cases(context.job, std::move(problem));
        return check_all_cases(context, problem,
                               [&](const Case& test) -> const auto& { return format.for_case(*test.settings); });
    }
    if (options.save) require_writable(problem);
    if (problem.recipe) problem = with_all_cases(context.job, std::move(problem));
    const input::FormatFile file = inferred_for(context, problem, options);
    if (uses_format) return use_format(file, options, context.console);
    context.console.print(printable_lines(file.text()));
    if (options.save) {
        const fs::path path = folder_for_format(problem, options.cases) / kFormatFile;
        if (fs::exists(fs::symlink_status(path))) throw Error("{} is there already, and stays as it is", path);
        write_atomically(path, file.text());
        context.console.report_written(path);
    }
    return check_all_cases(context, problem, [&](const Case&) -> const auto& { return file; });
}

}  // namespace

Action define_format(CLI::App& command) {
    const auto options = std::make_shared<FormatOptions>();
    command.add_option("CASES", options->cases, "a problem's name, a folder of cases or a .format file");
    command.add_option("RANGES", options->ranges, "narrow the format for --example and --check, as in n=1..5")
        ->take_all();
    command.add_flag("--save", options->save, "write the inferred format as input.format");
    add_value(command, "--example", "SEED", options->example, "print that seed's input",
              whole_number_from(0, INT64_MAX));
    command.add_flag("--large", options->large, "with --example: an input at the bounds");
    add_value(command, "--check", "INPUT", options->check, "say whether this input fits, to the last space");
    add_value(command, "--validator", "PROGRAM", options->overrides.validator,
              "corrects the guesses of an inferred format");
    add_worker_options(command, options->workers);
    command.footer(R"(It prints the stored format and checks every case against it, or else infers one from
the cases. A format validates, generates and guides shrinking.

Examples:
  judge format --save
  judge format secret_cards --example 7
  judge format input.format --check big.in)");
    return [options] { return run_format(*options); };
}

}  // namespace judge
