problem_format_version: 2025-09
type: scoring
name: "@NAME@"
uuid: @UUID@
limits:
  time_limit: 1
  memory: 256
