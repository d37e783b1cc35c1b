problem_format_version: 2025-09
type: interactive
name: Gamesmanship
uuid: 0d93f6b4-7a25-4c18-b6e2-5f84c1e9a370
limits:
  time_limit: 1
  memory: 1024
