#include <algorithm>
#include <memory>
#include <optional>

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "report/file_formats.h"
#include "report/json_scores.h"

namespace judge {
namespace {

using Parsed = nlohmann::json;

Duration duration_in(const Parsed& object, const char* key, Duration otherwise = {}) {
    return from_seconds(std::clamp(object.value(key, to_seconds(otherwise) * 1000), 0.0, 1e12) / 1000);
}

Verdict verdict_in(const Parsed& object) {
    const std::string name = object.at("verdict");
    const std::optional<Verdict> verdict = verdict_named(name);
    if (!verdict) throw std::invalid_argument(fmt::format("there is no verdict \"{}\"", name.substr(0, 40)));
    return *verdict;
}

const Parsed& list_in(const Parsed& object, const char* key) {
    if (!object.contains(key) || !object[key].is_array())
        throw std::invalid_argument(fmt::format("the list \"{}\" is missing", key));
    return object[key];
}

Limits limits_in(const Parsed& object) {
    Limits limits;
    limits.cpu = std::max(duration_in(object, "time_limit_ms", limits.cpu), Duration(1));
    limits.memory = kibibytes(object.value("memory_limit_kib", limits.memory.kib()));
    return limits;
}

RunResult run_in(const Parsed& object) {
    RunResult run{object.at("problem"), object.at("solution"), limits_in(object)};
    run.cases_not_run = object.value("cases_not_run", 0UL);
    run.warnings = object.value("warnings", Strings());
    if (verdict_in(object) == Verdict::CE) run.compile_error = object.value("compile_error", "");
    for (const Parsed& saved : list_in(object, "cases")) {
        CaseResult& result = run.cases.emplace_back(
            saved.at("name"), verdict_in(saved), duration_in(saved, "cpu_ms"), duration_in(saved, "wall_ms"),
            kibibytes(saved.value("memory_kib", 0UL)), saved.value("message", ""));
        result.credit = read_credit(saved);
        if (saved.contains("detail"))
            result.evidence = std::make_shared<Evidence>(Evidence{.rendered = saved["detail"]});
    }
    read_score(object, run);
    if (run.verdict() != verdict_in(object))
        throw std::invalid_argument(fmt::format("the verdict of {} is not that of its cases", run.solution));
    return run;
}

Report report_in(const Parsed& top) {
    Report report;
    if (top.contains("shard")) {
        const Parsed& shard = top["shard"];
        report.shard = {shard.at("index"), shard.at("count"), shard.at("job"), shard.value("fail_fast", false)};
        if (report.shard.index < 1 || report.shard.index > report.shard.count)
            throw std::invalid_argument("its shard is out of range");
    }

    for (const Parsed& saved : top.contains("verifications") ? list_in(top, "verifications") : Parsed::array()) {
        report.verifications.push_back({saved.at("problem"),
                                        limits_in(saved),
                                        saved.at("case_count"),
                                        saved.value("time_limit_inferred", false),
                                        {},
                                        saved.at("faults").get<Strings>(),
                                        saved.at("jury_faults").get<Strings>(),
                                        saved.at("warnings").get<Strings>(),
                                        saved.value("inputs_validated", true),
                                        saved.value("result_count", 0UL),
                                        saved.value("remembered_count", 0UL)});
    }
    for (const Parsed& saved : list_in(top, "runs")) {
        if (!saved.contains("variant")) {
            report.runs.push_back(run_in(saved));
            continue;
        }
        const Parsed& about = saved["variant"];
        if (about.at("verification").get<std::size_t>() >= report.verifications.size())
            throw std::invalid_argument("a variant has no verification");
        report.verifications[about["verification"]].variants.push_back({about.at("name"), about.at("expected"),
                                                                        run_in(saved), about.at("complaint"),
                                                                        about.at("culprit"), about.at("place")});
    }
    if (report.runs.empty() && report.verifications.empty()) throw std::invalid_argument("it has no runs");
    return report;
}

}  // namespace

Report read_json(std::string_view text, const fs::path& file) {
    const auto no_report = [&](std::string_view cause) {
        return Error("{} is not a whole report from `judge --json`: {}", file, cause.substr(0, 200));
    };
    try {
        const Parsed top = Parsed::parse(text);
        const int format = top.at("format");
        if (format > kReportFormat)
            throw Error("{}: format {} needs a newer judge; this one reads up to format {}", file, format,
                        kReportFormat);
        return report_in(top);
    } catch (const Parsed::exception& fault) {
        const std::string_view said = fault.what();
        throw no_report(said.substr(said.find("] ") + 2));
    } catch (const std::invalid_argument& fault) {
        throw no_report(fault.what());
    }
}

}  // namespace judge
