#include "evaluate/diagnosis.h"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/encoding.h"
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

}  // namespace

std::optional<Diagnosis> diagnose(std::string_view error_output) {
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
    if (diagnosis.finding.empty()) return std::nullopt;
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
