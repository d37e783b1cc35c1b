#pragma once

#include <functional>
#include <string>

#include "toolchain/build_access.h"

namespace judge {

/// The one place where compilers and build scripts run. It contains them, and learns what they read.
class BuildSandbox {
public:
    /// If it does not watch, its reads() are never whole, and it knows of no refusals().
    explicit BuildSandbox(BuildAccess access, bool watches = true);

    /// This is the folder to build in.
    const fs::path& folder() const { return folder_; }

    struct Step {
        Strings arguments;
        /// This puts the step's files into folder(), which is empty before.
        std::function<void()> lay_out = [] {};
        fs::path start = {};  ///< It starts in folder() if this is empty.
        std::vector<fs::path> shown = {};
        Limits limits = kCompileLimits;
    };
    struct Ended : Outcome {
        std::string output;
    };
    Ended run(const Step& step);

    /// Returns what the steps have read, settled, without the caches that they wrote in.
    Reads reads() const;
    /// Whether the kernel reports what is read.
    bool is_watched() { return sandbox_.protection().supervised; }
    void forget_reads() { of_all_steps_ = {}; }
    Strings files_opened() const { return of_last_step_.files(); }

    /// Says what containment kept the last step from reading or writing, in lines. Call it for a step that failed. If
    /// the user's own tools were stopped, this is an Error, since CE would blame `source`.
    std::string refusals(const Ended& ended, const fs::path& source);

private:
    void check_links();
    Strings refused_reads() const;
    Strings refused_writes();

    BuildAccess access_;
    Reads of_last_step_;
    Reads of_all_steps_;
    Strings readable_;
    fs::path start_;
    Sandbox sandbox_;
    fs::path folder_ = sandbox_.scratch() / "build";
};

}  // namespace judge
