#pragma once

#include <curl/curl.h>

namespace judge {

/// A statically linked program runs on other systems than the one that its libraries were made for. This keeps it from
/// relying on that one. In any other program it does nothing.
void adapt_static_program(CURL* curl);

}  // namespace judge
