#include <pugixml.hpp>

#include "base/escape.h"
#include "base/text.h"
#include "model/case_score.h"
#include "report/failure.h"
#include "report/file_formats.h"

namespace judge {
namespace {

class SinkWriter final : public pugi::xml_writer {
public:
    explicit SinkWriter(const Sink& sink) : sink_(sink) {}
    void write(const void* data, std::size_t size) override { sink_({static_cast<const char*>(data), size}); }

private:
    const Sink& sink_;
};

/// XML cannot hold most control bytes even escaped, so all text goes through printable() first.
class Suite {
public:
    Suite(pugi::xml_node parent, const std::string& name)
        : node_(parent.append_child("testsuite")), name_(printable(name)) {
        node_.append_attribute("name") = name_.c_str();
        for (const char* counter : {"tests", "failures", "errors"}) node_.append_attribute(counter) = 0;
    }

    void add_test(const std::string& name, Duration time) {
        count("tests");
        test_ = node_.append_child("testcase");
        test_.append_attribute("classname") = name_.c_str();
        test_.append_attribute("name") = printable(name).c_str();
        test_.append_attribute("time") = fmt::format("{:.3f}", to_seconds(time)).c_str();
    }

    /// Fails the last test. JUnit keeps "error" for a test that could not be carried out, which is what JE is.
    void fail(Verdict verdict, const std::string& message, const std::string& detail) {
        count(verdict == Verdict::JE ? "errors" : "failures");
        pugi::xml_node failure = test_.append_child(verdict == Verdict::JE ? "error" : "failure");
        failure.append_attribute("type") = std::string(name_of(verdict)).c_str();
        failure.append_attribute("message") = printable(message).c_str();
        if (!detail.empty()) failure.text() = printable_lines(detail).c_str();
    }

    /// They come before the tests.
    void add_scores(const std::string& prefix, const RunResult& run) {
        if (!run.score) return;
        if (!node_.child("properties")) node_.prepend_child("properties");
        const auto add = [&](const std::string& name, double value) {
            pugi::xml_node property = node_.child("properties").append_child("property");
            property.append_attribute("name") = printable(prefix + name).c_str();
            property.append_attribute("value") = describe_score(value).c_str();
        };
        add("score", run.score->total.score);
        if (const std::optional<double> most = run.score->total.max_score) add("max_score", *most);
        for (const GroupResult& group : run.score->groups) add("score of " + group.name, group.score);
    }

private:
    void count(const char* counter) { node_.attribute(counter) = node_.attribute(counter).as_ullong() + 1; }

    pugi::xml_node node_;
    std::string name_;
    pugi::xml_node test_;
};

void add_suite(pugi::xml_node parent, const RunResult& run) {
    Suite suite(parent, run.problem + ": " + run.solution);
    suite.add_scores("", run);
    if (run.compile_error) {
        suite.add_test("compilation", {});
        suite.fail(Verdict::CE, run.why_not_run(), *run.compile_error);
    }
    for (const CaseResult& result : run.cases) {
        suite.add_test(result.name, result.wall);
        if (result.verdict == Verdict::AC) continue;
        suite.fail(result.verdict, result.message, result.evidence ? render_evidence(*result.evidence, {}) : "");
    }
}

void add_suite(pugi::xml_node parent, const Verification& verification) {
    Suite suite(parent, verification.problem);
    suite.add_test("corpus", {});
    const Strings faults = verification.jury_faults + verification.faults;
    if (!faults.empty()) {
        suite.fail(verification.jury_faults.empty() ? Verdict::WA : Verdict::JE, faults.front(), joined(faults, "\n"));
    }
    for (const VariantResult& variant : verification.variants) {
        Duration time{};
        std::string detail = variant.run.compile_error.value_or("");
        for (const CaseResult& result : variant.run.cases) {
            time += result.wall;
            if (result.name == variant.culprit) detail = render_failure(result, {});
        }
        suite.add_scores(variant.name + ": ", variant.run);
        suite.add_test(variant.name, time);
        if (!variant.complaint.empty()) suite.fail(variant.run.verdict(), variant.complaint, detail);
    }
}

}  // namespace

void write_junit(const Report& report, const Sink& sink) {
    pugi::xml_document document;
    const pugi::xml_node suites = document.append_child("testsuites");
    for (const RunResult& run : report.runs) add_suite(suites, run);
    for (const Verification& verification : report.verifications) add_suite(suites, verification);
    SinkWriter writer(sink);
    document.save(writer, "  ");
}

}  // namespace judge
