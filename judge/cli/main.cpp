#include "cli/entry.h"

int main(int argc, char** argv) {
    return judge::run_command_line(argc, argv, {});
}
