#!/bin/sh
# The card problems must verify, and without a warning. The argument is the executable.
output=$("$1" verify --fresh 2>&1)
status=$?
printf '%s\n' "$output"
# How near a variant comes to the time limit depends on the machine.
printf '%s\n' "$output" | grep warning | grep -qv -e '^verified:' -e ' takes .* time limit' && exit 1
exit $status
