#pragma once

#include <span>

namespace judge::launcher {

/// Runs the one job that may outlive the harness. Its arguments are SECONDS LOCK DRAFT DESTINATION COMMAND...
///
/// Returns at once. Unless another process holds the file LOCK, a detached one runs COMMAND at the lowest priority
/// for at most SECONDS. If it succeeds, the folder DRAFT is renamed to DESTINATION; otherwise DRAFT is removed, and
/// an empty DESTINATION tells that it was tried.
int run_in_background(std::span<char* const> arguments);

}  // namespace judge::launcher
