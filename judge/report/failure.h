#pragma once

#include "base/text.h"
#include "model/result.h"
#include "report/style.h"

namespace judge {

/// The columns that are left for the text of a row.
std::size_t room_in(const Style& style);

/// One labelled row of a failure, with further lines set below the first. They must be printable.
std::string render_row(std::string_view label, const Strings& lines, const Style& style);

/// The same for the harness's own sentences, which a terminal gets broken between words.
std::string render_prose_row(std::string_view label, const Strings& sentences, const Style& style);

/// The first lines of a stream, printable and cut to fit a row.
Strings first_lines(const StreamStart& opening, std::size_t most, const Style& style);

/// The rows that show why a case did not pass. An input that `is_shrunk` is there to be read, so more of it is shown.
std::string render_evidence(const Evidence& evidence, const Style& style, bool is_shrunk = false);

/// The first few, as a row.
std::string render_warnings(const Strings& warnings, const Style& style);

/// A headline and the evidence: one screen, however large the files are.
std::string render_failure(const CaseResult& result, const Style& style, bool is_shrunk = false);

/// How a run ended whose streams the user has just seen, and what it used. Unless `is_judged`, AC is only "ok".
std::string render_ending(const CaseResult& result, const Limits& limits, bool is_judged, const Style& style);

/// As much of a compiler's messages as fits a screen, from the first error in the user's own file.
std::string render_compile_error(const RunResult& run, const Style& style);

}  // namespace judge
