#include "cli/entry.h"

int main(int argc, char** argv) {
    return judge::run_command_line(
        argc, argv, {judge::define_listen, judge::define_submit, judge::define_completion, judge::define_manual});
}
