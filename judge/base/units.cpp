#include "base/units.h"

#include <fmt/format.h>

namespace judge {
namespace {

std::string rounded(double value, int decimals, const char* unit) {
    std::string digits = fmt::format("{:.{}f}", value, decimals);
    if (decimals > 0) digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.back() == '.') digits.pop_back();
    return digits + ' ' + unit;
}

}  // namespace

std::string describe(Duration time) {
    const double seconds = to_seconds(time);
    if (seconds >= 1) return rounded(seconds, 2, "s");
    return rounded(seconds * 1000, seconds < 0.01 ? 1 : 0, "ms");
}

std::string describe(Bytes size) {
    if (size < kibibytes(1)) return fmt::format("{} byte{}", size.count, size.count == 1 ? "" : "s");
    if (size < mebibytes(1)) return fmt::format("{} KiB", size.kib());
    return rounded(static_cast<double>(size.count) / (1 << 20), 1, "MiB");
}

}  // namespace judge
