#include "package/hand_ins/site_names.h"

#include <re2/re2.h>

namespace judge {

std::optional<SiteName> read_site_name(const std::string& name) {
    // The patterns take bytes, since a name need not be in UTF-8.
    static const RE2 moodle("(.+?)_assignsubmission_[a-z0-9]+(?:_(.*))?", RE2::Latin1);
    static const RE2 canvas(
        R"(((?:LATE_)?anon_[[:alnum:]]{5}|[^ .]*?_[1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html)))", RE2::Latin1);
    SiteName read;
    if (RE2::FullMatch(name, moodle, &read.student, &read.file)) return read;
    std::string page;
    if (!RE2::FullMatch(name, canvas, &read.student, &read.attachment, &read.file, &page)) return std::nullopt;
    read.file += page;
    return read;
}

std::string name_at_first_upload(const std::string& file) {
    static const RE2 ending(R"((.)(?:-\d{1,2}|-[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})+(\.[^-]+)$)",
                            RE2::Latin1);
    std::string name = file;
    RE2::Replace(&name, ending, R"(\1\2)");
    return name;
}

}  // namespace judge
