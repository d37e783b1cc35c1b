// `.ci/release fuzzer` runs this under libFuzzer. The bytes are a format or a statement and, after a form feed, an
// input. What it finds belongs in format_file_test.cpp.

#include <cstdint>
#include <stdexcept>

#include "input/draft.h"
#include "input/fuzz_target.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    if (const auto fault = judge::input::fault_in_handling({reinterpret_cast<const char*>(bytes), size}))
        throw std::logic_error("a generated input does not fit: " + *fault);
    const std::string_view text(reinterpret_cast<const char*>(bytes), size);
    if (const std::size_t gap = text.find('\f'); gap != std::string_view::npos) {
        const std::string sample(text.substr(gap + 1));
        if (judge::input::draft_format({sample}).format().misfit_of(sample, {judge::input::Spacing::any}))
            throw std::logic_error("a sample does not fit the format inferred from it");
    }
    if (const auto fault = judge::input::fault_in_reading_statement(text))
        throw std::logic_error("a sample does not fit what was read from its statement: " + *fault);
    return 0;
}
