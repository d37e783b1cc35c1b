#pragma once

#include "base/error.h"
#include "jobs/submit/address.h"

namespace judge {

// Each is false where there is no desktop, or no program for it.

bool copy_to_clipboard(const fs::path& file);
bool open_in_browser(const Address& page);

}  // namespace judge
