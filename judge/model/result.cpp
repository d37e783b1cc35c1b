#include "model/result.h"

#include <algorithm>

#include "base/files.h"

namespace judge {

void StreamStart::add(std::string_view bytes) {
    const std::size_t room = kMost.count - text.size();
    text += bytes.substr(0, room);
    clipped = clipped || bytes.size() > room;
}

StreamStart StreamStart::of_file(int descriptor) {
    StreamStart start;
    start.add(read_start(descriptor, {kMost.count + 1}));
    return start;
}

const CaseResult* RunResult::deciding_case() const {
    const auto gravity = [](const CaseResult& result) {
        if (result.verdict == Verdict::JE) return 3;
        if (result.verdict == Verdict::UNCHECKED) return 1;
        return result.verdict == Verdict::AC ? 0 : 2;
    };
    const auto gravest = std::ranges::max_element(cases, {}, gravity);
    return gravest == cases.end() || gravest->verdict == Verdict::AC ? nullptr : &*gravest;
}

Verdict RunResult::verdict() const {
    if (compile_error) return Verdict::CE;
    if (cases.empty()) return Verdict::UNCHECKED;
    const CaseResult* const deciding = deciding_case();
    return deciding == nullptr ? Verdict::AC : deciding->verdict;
}

std::size_t RunResult::count(Verdict verdict) const {
    return static_cast<std::size_t>(std::ranges::count(cases, verdict, &CaseResult::verdict));
}

Duration RunResult::slowest() const {
    return cases.empty() ? Duration() : std::ranges::max_element(cases, {}, &CaseResult::cpu)->cpu;
}

Bytes RunResult::peak_memory() const {
    return cases.empty() ? Bytes() : std::ranges::max_element(cases, {}, &CaseResult::memory)->memory;
}

bool Verification::passed() const {
    const auto as_expected = [](const VariantResult& variant) { return variant.complaint.empty(); };
    return faults.empty() && !has_judge_error() && std::ranges::all_of(variants, as_expected);
}

bool Verification::has_judge_error() const {
    const auto misjudged = [](const VariantResult& variant) { return variant.run.verdict() == Verdict::JE; };
    return !jury_faults.empty() || std::ranges::any_of(variants, misjudged);
}

}  // namespace judge
