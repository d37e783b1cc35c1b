#pragma once

#include <optional>
#include <string>

#include "model/problem.h"

namespace judge {

/// An Error for a problem in a zip or in the installed kit, where a change would be lost or is not the user's to make.
void require_writable(const Problem& problem);

/// Why add_case() cannot serve this problem, or nothing.
std::optional<std::string> obstacle_to_saving(const Problem& problem);

/// Where a new input comes from, and what is to become of it.
struct NewInput {
    std::string part = {};  ///< The case or group that the user named in place of the whole problem, if any.
    fs::path file = {};     ///< The input that it is made from, if any.
    fs::path output = {};   ///< Where it is to be written, if the user said so.
    bool is_saved = false;
};

struct NewCaseRules {
    SharedSettings settings;
    /// The case or folder whose rules these are, if a file chose them. Named as the problem, it chooses them again.
    fs::path taken_from = {};
    std::string group = {};        ///< Where it is saved, if it is.
    bool are_not_its_own = false;  ///< That group's rules differ from those that it would have had.
};

/// A new input has the rules of the named part, else of the case or group that its file or else its output belongs to,
/// else of secret/generated, else of the last case's group. One that is saved has those of the group that takes it:
/// its own if that is secret, else the usual secret one; but for a group of generated cases, the one above it.
NewCaseRules rules_for_new_case(const Problem& problem, const NewInput& input);

/// Writes the input to `path`, and any answer beside it as .ans. If there is no room for both, neither is written.
void write_case(const TextCase& text_case, const fs::path& path);

/// A file that goes beside a new case, unless it has no text.
struct CaseDescription {
    const char* extension = "";
    std::string text = {};
};

/// Writes the case as the first of STEM-1.in, STEM-2.in and so on in `folder` that replaces nothing, or that holds this
/// case already, perhaps without its answer. Returns the path of its input.
fs::path write_new_case(const fs::path& folder, const std::string& stem, const TextCase& text_case,
                        const CaseDescription& description = {});

/// Whether `path` is a file with just these bytes.
bool file_holds(const fs::path& path, const std::string& text);

/// Adds a case to that group, as STEM-N. Returns the path of its input.
fs::path add_case(const Problem& problem, const std::string& group, const std::string& stem, const TextCase& text_case,
                  const std::string& description);

}  // namespace judge
