// Serves the stand-in judges until Ctrl-C, to try `judge submit` or another client on.

#include <unistd.h>

#include <iostream>

#include "testing/stand_in.h"

int main() {
    const judge::StandIn judges;
    std::cout << judges.url() << "  login: team, " << judge::StandIn::kSecret << std::endl;
    pause();
}
