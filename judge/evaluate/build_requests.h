#pragma once

#include <set>
#include <vector>

#include "model/problem.h"
#include "toolchain/toolchain.h"

namespace judge {

/// The headers in a folder of solutions. One that has the name of a solution is part of that, and any other is for all.
class HeadersBeside {
public:
    explicit HeadersBeside(const std::vector<fs::path>& entries);

    std::vector<fs::path> open_to(const fs::path& source) const;

private:
    std::vector<fs::path> headers_;
    std::set<fs::path> solution_names_;
};

/// How one of the problem's own programs is built: with kit.h, and with a testlib.h that the problem brings along.
BuildRequest jury_request(const Problem& problem, const fs::path& source);

/// How a solution to the problem is built. The problem's constants are filled in only if it is one of its own. One
/// that comes with the problem is confined.
BuildRequest solution_request(const Problem& problem, const fs::path& source, BuildMode mode = {});

/// How one solution in a folder of many is built: with no neighbours but the headers that `of_class` shows, and kept
/// from the problem and from what that hides.
BuildRequest hand_in_request(const Problem& problem, const fs::path& source, BuildMode mode,
                             const Confinement& of_class);

/// Builds it as a judge would, which refuses a solution that is too large or in a language that the problem does not
/// take. That counts as a failure to compile, and so does a link that leads out of a confined solution.
Build build_submission(Toolchain& toolchain, const Problem& problem, const BuildRequest& request);

}  // namespace judge
