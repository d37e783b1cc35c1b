#pragma once

#include <set>
#include <string>

namespace judge {

/// Picks, among the names in one folder, what a tool has made and no student has written: builds, installed libraries,
/// virtual environments and clutter.
std::set<std::string> by_products_among(const std::set<std::string>& names);

/// Whether a folder that has an entry of this name is one person's repository or project.
bool marks_project(const std::string& name);

}  // namespace judge
