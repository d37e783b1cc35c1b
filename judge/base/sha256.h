#pragma once

#include <string>
#include <string_view>

#include <nettle/sha2.h>

namespace judge {

class Sha256 {
public:
    Sha256();

    Sha256& add(std::string_view bytes);

    /// Adds one of several values, so that ("ab", "c") and ("a", "bc") differ.
    Sha256& add_field(std::string_view value);

    /// 64 lower-case hex digits. The state starts afresh.
    std::string finish();

private:
    sha256_ctx state_{};
};

std::string sha256_of_file(const std::string& path);

/// In the form of a random UUID, and the same for the same text.
std::string uuid_from(std::string_view text);

}  // namespace judge
