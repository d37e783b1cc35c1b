#pragma once

#include <optional>
#include <vector>

#include "model/observer.h"
#include "toolchain/build.h"
#include "toolchain/tool.h"

namespace judge {

/// What a build is given, and what it may read and write besides its own folder.
struct BuildAccess {
    Containment containment = Containment::full;
    Strings environment = {};  ///< Without HOME, the build gets an empty one.
    Strings caches = {};       ///< It may write in these folders.
    /// If this is set, the build may read only the system's folders and those `shown`.
    std::optional<Confinement> confinement = {};

    /// Returns a copy that may read these paths too.
    BuildAccess showing(const std::vector<fs::path>& paths) const;
    /// Returns the paths for Command::readable.
    Strings readable() const;
    /// Returns a text that differs if a build could come out otherwise.
    std::string key() const;
};

/// The user's own programs and the jury get the user's environment, and their toolchain's caches.
BuildAccess trusted_access(Containment containment, const Language& language, const Strings& left_out = {});

/// Says what a build in this language may reach, apart from the request's own files and those that are handed out.
BuildAccess access_for(const BuildRequest& request, const Language& language, const Tool& tool, Containment containment,
                       Cache& cache, Observer& observer);

/// Drops each library or installation that has one of the hidden folders in it, since what lies beside the cases or the
/// class is not for a confined program either.
void drop_enclosing(std::vector<fs::path>& libraries, const Confinement& confinement, Observer& observer);

}  // namespace judge
