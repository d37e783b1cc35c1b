// Turns results and rules into bytes and back. The bytes are for this very build to read, so they have no version.
//
// Each struct's members are taken apart by a structured binding. So one that gains a member stops compiling here, and
// cannot be left out of a key or a remembered result.
#pragma once

#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "evaluate/verdict_rules.h"
#include "input/bounds_seen.h"
#include "model/problem.h"

namespace judge::packing {

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and the names of its members.
#define JUDGE_MEMBERS(Type, ...)       \
    inline auto members(Type& whole) { \
        auto& [__VA_ARGS__] = whole;   \
        return std::tie(__VA_ARGS__);  \
    }
// NOLINTEND(bugprone-macro-parentheses)

JUDGE_MEMBERS(Bytes, count)
JUDGE_MEMBERS(Limits, cpu, memory, output)
JUDGE_MEMBERS(Tolerance, absolute, relative)
JUDGE_MEMBERS(Comparison, spacing, ignore_case, tolerance)
JUDGE_MEMBERS(ValidatorCall, validator, arguments, environment)
JUDGE_MEMBERS(CaseSettings, comparison, solution_arguments, checker_arguments, validator_arguments, files,
              testlib_options, only_checker, time_limit, memory_limit, gives_percent, answer_validator_arguments,
              validator_calls)
JUDGE_MEMBERS(NamedFiles, input, output)
JUDGE_MEMBERS(Communication, copies, names_fifos, has_checker)
JUDGE_MEMBERS(Task, type, named_files, may_write_files, most_passes, communication)
JUDGE_MEMBERS(StreamStart, text, clipped)
JUDGE_MEMBERS(Excerpt, text, token_begin, token_end, point, clipped_left, clipped_right, at_end, last_line, line, token)
JUDGE_MEMBERS(Difference, expected, got, in_spacing)
JUDGE_MEMBERS(RoundExcerpt, number, count, input, answer, output, passes_alone)
JUDGE_MEMBERS(DialogueLine, from_solution, text)
JUDGE_MEMBERS(Diagnosis, finding, place, source_line)
JUDGE_MEMBERS(Evidence, input, answer, output, difference, round, dialogue, error_output, was_refused_memory, diagnosis,
              description, hint, rendered)
JUDGE_MEMBERS(Credit, points, share)
JUDGE_MEMBERS(CaseResult, name, verdict, cpu, wall, memory, message, evidence, messages_found, credit)
JUDGE_MEMBERS(Ruling, verdict, message, hint, credit, asks_for_pass, setting)
JUDGE_MEMBERS(input::Number, units, digits)
JUDGE_MEMBERS(input::BoundSeen, name, is_upper, bound, nearest, is_met)
#undef JUDGE_MEMBERS

template <typename First, typename Second>
auto members(std::pair<First, Second>& pair) {
    return std::tie(pair.first, pair.second);
}

/// Any other struct says itself what it has.
template <typename Whole>
auto members(Whole& whole) -> decltype(whole.members()) {
    return whole.members();
}

template <typename Value>
concept Composite = requires(Value& value) { members(value); };

template <typename Value>
concept Optional = requires(Value& value) { value.reset(); };

template <typename Value>
void pack(std::string& bytes, const Value& value) {
    if constexpr (std::is_same_v<Value, fs::path>) {
        pack(bytes, value.native());
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        const std::string_view text(value);
        pack(bytes, text.size());
        bytes += text;
    } else if constexpr (Composite<Value>) {
        std::apply([&](const auto&... each) { (pack(bytes, each), ...); }, members(const_cast<Value&>(value)));
    } else if constexpr (Optional<Value>) {
        pack(bytes, static_cast<bool>(value));
        if (value) pack(bytes, *value);
    } else if constexpr (std::ranges::range<Value>) {
        pack(bytes, value.size());
        for (const auto& item : value) pack(bytes, item);
    } else {
        static_assert(std::is_floating_point_v<Value> || std::has_unique_object_representations_v<Value>);
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
}

/// Takes off the front of `bytes` what pack() has put there.
template <typename Value>
void unpack(std::string_view& bytes, Value& value) {
    if constexpr (Composite<Value>) {
        std::apply([&](auto&... each) { (unpack(bytes, each), ...); }, members(value));
    } else if constexpr (Optional<Value>) {
        bool is_there = false;
        unpack(bytes, is_there);
        if (!is_there) return;
        if constexpr (requires { value.emplace(); }) {
            unpack(bytes, value.emplace());
        } else {
            value = std::make_shared<typename Value::element_type>();
            unpack(bytes, *value);
        }
    } else if constexpr (std::ranges::range<Value>) {
        std::size_t size = 0;
        unpack(bytes, size);
        if constexpr (std::is_same_v<Value, std::string>) {
            value = bytes.substr(0, size);
            bytes.remove_prefix(size);
        } else {
            for (std::size_t i = 0; i < size; ++i) unpack(bytes, value.emplace_back());
        }
    } else {
        std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
        bytes.remove_prefix(sizeof value);
    }
}

}  // namespace judge::packing

namespace judge {

template <typename... Values>
std::string packed(const Values&... values) {
    std::string bytes;
    (packing::pack(bytes, values), ...);
    return bytes;
}

/// The bytes must be those that packed() made of such a value.
template <typename Value>
Value unpacked(std::string_view bytes) {
    Value value{};
    packing::unpack(bytes, value);
    return value;
}

}  // namespace judge
