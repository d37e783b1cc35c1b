// Serves the stand-in judges until Ctrl-C, to try `judge submit` or another client on.
// With a certificate and its key as arguments, it speaks HTTPS.

#include <unistd.h>

#include <iostream>

#include "testing/stand_in.h"

int main(int argc, char** argv) {
    const judge::StandIn judges(argc == 3 ? argv[1] : "", argc == 3 ? argv[2] : "");
    std::cout << judges.url() << "  login: team, " << judge::StandIn::kSecret << std::endl;
    pause();
}
