#include "cli/hunt.h"

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "base/escape.h"
#include "base/interrupt.h"
#include "base/paths.h"
#include "corpus/generation.h"
#include "evaluate/evaluation.h"
#include "package/lookup.h"
#include "report/failure.h"
#include "stress/reduction.h"
#include "stress/regression.h"
#include "verify/time_limit.h"

namespace judge {
namespace {

void check_output_path(const Options& options) {
    if (options.output.empty()) return;
    const fs::path input = options.output;
    if (input.extension() == ".ans") throw Error("-o names the input, as in -o small.in; the answer goes beside it");
    for (const fs::path& path : {input, fs::path(input).replace_extension(".ans")}) {
        const PendingFile trial(path);
        if (!fs::exists(path)) continue;
        const bool is_given =
            !options.input.empty() && fs::exists(options.input) && fs::equivalent(path, options.input);
        if (is_given || !fs::is_regular_file(path) || input.extension() != ".in")
            throw Error("-o {}: {} would be lost; name another file", input, path);
    }
}

Docket prepare_hunt(const JobContext& context, const Options& options, const fs::path& solution) {
    check_output_path(options);
    Cache& cache = context.toolchain.cache();
    Problem problem = options.cases.empty() ? find_problem_for(solution, options.input, cache)
                                            : find_cases(options.cases, cache, solution).problem;
    // It is only there to hold the settings, for options to change.
    if (problem.cases.empty() && !problem.generated_settings)
        problem.cases.push_back({"", "", "", std::make_shared<const CaseSettings>()});
    apply_options(options.judging, problem);
    if (options.save) require_writable(problem);
    if (options.reference.empty() && problem.reference == solution) {
        const auto other = std::ranges::find_if(problem.variants, [&](const Variant& variant) {
            return variant.name.starts_with("accepted/") && variant.source != solution;
        });
        problem.reference = other == problem.variants.end() ? "" : other->source;
    }
    Jury jury = build_jury(context.toolchain, problem);
    if (problem.time_rule && problem.time_rule->inferred) {
        complete_corpus(context, problem);
        settle_time_limit(context, problem, jury);
    }
    if (!options.reference.empty()) problem.reference = existing_program(options.reference, "reference");
    if (problem.reference.empty() && !problem.interactor)
        throw Error("there is no solution to hold {} against: give --reference, or name a problem that has one",
                    solution);

    std::vector<BuildRequest> requests{solution_request(problem, solution)};
    requests.front().sanitized = options.debug;
    if (!problem.interactor) requests.push_back(solution_request(problem, problem.reference));
    if (!options.generator.empty())
        requests.push_back(jury_request(problem, existing_program(options.generator, "generator")));
    for (const JuryFile& validator : problem.validators) requests.push_back(jury_request(problem, validator.path));
    build_ahead(context, requests);
    return {std::move(problem), std::move(jury)};
}

}  // namespace

Hunt::Hunt(const Options& options)
    : options_(options),
      bench_(options),
      solution_(existing_program(options.solution, "solution")),
      docket_(prepare_hunt(bench_.context(), options, solution_)),
      tester_(bench_.context(), docket_.problem, docket_.jury) {}

const Evaluator* Hunt::trial() {
    BuildRequest request = solution_request(problem(), solution_);
    request.sanitized = options_.debug;
    build_ = bench_.context().toolchain.build(request);
    if (build_.unsupported) throw Error("{}", build_.diagnostics);
    if (build_.program) return &trial_.emplace(tester_.trial_of(*build_.program));
    console().print(
        render_compile_error({.solution = shown(solution_), .compile_error = build_.diagnostics}, console().style()));
    return nullptr;
}

void Hunt::conclude(Counterexample example, Duration shrinking_time) {
    const std::size_t first_size = example.text_case.input.size();
    bool finished = false;
    try {
        finished = reduce(tester_, worker(), *trial_, shrinking_time, example);
        if (example.result.verdict == Verdict::RTE && !options_.debug) {
            const auto rerun = [&](const Evaluator& sanitized) {
                return tester_.attempt(worker(), sanitized, example.text_case).outcome;
            };
            explain_crash(bench_.context(), problem(), docket_.jury, *build_.program, rerun, example.result);
        }
    } catch (const Interrupted&) {
        present(example, first_size, ", the smallest when it was interrupted");
        throw;
    }
    present(example, first_size, finished ? "" : ", the smallest when time ran out");
}

fs::path Hunt::keep(const TextCase& text_case, bool with_answer) {
    const InterruptsDeferred until_written;
    fs::path path =
        options_.output.empty() ? unused_case_path("", "counterexample", text_case) : fs::path(options_.output);
    if (with_answer) {
        write_question(text_case, path);
    } else {
        fs::remove(fs::path(path).replace_extension(".ans"));  // With -o, that of the input which this one replaces.
        write_atomically(path, text_case.input);
    }
    return path;
}

void Hunt::present(Counterexample& example, std::size_t first_size, std::string_view remark) {
    const InterruptsDeferred until_written;
    const TextCase& text_case = example.text_case;
    const std::string about =
        fmt::format("{} gets {} here.", solution_.filename().native(), name_of(example.result.verdict));
    fs::path path = options_.save ? add_regression_case(problem(), text_case, about) : fs::path();
    const bool saved = !path.empty();
    if (!saved || !options_.output.empty()) path = keep(text_case, true);

    const Style& style = console().style();
    example.result.name = shown(path);
    std::string text = render_failure(example.result, style);
    const std::string sizes =
        text_case.input.size() < first_size
            ? fmt::format("from {} to {}", describe(Bytes{first_size}), describe(Bytes{text_case.input.size()}))
            : "no further than " + describe(Bytes{first_size});
    text += render_row("shrunk", {sizes + std::string(remark)}, style);
    if (!tester_.validates())
        text +=
            render_row("unchecked", {"there is no validator, so see for yourself that this input is allowed"}, style);
    // Only a case of the problem is run by the problem's rules.
    const bool has_own_rules = problem().is_package && !saved;
    const Words again = has_own_rules ? Words{"shrink", options_.solution, shown(path), options_.cases,
                                              options_.reference.empty() ? "" : "--reference=" + options_.reference}
                                      : Words{"test", options_.solution, shown(path)};
    text += render_row("again", {repeatable(again + Words{options_.debug ? "--debug" : ""}, options_)}, style);
    console().print(text);
}

}  // namespace judge
