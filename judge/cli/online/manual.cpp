#include "base/config.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/help.h"

namespace judge {
namespace {

constexpr const char* kLastSections = R"(.SH ENVIRONMENT
.TP
.B JUDGE_CONTAINMENT
the default of \-\-containment
.TP
.B NO_COLOR
turns colour off
.TP
.B TMPDIR
where programs are built and run
.SH FILES
.TP
.I ~/.config/judge/settings.yaml
compilers and their flags; XDG_CONFIG_HOME moves it
.TP
.I ~/.cache/judge
builds and remembered results, which may be deleted; XDG_CACHE_HOME moves it
.SH SEE ALSO
The whole manual starts at
.IR share/doc/judge/README.md ,
in the folder that holds
.IR bin/judge .
)";

/// One line of text, in which roff sees no request and changes no character.
std::string roff_line(std::string_view text) {
    std::string line(text);
    for (const auto& [sign, escape] :
         {std::pair("\\", "\\e"), {"-", "\\-"}, {"'", "\\(aq"}, {"`", "\\(ga"}, {"~", "\\(ti"}})
        line = replace_all(line, sign, escape);
    return (line.starts_with('.') ? "\\&" : "") + line + '\n';
}

std::string roff_rows(const std::vector<Help::Row>& rows) {
    std::string page;
    for (const Help::Row& row : rows)
        page += ".TP\n.B " + roff_line(replace_all(row.term, ",", ", ")) + roff_line(row.text);
    return page;
}

std::string roff_notes(std::string_view notes) {
    std::string page = ".PP\n";
    for (const std::string_view line : split(notes, '\n')) {
        if (line.empty()) {
            page += ".PP\n";
        } else {
            page += line.starts_with(' ') ? ".RS\n.nf\n" + roff_line(trim(line)) + ".fi\n.RE\n" : roff_line(line);
        }
    }
    return replace_all(page, ".fi\n.RE\n.RS\n.nf\n", "");
}

std::string manual_page(const CLI::App& app) {
    const Help general = help_of(app);
    std::string page = ".TH JUDGE 1 \"\" \"judge " JUDGE_VERSION "\"\n.nh\n.ad l\n";
    page += ".SH NAME\njudge \\- test solutions to programming-contest problems\n";
    page += ".SH SYNOPSIS\n.B " + roff_line(general.usage) + ".SH DESCRIPTION\n" + roff_line(general.summary);
    for (const Help::Section& section : general.sections)
        page += ".SS " + roff_line(section.title) + roff_rows(section.rows);
    page += roff_notes(general.notes) + ".SH COMMANDS\n";
    for (const CLI::App* command : app.get_subcommands({})) {
        const Help help = help_of(*command);
        page += ".SS " + roff_line(help.usage) + roff_line(help.summary + '.');
        for (const Help::Section& section : help.sections) page += roff_rows(section.rows);
        page += roff_notes(help.notes);
    }
    return page + kLastSections;
}

}  // namespace

Action define_manual(CLI::App& command) {
    command.footer(R"(Examples:
  judge manual | man -l -)");
    return [&command] {
        Console().print(manual_page(*command.get_parent()));
        return 0;
    };
}

}  // namespace judge
