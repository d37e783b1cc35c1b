#include "package/default_validator.h"

#include "base/error.h"
#include "base/text.h"

namespace judge {

Comparison default_validator_rules(const std::vector<std::string>& arguments, const std::string& place) {
    Comparison rules{.ignore_case = true};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string& argument = arguments[i];
        const bool absolute = argument == "float_tolerance" || argument == "float_absolute_tolerance";
        const bool relative = argument == "float_tolerance" || argument == "float_relative_tolerance";
        if (argument == "case_sensitive") {
            rules.ignore_case = false;
        } else if (argument == "space_change_sensitive") {
            rules.spacing = Spacing::exact;
        } else if (absolute || relative) {
            const std::optional<double> value = ++i < arguments.size() ? parse_number(arguments[i]) : std::nullopt;
            if (!value || *value < 0) throw Error("{}: {} must be followed by a number such as 1e-6", place, argument);
            Tolerance tolerance = rules.tolerance.value_or(Tolerance());
            if (absolute) tolerance.absolute = *value;
            if (relative) tolerance.relative = *value;
            rules.tolerance = tolerance;
        } else {
            throw Error(
                "{}: the default output validator has no argument \"{}\"; it takes case_sensitive, "
                "space_change_sensitive and float_[absolute_|relative_]tolerance E",
                place, argument);
        }
    }
    return rules;
}

}  // namespace judge
