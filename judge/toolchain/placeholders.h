#pragma once

#include <map>
#include <string>

#include "source/language.h"

namespace judge {

/// The names have no braces. Only a word that is nothing but a placeholder can become several words, or none.
using Placeholders = std::map<std::string, Strings, std::less<>>;

/// Fills in a command. What is put in is not looked at again, so a path may hold braces.
Strings fill_in(const Strings& pattern, const Placeholders& values);

}  // namespace judge
