#include "evaluate/explain/diagnosis.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/encoding.h"
#include "base/paths.h"
#include "base/text.h"

namespace judge {
namespace {

std::string_view after(std::string_view line, std::string_view marker) {
    const std::size_t at = line.find(marker);
    return at == std::string_view::npos ? std::string_view() : line.substr(at + marker.size());
}

std::string in_plain_words(std::string_view kind) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kMeanings{{
        {"heap-buffer-overflow", "access outside an allocated array"},
        {"global-buffer-overflow", "access outside a global array"},
        {"stack-buffer-overflow", "access outside a local array"},
        {"container-overflow", "access past a vector's size"},
        {"heap-use-after-free", "use of memory that was freed"},
        {"stack-overflow", "the stack overflowed"},
        {"SEGV", "access to an invalid address"},
        {"FPE", "arithmetic error"},
        {"ABRT", "aborted"},
        {"ILL", "illegal instruction"},
    }};
    if (contains(kind, "allocation size") || contains(kind, "out of memory"))
        return "an allocation that is far too large";
    const auto* const known = std::ranges::find(kMeanings, kind, &std::pair<std::string_view, std::string_view>::first);
    return known == kMeanings.end() ? std::string(kind) : fmt::format("{} ({})", known->second, kind);
}

/// The cause of an abort is printed before the sanitizer's report, and says more.
std::string cause_of_abort(std::string_view line) {
    if (const std::string_view rest = after(line, ": Assertion "); !rest.empty()) {
        return rest.starts_with("'__n < this->size()'") ? "index out of range" : "assertion " + std::string(rest);
    }
    if (const std::string_view rest = after(line, "after throwing an instance of "); !rest.empty()) {
        return "uncaught exception " + std::string(rest);
    }
    return {};
}

bool is_users_own(std::string_view file) {
    const auto inside = [&](const char* part) { return contains(file, part); };
    return file.starts_with('/') && !file.starts_with("/usr/include/") && !file.starts_with("/usr/lib/") &&
           !inside("/include/c++/") && !inside("/libsanitizer/") && !inside("/compiler-rt/") &&
           access(std::string(file).c_str(), R_OK) == 0;
}

void locate(std::string_view file, std::string_view line, Diagnosis& diagnosis) {
    const auto number = static_cast<std::size_t>(parse_number(line).value_or(0));
    if (!diagnosis.place.empty() || number == 0 || !is_users_own(file) || !fs::is_regular_file(file)) return;
    diagnosis.place = fmt::format("{}:{}", fs::path(file).lexically_normal(), number);
    const std::string source = read_text(file, mebibytes(64));
    const std::vector<std::string_view> lines = split(source, '\n');
    if (number <= lines.size()) diagnosis.source_line = trim(lines[number - 1]).substr(0, 200);
}

/// "panicked at FILE:3:5:" with the message on the next line, or in older versions "panicked at 'MESSAGE', FILE:3:5".
Diagnosis read_panic(std::string_view error_output) {
    const std::vector<std::string_view> lines = split(after(error_output, " panicked at ").substr(0, 1 << 13), '\n');
    Diagnosis diagnosis;
    if (lines.empty()) return diagnosis;
    std::string_view place = lines[0];
    if (const std::size_t end = place.rfind("', "); place.starts_with('\'') && end != std::string_view::npos) {
        diagnosis.finding = place.substr(1, end - 1);
        place.remove_prefix(end + 3);
    } else if (lines.size() > 1 && place.ends_with(':')) {
        diagnosis.finding = lines[1];
        place.remove_suffix(1);
    }
    place = place.substr(0, place.rfind(':'));
    locate(place.substr(0, place.rfind(':')), place.substr(place.rfind(':') + 1), diagnosis);
    return diagnosis;
}

/// "Runtime error 201 at $4010", or an exception's name and message, and then frames such as "$4010 main, line 5 of
/// a.pas".
Diagnosis read_pascal_error(std::string_view error_output, const fs::path& folder) {
    const std::map<std::string_view, const char*> meanings{
        {"106", "the input is no number"}, {"200", "division by zero"},    {"201", "range check error"},
        {"202", "the stack overflowed"},   {"215", "arithmetic overflow"}, {"216", "access to an invalid address"}};
    const std::string_view number = after(error_output, "Runtime error ").substr(0, 3);
    const std::string_view exception = after(after(error_output, "An unhandled exception occurred at "), "\n");
    Diagnosis diagnosis{std::string(exception.substr(0, exception.find('\n'))), "", ""};
    if (meanings.contains(number)) diagnosis.finding = meanings.at(number);
    for (const std::string_view line : split(error_output, '\n')) {
        const std::string_view place = trim(line).starts_with('$') ? after(line, " line ") : "";
        locate((folder / after(place, " of ")).native(), place.substr(0, place.find(' ')), diagnosis);
    }
    return diagnosis;
}

Diagnosis read_sanitizer_report(std::string_view error_output) {
    Diagnosis diagnosis;
    std::string abort_cause;
    for (const std::string_view line : split(error_output, '\n')) {
        if (!diagnosis.finding.empty()) {
            const std::vector<std::string_view> frame = split(trim(line), '\t');
            if (frame.size() >= 3 && frame[0].starts_with('#')) locate(frame[1], frame[2], diagnosis);
        } else if (const std::string_view finding = after(line, ": runtime error: "); !finding.empty()) {
            diagnosis.finding = finding;
        } else if (const std::string_view report = after(line, "ERROR: AddressSanitizer: "); !report.empty()) {
            const std::string_view kind = report.substr(0, std::min(report.find(" on "), report.find(':')));
            diagnosis.finding = kind == "ABRT" && !abort_cause.empty() ? abort_cause : in_plain_words(kind);
        } else if (std::string cause = cause_of_abort(line); !cause.empty()) {
            abort_cause = std::move(cause);
        }
    }
    return diagnosis;
}

}  // namespace

std::optional<Diagnosis> diagnose(std::string_view error_output, const fs::path& source, const fs::path& quotable) {
    Diagnosis diagnosis = read_sanitizer_report(error_output);
    if (diagnosis.finding.empty()) diagnosis = read_panic(error_output);
    if (diagnosis.finding.empty())
        diagnosis = read_pascal_error(error_output, fs::is_directory(source) ? source : source.parent_path());
    if (diagnosis.finding.empty()) return std::nullopt;
    const fs::path file = diagnosis.place.substr(0, diagnosis.place.rfind(':'));
    if (!file.empty() && !is_within(fs::weakly_canonical(file), fs::weakly_canonical(quotable)))
        diagnosis.source_line.clear();
    diagnosis.finding.resize(std::min<std::size_t>(diagnosis.finding.size(), 200));
    return diagnosis;
}

Limits limits_under_sanitizers(Limits limits) {
    const auto pages = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES));
    limits.memory = std::max(limits.memory, Bytes{pages / 2 * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE))});
    limits.cpu *= 5;
    return limits;
}

}  // namespace judge
