#pragma once

namespace judge {

// Unlike std::filesystem::remove_all, these cope with what a careless program leaves behind: folders without
// permissions, and nesting of any depth. They follow no link. The launcher uses them too, so they never throw.

/// Removes all that is in the folder. False if something is left.
bool empty_folder(const char* path) noexcept;

/// Removes the folder with all that is in it. False if something is left.
bool remove_folder(const char* path) noexcept;

}  // namespace judge
