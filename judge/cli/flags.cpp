#include "cli/flags.h"

#include <string>
#include <string_view>

#include "cli/option_values.h"

namespace judge {

using Text = const std::string&;

Flags limit_flags() {
    return {{"-t,--time-limit", "S", "CPU seconds for each case (default: the problem's, else 2)",
             [](Options& o, Text text) {
                 o.judging.seconds = number_between("--time-limit", text, kLeastSeconds, kMostSeconds, "seconds");
             },
             true},
            {"--memory-limit", "MIB", "resident memory (default: the problem's, else 1024)",
             [](Options& o, Text text) {
                 o.judging.memory_mib = number_between("--memory-limit", text, 1, kMostMebibytes, "MiB");
             },
             true},
            {"--output-limit", "MIB", "size of the output (default: the problem's, else 256)",
             [](Options& o, Text text) {
                 o.judging.output_mib = number_between("--output-limit", text, 0.001, kMostMebibytes, "MiB");
             },
             true}};
}

Flags jury_flags() {
    return {
        {"--compare", "tokens|lines|exact", "what whitespace counts: none, line breaks, or all",
         [](Options& o, Text text) {
             o.judging.spacing = static_cast<Spacing>(choice_among("--compare", text, {"tokens", "lines", "exact"}));
         },
         true},
        {"--ignore-case", nullptr, "take yes for YES", [](Options& o, Text) { o.judging.ignore_case = true; }, true},
        {"-e,--tolerance", "E", "accept numbers within this absolute or relative error",
         [](Options& o, Text text) { o.judging.tolerance = tolerance_from(text); }, true},
        {"--checker", "PROGRAM", "judges each output", [](Options& o, Text text) { o.judging.checker = text; }, true},
        {"--interactor", "PROGRAM", "talks to the solution and judges it",
         [](Options& o, Text text) { o.judging.interactor = text; }, true},
        {"--convention", "icpc|testlib|cms", "how those programs are called (default: their source tells)",
         [](Options& o, Text text) {
             o.judging.convention =
                 static_cast<Convention>(choice_among("--convention", text, {"icpc", "testlib", "cms"}));
         },
         true}};
}

Flags validator_flags() {
    return {{"--validator", "PROGRAM", "says whether an input is valid",
             [](Options& o, Text text) { o.judging.validator = text; }, true}};
}

Flags worker_flags() {
    return {{"-j,--jobs", "N", "programs to run at once (default: the usable cores)",
             [](Options& o, Text text) { o.workers = whole_number_between("-j", text, 1, 1024); }},
            {"--containment", "full|basic|off", "how programs are kept from files and the network (default: full)",
             [](Options& o, Text text) { o.containment = containment_from("--containment", text); }, true}};
}

Flags report_flags() {
    return {
        {"--json", "FILE", "write a JSON report; - is stdout", [](Options& o, Text text) { o.reports.json = text; }},
        {"--junit", "FILE", "write a JUnit XML report; - is stdout",
         [](Options& o, Text text) { o.reports.junit = text; }},
        {"--html", "FILE", "write a report as one web page; - is stdout",
         [](Options& o, Text text) { o.reports.html = text; }}};
}

Containment containment_from(std::string_view option, const std::string& text) {
    return static_cast<Containment>(choice_among(option, text, {"full", "basic", "off"}));
}

}  // namespace judge
