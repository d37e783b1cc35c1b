#include "corpus/format_generators.h"

#include "input/token_lines.h"

namespace judge {

const input::Generator& FormatGenerators::with_words(const Strings& words) const {
    const std::lock_guard lock(mutex_);
    return by_words_.try_emplace(words, file_, words).first->second;
}

std::string FormatGenerators::make(const Strings& arguments) const {
    const std::optional<std::int64_t> seed = arguments.empty() ? std::nullopt : input::integer_in(arguments.front());
    if (!seed) throw Error("{} needs a seed as its first argument", file_.name());
    return with_words({arguments.begin() + 1, arguments.end()}).make(static_cast<std::uint64_t>(*seed));
}

}  // namespace judge
