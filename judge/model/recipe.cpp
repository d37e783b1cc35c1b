#include "model/recipe.h"

#include "base/sha256.h"

namespace judge {

std::string Series::name_of_case(std::size_t number) const {
    return fmt::format("{}-{:03}", name, number);
}

GeneratorCall Series::call_with(std::uint32_t seed) const {
    const Strings word{std::to_string(seed)};
    return {generator, seed_is_last ? arguments + word : word + arguments};
}

std::uint32_t seed_from(std::string_view text) {
    return static_cast<std::uint32_t>(std::stoul(Sha256().add(text).finish().substr(0, 8), nullptr, 16) >> 1);
}

}  // namespace judge
