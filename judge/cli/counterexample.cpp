#include "cli/counterexample.h"

#include "base/interrupt.h"
#include "evaluate/evaluation.h"
#include "package/lookup.h"
#include "package/new_case.h"
#include "prepare/prepare.h"
#include "report/failure.h"
#include "stress/reduction.h"

namespace judge {
namespace {

void check_output_path(const fs::path& output, const fs::path& given_input) {
    if (output.extension() == ".ans") throw Error("-o names the input, as in -o small.in; the answer goes beside it");
    for (const fs::path& path : {output, fs::path(output).replace_extension(".ans")}) {
        const PendingFile can_be_written(path);
        if (!fs::exists(path)) continue;
        const bool is_given = fs::exists(given_input) && fs::equivalent(path, given_input);
        if (is_given || !fs::is_regular_file(path) || output.extension() != ".in")
            throw Error("-o {}: {} would be lost; name another file", output, path);
    }
}

}  // namespace

void add_counterexample_options(CLI::App& command, CounterexampleOptions& options) {
    command.add_option("PROBLEM", options.problem, "brings its own generators, reference, validators and checker");
    add_reference_options(command, options.reference, options.save);
    add_value(command, "-o,--output", "X.in", options.output,
              "where the input goes, with X.ans beside it (default: counterexample-N.in)");
    add_debug_option(command, options.debug);
    add_judging_options(command, options.judging);
}

CounterexampleCommand::CounterexampleCommand(const CounterexampleOptions& options, const std::string& input,
                                             const std::string& generator)
    : options_(options), context_(options.judging.workers), solution_(existing_program(options.solution, "solution")) {
    if (!options.output.empty()) check_output_path(options.output, input);
    Problem found = find_problem_for(solution_, options.problem, input, context_.toolchain.cache()).problem;
    if (options.save) require_writable(found);
    prepared_ = prepare(context_.job, std::move(found), options.judging.overrides, {.none = true});
    const fs::path reference = reference_for(problem(), solution_, options.reference);

    std::vector<BuildRequest> requests = validator_requests(problem());
    requests.push_back(solution_request(problem(), solution_, options.debug));
    if (problem().task.has_answers()) requests.push_back(solution_request(problem(), reference));
    if (!generator.empty()) requests.push_back(jury_request(problem(), existing_program(generator, "generator")));
    context_.job.build_ahead(requests);

    // A case that is saved is judged by the rules of the group that it goes to. Else one of the problem's keeps its
    // own.
    const std::vector<const Case*> cases = problem().cases();
    const auto found_case =
        input.empty() ? cases.end() : std::ranges::find(cases, resolved(input).native(), &Case::input);
    original_ = found_case == cases.end() ? nullptr : *found_case;
    const SharedSettings own = original_ != nullptr ? original_->settings : settings_for_new_cases(problem());
    const SharedSettings used = options.save ? group_for_new_case(problem(), original_).settings : own;
    if (original_ != nullptr && *used != *own)
        console().note(
            "rules",
            fmt::format("--save judges {} by the rules of the group that it is saved in, not by its own", input));
    tester_.emplace(context_.job, problem(), reference, used);
}

const Evaluator* CounterexampleCommand::build_solution() {
    build_ = judge::build_solution(context_.job, problem(), solution_, options_.debug);
    if (build_.program) return &evaluator_.emplace(prepared_, *build_.program, console());
    console().print(
        render_compile_error({.solution = shown(solution_), .compile_error = build_.diagnostics}, console().style()));
    return nullptr;
}

void CounterexampleCommand::conclude(Counterexample example, Duration shrinking_time) {
    const std::size_t first_size = example.text_case.input.size();
    bool finished = false;
    try {
        finished = reduce(*tester_, worker(), *evaluator_, shrinking_time, example, [&] {
            console().progress("shrinking: " + describe(Bytes{example.text_case.input.size()}), 0, 0);
        });
        if (example.result.verdict == Verdict::RTE)
            explain_crash(context_.job, prepared_, *build_.program, tester_->as_case(worker(), example.text_case),
                          example.result);
    } catch (const Interrupted&) {
        present(example, first_size, ", the smallest when it was interrupted");
        throw;
    }
    present(example, first_size, finished ? "" : ", the smallest when time ran out");
}

fs::path CounterexampleCommand::keep(const TextCase& text_case, bool with_answer) const {
    const InterruptsDeferred until_written;
    fs::path path =
        options_.output.empty() ? unused_case_path("", "counterexample", text_case) : fs::path(options_.output);
    if (with_answer) {
        write_case(text_case, path);
    } else {
        fs::remove(fs::path(path).replace_extension(".ans"));  // With -o, that of the input which this one replaces.
        write_atomically(path, text_case.input);
    }
    return path;
}

void CounterexampleCommand::present(Counterexample& example, std::size_t first_size, std::string_view remark) {
    const InterruptsDeferred until_written;
    const std::string about =
        fmt::format("{} gets {} here.", solution_.filename().native(), name_of(example.result.verdict));
    fs::path path = options_.save ? add_regression_case(problem(), group_for_new_case(problem(), original_),
                                                        example.text_case, about)
                                  : fs::path();
    if (!options_.save || !options_.output.empty()) path = keep(example.text_case, true);

    const Style& style = console().style();
    example.result.name = shown(path);
    const Bytes size{example.text_case.input.size()};
    const std::string sizes = size.count < first_size
                                  ? fmt::format("from {} to {}", describe(Bytes{first_size}), describe(size))
                                  : "no further than " + describe(Bytes{first_size});
    std::string text =
        render_failure(example.result, style) + render_row("shrunk", {sizes + std::string(remark)}, style);
    if (!tester_->validates())
        text +=
            render_row("unchecked", {"there is no validator, so see for yourself that this input is allowed"}, style);
    // `test` would apply a package's rules only to a file that lies in the package, and a group's own rules hold only
    // for its cases.
    const bool has_own_rules = original_ != nullptr && *original_->settings != *settings_for_new_cases(problem());
    const Strings again =
        problem().is_package() && !options_.save
            ? Strings{"shrink", options_.solution, shown(has_own_rules ? fs::path(original_->input) : path),
                      options_.problem, options_.reference.empty() ? "" : "--reference=" + options_.reference}
            : Strings{"test", options_.solution, shown(path)};
    console().print(text + render_row("again",
                                      {options_.judging.command_line(again + Strings{options_.debug ? "--debug" : ""})},
                                      style));
}

}  // namespace judge
