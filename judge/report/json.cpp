#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json.hpp>

#include "report/failure.h"
#include "report/file_formats.h"
#include "report/json_scores.h"

namespace judge {
namespace {

using Json = nlohmann::ordered_json;

double milliseconds(Duration time) {
    return static_cast<double>(time.count()) / 1000;
}

std::string dumped(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// An object's text without its closing brace, and with a list opened as its last member.
std::string opened(const Json& object, std::string_view list) {
    std::string text = dumped(object);
    text.pop_back();
    return fmt::format("{},\"{}\":[", text, list);
}

void add_limits(Json& object, const Limits& limits) {
    object["time_limit_ms"] = milliseconds(limits.cpu);
    object["memory_limit_kib"] = limits.memory.kib();
}

Json json_of(const CaseResult& result) {
    Json object{{"name", result.name},
                {"verdict", name_of(result.verdict)},
                {"cpu_ms", milliseconds(result.cpu)},
                {"wall_ms", milliseconds(result.wall)},
                {"memory_kib", result.memory.kib()},
                {"message", result.message}};
    write_credit(result.credit, object);
    if (result.evidence) object["detail"] = render_evidence(*result.evidence, {});
    return object;
}

Json json_of(const Verification& verification) {
    Json object{
        {"problem", verification.problem}, {"passed", verification.passed()}, {"case_count", verification.case_count}};
    add_limits(object, verification.limits);
    object["time_limit_inferred"] = verification.time_limit_is_inferred;
    object["inputs_validated"] = verification.inputs_are_validated;
    if (verification.remembered_count > 0) {
        object["result_count"] = verification.result_count;
        object["remembered_count"] = verification.remembered_count;
    }
    object["faults"] = verification.faults;
    object["jury_faults"] = verification.jury_faults;
    object["warnings"] = verification.warnings;
    return object;
}

void write_run(const RunResult& run, const Json& variant, bool first, const Sink& sink) {
    Json head{{"problem", run.problem}, {"solution", run.solution}, {"verdict", name_of(run.verdict())}};
    add_limits(head, run.limits);
    head["cases_not_run"] = run.cases_not_run;
    if (run.compile_error) head["compile_error"] = *run.compile_error;
    if (!run.warnings.empty()) head["warnings"] = run.warnings;
    write_score(run, head);
    if (!variant.is_null()) head["variant"] = variant;
    sink((first ? "\n" : ",\n") + opened(head, "cases"));
    for (const CaseResult& result : run.cases)
        sink((&result == run.cases.data() ? "\n " : ",\n ") + dumped(json_of(result)));
    sink("]}");
}

}  // namespace

void write_json(const Report& report, const Sink& sink) {
    Json head{{"format", kReportFormat}};
    if (const Shard& shard = report.shard; shard.count > 1) {
        head["shard"] = {
            {"index", shard.index}, {"count", shard.count}, {"job", shard.job}, {"fail_fast", shard.fails_fast}};
    }
    for (const Verification& verification : report.verifications)
        head["verifications"].push_back(json_of(verification));
    sink(opened(head, "runs"));
    bool first = true;
    for (const RunResult& run : report.runs) write_run(run, nullptr, std::exchange(first, false), sink);
    for (std::size_t i = 0; i < report.verifications.size(); ++i) {
        for (const VariantResult& variant : report.verifications[i].variants) {
            const Json about{{"verification", i},
                             {"place", variant.place},
                             {"name", variant.name},
                             {"expected", variant.expected},
                             {"as_expected", variant.complaint.empty()},
                             {"complaint", variant.complaint},
                             {"culprit", variant.culprit}};
            write_run(variant.run, about, std::exchange(first, false), sink);
        }
    }
    sink("]}\n");
}

}  // namespace judge
