#include "base/sha256.h"

#include <array>
#include <cstdint>

#include <fmt/ranges.h>
#include <nettle/version.h>

#include "base/files.h"

namespace judge {

Sha256::Sha256() {
    sha256_init(&state_);
}

Sha256& Sha256::add(std::string_view bytes) {
    if (!bytes.empty()) sha256_update(&state_, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    return *this;
}

Sha256& Sha256::add_field(std::string_view value) {
    return add(std::to_string(value.size())).add(":").add(value);
}

std::string Sha256::finish() {
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(&state_, digest.data());
#else
    sha256_digest(&state_, digest.size(), digest.data());
#endif
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string sha256_of_file(const std::string& path) {
    Sha256 hash;
    read_in_pieces(path, [&](std::string_view bytes) { hash.add(bytes); });
    return hash.finish();
}

std::string uuid_from(std::string_view text) {
    const std::string digits = Sha256().add(text).finish();
    return fmt::format("{}-{}-4{}-a{}-{}", digits.substr(0, 8), digits.substr(8, 4), digits.substr(13, 3),
                       digits.substr(17, 3), digits.substr(20, 12));
}

}  // namespace judge
