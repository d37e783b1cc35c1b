#pragma once

#include <functional>

#include "input/draft.h"
#include "jobs/stress/inputs/statement_file.h"
#include "model/observer.h"
#include "model/problem.h"

namespace judge {

/// This is enough for a statement's samples, and little enough to take no time.
constexpr Bytes kRoomForSamples = kibibytes(16);
constexpr Bytes kRoomForAllCases = mebibytes(32);

struct SampleTexts {
    Strings texts;
    Strings files;
    std::size_t left_out = 0;
};

/// Reads the problem's smallest stored inputs, as many as fit into `room`. What an earlier search has left is not
/// among them, since it may be no legal input.
SampleTexts samples_of(const Problem& problem, Bytes room);

/// Takes larger cases if none fits into `room`. A note says if some are left out.
SampleTexts samples_to_infer_from(const Problem& problem, Bytes room, Observer& observer);

/// Those who may know more of the input than the samples show. Any may be missing.
struct FormatSources {
    const StatementFile* statement = nullptr;
    std::function<bool(const std::string&)> is_valid = {};
    /// It gives the reference's output, if that ends well.
    std::function<std::optional<std::string>(const std::string&)> answer_to = {};
};

/// There must be a sample. Notes say where the statement and the samples disagree.
input::Draft infer_format(const SampleTexts& samples, const FormatSources& sources, Observer& observer);

/// Says where a format is saved. `cases` is what the user named, and may be empty.
fs::path folder_for_format(const Problem& problem, const std::string& cases);

/// Gives advice such as "run `judge format --save` and edit input.format". `statement` is what the user gave, if
/// anything.
std::string how_to_save_format(const Problem& problem, const std::string& cases, const std::string& statement = {});

/// The command that prints that format.
std::string command_for_format(const Problem& problem, const std::string& cases, const std::string& statement);

/// The stored cases that no search has found, the smallest first.
std::vector<const Case*> smallest_cases(const Problem& problem);

}  // namespace judge
