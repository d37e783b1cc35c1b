#!/bin/sh
# The card problems must verify, and without a warning. The argument is the executable.
output=$("$1" verify 2>&1)
status=$?
printf '%s\n' "$output"
case $output in *warning*) exit 1 ;; esac
exit $status
