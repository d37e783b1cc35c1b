#pragma once

#include <optional>
#include <set>

#include "toolchain/compilation.h"

namespace judge {

/// The folder with the Cargo.toml that `source` may belong to: the folder itself, or the nearest above a Rust file.
std::optional<fs::path> cargo_project_of(const fs::path& source);

/// Lists a project's manifest and its Rust sources.
std::set<fs::path> files_of_project(const fs::path& project);

/// Builds a project's only binary, or the one whose main file the source is. Nothing for any other source, which is
/// then left to rustc. Cargo keeps its products in the cache.
std::optional<Build> build_with_cargo(const BuildRequest& request, const Language& rust, const CompilerSetup& setup);

}  // namespace judge
