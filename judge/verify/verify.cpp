#include "verify/verify.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/text.h"
#include "corpus/damage.h"
#include "corpus/data_producer.h"
#include "corpus/generation.h"
#include "corpus/validation.h"
#include "evaluate/evaluation.h"
#include "verify/expectations.h"
#include "verify/time_limit.h"

namespace judge {
namespace {

class Verifier {
public:
    Verifier(const JobContext& context, Problem problem, const VerifyOptions& options)
        : context_(context),
          problem_(std::move(problem)),
          options_(options),
          checks_corpus_(options.takes_next_piece()) {
        for (std::size_t i = 0; i < problem_.variants.size(); ++i) is_taken_.push_back(options.takes_next_piece());
    }

    Verification run() {
        result_.problem = problem_.name;
        const Generation generation = generate(context_, problem_, HashPolicy::check);
        build_all();
        jury_ = build_jury(context_.toolchain, problem_);
        if (checks_corpus_) {
            result_.warnings = problem_.notes;
            result_.faults = generation.faults;
            check_corpus();
        }
        run_variants();
        result_.limits = problem_.limits;
        result_.case_count = problem_.cases.size();
        std::ranges::sort(result_.variants, {}, &VariantResult::place);
        return std::move(result_);
    }

private:
    bool infers_limit() const { return problem_.time_rule && problem_.time_rule->inferred; }

    void build_all() {
        std::vector<BuildRequest> requests;
        for (const auto* sources : {&problem_.checkers, &problem_.validators}) {
            for (const JuryFile& source : *sources) requests.push_back(jury_request(problem_, source.path));
        }
        if (problem_.interactor) requests.push_back(jury_request(problem_, problem_.interactor->path));
        for (std::size_t i = 0; i < problem_.variants.size(); ++i) {
            if (is_taken_[i]) requests.push_back(solution_request(problem_, problem_.variants[i].source));
        }
        build_ahead(context_, requests);
    }

    void check_corpus() {
        if (problem_.cases.empty()) result_.faults.emplace_back("there are no cases");
        if (problem_.validators.empty())
            result_.warnings.emplace_back("there is no input validator, so the inputs are not checked");
        const auto is_runnable = [&](const Variant& variant) { return !build_of(variant).unsupported; };
        if (std::ranges::none_of(problem_.variants, is_runnable)) {
            result_.faults.push_back(fmt::format(
                "there is no solution that can be run; add solution/{}.cpp to the kit, or one to submissions/accepted/",
                problem_.name));
        }
        const Validators validators(context_.toolchain, problem_, result_.warnings);
        check_cases(context_, problem_, jury_, validators, result_);
        if (result_.jury_faults.empty()) probe_jury(context_, problem_, jury_, validators, result_);
    }

    Build build_of(const Variant& variant) const {
        return context_.toolchain.build(solution_request(problem_, variant.source));
    }

    std::optional<RunResult> run_variant(std::size_t place) {
        const Variant& variant = problem_.variants[place];
        const Build build = build_of(variant);
        if (build.unsupported) {
            if (is_taken_[place])
                result_.warnings.push_back(
                    "skipped " + replace_all(build.diagnostics, shown(variant.source), variant.name + ", as it"));
            return std::nullopt;
        }
        EvaluationOptions options{.explain_crash = false,
                                  .grace = problem_.time_rule ? problem_.time_rule->below_failing : 1};
        options.stop_at = [&](const CaseResult& result) {
            return !options_.all && result.verdict == Verdict::TLE && is_settled_by_timeout(variant, result.name);
        };
        return evaluate(context_, problem_, jury_, variant.source, build, options);
    }

    /// Runs the variants that the limit follows from, sets it, and returns those runs that hold under it too.
    std::map<std::size_t, RunResult> infer_limit() {
        const Duration fallback = std::exchange(problem_.limits.cpu, kLongestTrustedRun);
        std::map<std::size_t, RunResult> runs;
        Duration slowest{};
        for (std::size_t place = 0; place < problem_.variants.size(); ++place) {
            const Variant& variant = problem_.variants[place];
            if (!must_be_in_time(variant) || build_of(variant).unsupported) continue;
            slowest = std::max(slowest, slowest_in_time(variant, runs[place] = run_variant(place).value()));
        }
        result_.time_limit_is_inferred = !runs.empty();
        problem_.limits.cpu = runs.empty() ? fallback : limit_above(slowest, *problem_.time_rule);
        std::erase_if(runs, [&](const auto& entry) { return entry.second.slowest() > problem_.limits.cpu; });
        for (auto& [place, run] : runs) run.limits = problem_.limits;
        return runs;
    }

    void run_variants() {
        std::map<std::size_t, RunResult> done = infers_limit() ? infer_limit() : std::map<std::size_t, RunResult>();
        for (std::size_t place = 0; place < problem_.variants.size(); ++place) {
            if (!is_taken_[place]) continue;
            std::optional<RunResult> run = done.contains(place) ? std::move(done[place]) : run_variant(place);
            if (!run) continue;
            const Variant& variant = problem_.variants[place];
            const auto remark = problem_.time_rule ? check_margin(variant, *run, *problem_.time_rule) : std::nullopt;
            if (remark) result_.warnings.push_back(*remark);
            result_.variants.push_back(assess(variant, std::move(*run)));
            result_.variants.back().place = place;
        }
    }

    const JobContext& context_;
    Problem problem_;
    const VerifyOptions& options_;
    bool checks_corpus_;
    std::vector<bool> is_taken_;
    Jury jury_;
    Verification result_;
};

}  // namespace

Verification verify(const JobContext& context, Problem problem, const VerifyOptions& options) {
    return Verifier(context, std::move(problem), options).run();
}

}  // namespace judge
